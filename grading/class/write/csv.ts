import { stringify } from 'csv-stringify/sync';
import { describeTests } from '../grade/stored';
import type { ClassRun } from './class-run';
import { lateWord, type Row } from './row';

type Cell = string | number | null | undefined;

/** Text that a spreadsheet would take for a formula gets a leading apostrophe. Numbers do not. */
export function toCsv(rows: Cell[][]): string {
  const defuse = (cell: Cell): Cell =>
    typeof cell === 'string' ? cell.replace(/\p{Cc}+/gu, ' ').replace(/^(?=\s*[=+@-])/, "'") : cell;
  // Where the list separator is `;`, a spreadsheet would start a new cell at an unquoted one.
  return stringify(
    rows.map((row) => row.map(defuse)),
    { quoted_match: ';' },
  );
}

/** grades.csv and the marking sheet use these headers, so no part may have one as its name. */
export const TAKEN_HEADERS =
  'student id name status score max_score raw_score points_added override adjustment_reason late notes comment parts_set'.split(
    ' ',
  );

export function gradesCsv({ rows, rubric, maxScore, handMarked }: ClassRun): string {
  const columns: [string, (row: Row) => Cell][] = [
    ['student', (row) => row.student.id],
    ['name', (row) => row.student.name],
    ['status', (row) => row.status],
    ['score', (row) => (row.isFinal ? row.score : null)],
    ['max_score', () => maxScore],
    ...rubric.parts.map(({ id }): [string, (row: Row) => Cell] => [id, (row) => row.parts[id]]),
    ['raw_score', (row) => row.rawScore],
    ['points_added', (row) => row.adjustment?.points || undefined],
    ['override', (row) => row.adjustment?.override],
    [
      'adjustment_reason',
      (row) => row.adjustment && (row.adjustment.reason || row.comments.join(' ')),
    ],
    ['late', lateWord],
    [
      'notes',
      (row) =>
        [row.reason ?? [], row.assumed, row.isFinal ? [] : `Not final: ${row.score} so far.`]
          .flat()
          .join(' '),
    ],
    ...Object.keys(handMarked).map((part, i): [string, (row: Row) => Cell] => [
      part,
      (row) => row.marks[i].score,
    ]),
  ];
  const partsSet = (row: Row): string => Object.keys(row.adjustment?.parts ?? {}).join(' ');
  if (rows.some(partsSet)) columns.push(['parts_set', partsSet]);
  return toCsv([
    columns.map(([title]) => title),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ]);
}

/** Lists every change of a raw score since the first run. */
export function changesCsv(rows: Row[]): string {
  const changes = rows
    .flatMap(({ student, changes }) => changes.map((change) => ({ student, ...change })))
    .sort((a, b) => b.run - a.run);
  return toCsv([
    [
      'run',
      'student',
      'old_status',
      'old_score',
      'new_status',
      'new_score',
      'tests',
      'reason',
      'old_max',
      'new_max',
    ],
    ...changes.map(({ run, student, from, to, tests, reason }) => {
      const move = [from.status, from.score, to.status, to.score];
      return [run, student.id, ...move, describeTests(tests), reason, from.maxScore, to.maxScore];
    }),
  ]);
}
