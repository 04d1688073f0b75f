// A roster without a header row would lose its first student, who would be taken for the header.
import { UsageError } from '../../support/errors';
import type { Upload } from '../download/upload';
import { wordsOf } from './names';
import type { Roster } from './roster';
import { clean, type Table } from './table';

export const EXPECTED_HEADER = 'a header row with a column such as "id" or "email"';

/** Refuses a table whose first row looks like those below it. */
export function checkHeader(table: Table, hasKnownTitle: boolean): void {
  const titles = table.header.map((title) => clean(title));
  if (titles.some((title) => /^\S+@\S+\.\S+$/.test(title))) throw noHeaderRow(table);
  if (hasKnownTitle) return;
  const columns = [...titles.keys()].filter((i) => titles[i] !== '');
  const alike = columns.filter((i) =>
    table.lines.some(({ cells }) => shapeOf(cells[i]) === shapeOf(titles[i])),
  );
  const holdsId = (i: number): boolean => /^\d+$|\d{3}|\p{L}\d\d/u.test(titles[i]);
  // One word above others, such as "handle" above logins, is as likely to be a title.
  const isAllAlike = columns.length > 1 && alike.length === columns.length;
  const isMostlyAlike = alike.some(holdsId) && alike.length >= columns.length / 2;
  const isOneStudent = table.lines.length === 0 && columns.some(holdsId);
  if (isAllAlike || isMostlyAlike || isOneStudent) throw noHeaderRow(table);
}

/** Refuses a roster whose id column is headed by somebody who has sent work. */
export function checkHeaderAgainst(
  { table, hasIdTitle, idColumns }: Roster,
  uploads: Upload[],
): void {
  if (hasIdTitle) return;
  const title = table.keys[idColumns[0]];
  const senders = uploads.filter(({ submitters }) =>
    submitters.some(({ id }) => wordsOf(id).includes(title) || wordsOf(id).join('') === title),
  );
  // A title such as "matrikel" may stand in every folder's name, but a student's id is in few.
  const isOnePerson =
    senders.length === 1 || (senders.length > 0 && senders.length < uploads.length / 2);
  if (isOnePerson) throw noHeaderRow(table);
}

/** The shape is the same for "Ann Lee" and "Bo Kim", or for "s101" and "ab7". */
function shapeOf(cell: string): string {
  return clean(cell)
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\d+/g, '9');
}

function noHeaderRow({ file }: Table): UsageError {
  return new UsageError(
    `${file} has no header row: its first row looks like a student's. ` +
      `It needs ${EXPECTED_HEADER}. Add one and try again.`,
  );
}
