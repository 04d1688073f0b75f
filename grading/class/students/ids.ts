import { groupBy } from '../../support/group-by';
import type { Submitter } from '../download/upload';
import type { IdColumn } from './id-columns';
import type { Enrolled } from './roster';

/**
 * Students keep the ids of the last run, so that a download of another kind renames nobody. The ids
 * in `taken` belong to rows that store unmatched work, such as a team's.
 */
export function idAssigner(
  column: IdColumn,
  earlier: Submitter[],
  taken: ReadonlySet<string>,
): (student: Enrolled) => string {
  const ids = new Set(earlier.map(({ id }) => id));
  // The last run may have had no roster, and so have spelt an id as the download does.
  const spelt = groupBy(ids, (id) => (column.find(id).length === 1 ? column.find(id)[0] : id));
  return (student) => {
    const own = column.valueOf(student) || (student.ids.find(Boolean) as string);
    const login = student.ids.find((id) => /\D/.test(id) && spelt.has(id));
    const id = ids.has(own) ? own : (spelt.get(student)?.[0] ?? login ?? own);
    return taken.has(id) ? `${id} (2)` : id;
  };
}
