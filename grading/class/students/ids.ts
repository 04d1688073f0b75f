import { groupBy } from '../../support/group-by';
import type { Submitter, Upload } from '../download/upload';
import type { IdColumn } from './look-up';
import { wordsOf } from './names';
import type { Enrolled } from './roster';
import { keyOf } from './table';

/** Students go by the ids of the last run, so that a download of another kind moves nobody. */
export function idGiver(
  column: IdColumn,
  { earlier, strangers }: { earlier: Submitter[]; strangers: Submitter[] },
  uploads: Upload[],
): (student: Enrolled) => string {
  const ids = new Set(earlier.map(({ id }) => id));
  // The last run may have had no roster, and so have spelt an id as the download does.
  const spelt = groupBy(ids, (id) => (column.find(id).length === 1 ? column.find(id)[0] : id));
  const sent = new Set(
    uploads.flatMap(({ submitters }) => submitters.map(({ id, name }) => `${id} ${name}`)),
  );
  const unchecked = new Map(
    strangers
      .filter(({ id, name }) => !sent.has(`${id} ${name}`))
      .map(({ id, name }) => [id, name]),
  );
  return (student) => {
    const own = column.valueOf(student) || (student.ids.find(Boolean) as string);
    const login = student.ids.find((id) => /\D/.test(id) && spelt.has(id));
    const id = ids.has(own) ? own : (spelt.get(student)?.[0] ?? login ?? own);
    // Work that was kept under this id and another name, such as a team's, is not theirs.
    const name = unchecked.get(id);
    const isAnother = name && !wordsOf(student.name).every((word) => keyOf(name).includes(word));
    return isAnother ? `${id} (2)` : id;
  };
}
