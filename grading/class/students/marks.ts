import path from 'node:path';
import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import { columnIn, type Everyone, pointsIn, STUDENT, studentFinder } from './sheet';
import { clean, keyOf, readTable } from './table';
import type { Marking } from './total';

const COMMENT = /(comments?|feedback)$/;

/** The maximum of each part that staff mark. */
export type HandMarked = Record<string, number>;

export interface Marks {
  markingOf(student: string): Marking;
  concerns: Concern[];
}

/** A filled cell of a sheet. One without a part is a comment. */
interface Cell {
  student: string;
  part?: string;
  text: string;
  place: string;
}

/** Reads any number of sheets. A mark that is in doubt is listed, and does not count. */
export function readMarks(
  files: string[],
  handMarked: HandMarked,
  { students, left }: Everyone,
): Marks {
  const concerns: Concern[] = [];
  const find = studentFinder(students, left);
  const cells = files.flatMap((file) => cellsOf(file, Object.keys(handMarked), find, concerns));
  const byStudent = groupBy(cells, ({ student }) => student);

  function markFrom(given: Cell[], maxScore: number): number | undefined {
    const values = given.map(({ text }) =>
      pointsIn(text.replace(new RegExp(` ?/ ?${maxScore}$`), '')),
    );
    const isInRange = values.every(
      (value) => value !== undefined && value >= 0 && value <= maxScore,
    );
    if (isInRange && new Set(values).size <= 1) return values[0];
    const { student, part } = given[0];
    const fault = isInRange
      ? 'has marks that differ'
      : `needs a mark from 0 to ${maxScore}, but has`;
    const found = given.map(({ text, place }) => `"${text}" on ${place}`).join(' and ');
    concerns.push({ kind: 'marks', student, message: `${part} ${fault}: ${found}.` });
    return undefined;
  }

  const markings = new Map(
    students.map(({ id }): [string, Marking] => {
      const own = groupBy(byStudent.get(id) ?? [], ({ part }) => part);
      const marks = Object.entries(handMarked).map(([part, maxScore]) => {
        return { part, maxScore, score: markFrom(own.get(part) ?? [], maxScore) };
      });
      return [id, { marks, comments: [...new Set(own.get(undefined)?.map(({ text }) => text))] }];
    }),
  );
  return { markingOf: (student) => markings.get(student)!, concerns };
}

function cellsOf(
  file: string,
  parts: string[],
  find: ReturnType<typeof studentFinder>,
  concerns: Concern[],
): Cell[] {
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
  return table.lines.flatMap(({ cells, number }) => {
    const place = `line ${number} of ${path.basename(file)}`;
    const filled = columns.filter(({ index }) => clean(cells[index]) !== '');
    if (filled.length === 0) return [];
    const owner = find(clean(cells[student]));
    if (typeof owner === 'string') {
      concerns.push({ kind: 'marks', message: `The mark on ${place} ${owner}.` });
      return [];
    }
    return filled.map(({ index, part }) => {
      // A comment keeps its lines.
      const text = cells[index]
        .split(/\r\n?|\n/)
        .map((line) => clean(line))
        .join('\n')
        .trim();
      return { student: owner.id, part, text, place };
    });
  });
}
