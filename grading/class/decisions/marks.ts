// Reads a marking sheet.
import path from 'node:path';
import { UsageError } from '../../support/errors';
import type { Concern } from '../concern';
import { clean, keyOf, readTable } from '../students/table';
import { type Decision, withIds } from './decision';
import { columnIn, commentIn, type Everyone, STUDENT, studentFinder, wrongName } from './sheet';

const COMMENT = /(comments?|feedback)$/;

/** This maps each part that staff mark to its maximum. */
export type HandMarked = Record<string, number>;

/**
 * Returns one decision for each filled cell. A row whose student is in doubt goes to `concerns`
 * instead.
 */
export function readMarks(
  file: string,
  handMarked: HandMarked,
  { students, left }: Everyone,
  concerns: Concern[],
): Decision[] {
  const parts = Object.keys(handMarked);
  if (parts.length === 0) {
    throw new UsageError(
      `${file} has marks, but the settings have no "handMarked" parts. Add them, ` +
        `as in { "handMarked": { "style": 10 } }, or drop the sheet with --forget ${file}.`,
    );
  }
  // A header may add the maximum, as in "style (out of 10)".
  const partOf = (key: string): string | undefined =>
    parts.find((part) => keyOf(part) === key) ??
    parts.find(
      (part) =>
        key.startsWith(keyOf(part)) && /^(outof|max)?\d+$/.test(key.slice(keyOf(part).length)),
    );
  const table = readTable(
    file,
    (keys) => Number(keys.some((key) => STUDENT.test(key)) && keys.some(partOf)),
    `the header row "student,${parts.join(',')},comment"`,
  );
  const student = columnIn(table, (key) => STUDENT.test(key));
  // Markers may keep other columns, such as "private comment", to themselves.
  const isComment = (key: string): boolean =>
    COMMENT.test(key) && ['', ...parts.map(keyOf)].includes(key.replace(COMMENT, ''));
  const columns = table.keys.flatMap((key, index) =>
    partOf(key) || isComment(key) ? [{ index, part: partOf(key) }] : [],
  );
  const find = studentFinder(students, left);
  const rows = table.lines.flatMap((line) => {
    const { cells, number } = line;
    const filled = columns.filter(({ index }) => clean(cells[index]) !== '');
    if (filled.length === 0) return [];
    const owner = find(clean(cells[student]));
    const id = typeof owner === 'string' ? undefined : owner.id;
    const fault = typeof owner === 'string' ? owner : wrongName(table, line, owner, students);
    if (id === undefined || fault) {
      const message = `The mark on line ${number} of ${path.basename(file)} ${fault}.`;
      concerns.push({ kind: 'marks', student: id, message });
      return [];
    }
    return filled.map(({ index, part }): Omit<Decision, 'id'> => {
      const kind = part === undefined ? 'comment' : 'mark';
      return {
        student: id,
        kind,
        part,
        text: commentIn(cells[index]),
        reason: '',
        file,
        line: number,
      };
    });
  });
  return withIds(rows);
}
