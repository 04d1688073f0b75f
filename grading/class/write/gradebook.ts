import { stringify } from 'csv-stringify/sync';
import { pointsLine, type Roster } from '../students/roster';
import { clean, numberIn, type Table } from '../students/table';
import type { Concern } from '../concern';
import type { GradeColumn } from './grade-column';
import type { Row } from './row';

// Narrower than in grades.csv: these cells go back to the LMS, where "- well done" must not change.
const FORMULA = /^(?=\s*(=|[+@-].*(\w\(|\||\w!\w)))/s;

const REPLACING = ' If that is the wrong column, set gradeColumn. Otherwise add --replace-grades.';

export type Gradee = Pick<Row, 'student' | 'score' | 'adjustment'>;

export interface Gradebook {
  csv: string;
  column: GradeColumn;
  /** The grade that was filled in, by student id. */
  filled: Map<string, number>;
  concerns: Concern[];
}

/**
 * The roster's own file with one column filled in. A student without a score keeps whatever is
 * there. So does one with a grade already, unless `mayReplace` allows it or there is an override.
 */
export function fillGradebook(
  { table, kind }: Roster,
  column: GradeColumn,
  rows: Gradee[],
  mayReplace: (student: string, existing: number) => boolean,
): Gradebook {
  const { index, title, outOf, maxScore } = column;
  const mark = decimalMark(table);
  const written = (grade: number): string => String(grade).replace('.', mark);
  const cells = new Map(table.lines.map((line) => [line, line.cells[index] ?? '']));
  const points = pointsLine(table);
  if (points && index === table.header.length) cells.set(points, written(outOf));

  const filled = new Map<string, number>();
  const concerns: Concern[] = [];
  for (const { student, score, adjustment } of rows) {
    if (student.enrolled === undefined || score === null) continue;
    const warn = (message: string): void =>
      void concerns.push({ kind: 'gradebook', student: student.id, message });
    const grade = Math.round((Math.round(score * 100) * outOf) / maxScore) / 100;
    for (const line of student.enrolled.lines) {
      const cell = clean(line.cells[index]);
      const existing = numberIn(cell);
      const isFree =
        existing === undefined
          ? /^-?$/.test(cell)
          : existing === grade ||
            adjustment?.override !== undefined ||
            mayReplace(student.id, existing);
      if (isFree) {
        cells.set(line, written(grade));
        filled.set(student.id, grade);
      } else {
        const advice = existing === undefined ? '' : REPLACING;
        warn(
          `The gradebook has ${cell} under "${title}", which was kept. This run gives ${grade}.${advice}`,
        );
      }
    }
    if (kind === 'moodle' && grade > outOf) warn(`Moodle skips ${grade}, as it is over ${outOf}.`);
  }

  const put = (row: string[], cell: string): string[] =>
    row.toSpliced(index, 1, cell).map((each) => each.replace(FORMULA, "'"));
  const records = table.lines.map((line) => put(line.cells, cells.get(line) as string));
  // No LMS reads every delimiter that a spreadsheet can save.
  const delimiter = table.delimiter === ';' ? ';' : ',';
  const options = { delimiter, bom: table.needsBom, quoted_match: /[\r\n;]/ };
  const csv = stringify([put(table.header, title), ...records], options);
  return { csv, column, filled, concerns };
}

function decimalMark({ lines, delimiter }: Table): string {
  const cells = lines.flatMap((line) => line.cells);
  const sample = cells.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
  return sample?.replace(/\d/g, '') ?? (delimiter === ';' ? ',' : '.');
}
