// Reads a file of adjustments, whether a person wrote it or the report saved it.
import path from 'node:path';
import type { Part } from '../../results/rubric';
import type { Concern } from '../concern';
import { clean, keyOf, type Line, lineError, readTable, type Table } from '../students/table';
import { type Decision, withIds } from './decision';
import type { SAVED_COLUMNS } from './fields';
import type { HandMarked } from './marks';
import {
  columnIn,
  commentIn,
  type Everyone,
  pointsIn,
  STUDENT,
  studentFinder,
  wrongName,
} from './sheet';

// These patterns match headers in the form that `keyOf` returns.
const POINTS = /^(points(added)?|add(ed)?(points)?|adjust(ment)?|delta)$/;
const OVERRIDE = /^override(score)?$/;
const REASON = /^(reason|comment|note)s?$/;
const PART = /^part$/;
const EXPECTED = 'the header row "student,points,override,reason"';

/** The `part` column may name any of these parts. */
export interface Parts {
  tested: Part[];
  handMarked: HandMarked;
  /** These are the ids of the parts that the settings leave out. */
  dropped: string[];
}

type Statement = Pick<Decision, 'kind' | 'part' | 'text'>;

/**
 * A fault in a hand-written row stops the run. A row that has only become useless, such as one
 * about a part that was dropped since, goes to `concerns`.
 */
export function readAdjustments(
  file: string,
  parts: Parts,
  { students, left }: Everyone,
  concerns: Concern[],
): Decision[] {
  const table = readTable(file, rateHeader, EXPECTED);
  const find = studentFinder(students, left);
  const rows = table.lines.flatMap((line) => {
    const { id, saved } = savedIn(table, line);
    const skip = (fault: string, student?: string): [] => {
      const message = `Line ${line.number} of ${path.basename(file)} ${fault}.`;
      concerns.push({ kind: 'marks', student, message });
      return [];
    };
    const owner = find(cellOf(table, line, STUDENT));
    if (typeof owner === 'string') {
      if (saved) return skip(owner);
      throw lineError(file, line, owner);
    }
    const mixUp = wrongName(table, line, owner, students);
    if (mixUp) return skip(mixUp, owner.id);

    const typed = cellOf(table, line, PART);
    const part = typed === '' ? undefined : partNamed(typed, parts);
    if (typed !== '' && part === undefined) {
      const known = [...parts.tested.map((each) => each.id), ...Object.keys(parts.handMarked)];
      const fault = `names the part "${typed}", which is not graded. Use one of ${known.join(', ')}`;
      if (saved || parts.dropped.includes(typed)) return skip(fault, owner.id);
      throw lineError(file, line, `${fault}, or leave the cell blank`);
    }
    const isMark = part !== undefined && Object.hasOwn(parts.handMarked, part);
    const statements = numbersIn(table, line, part, isMark);
    const comment = saved ? commentIn(line.cells[table.keys.indexOf('feedback')]) : '';
    if (comment) statements.push({ kind: 'comment', text: comment });
    if (statements.length === 0) {
      if (!saved) throw lineError(file, line, 'has neither points nor an override. Give one');
      statements.push({ kind: 'withdrawal', part, text: '' });
    }
    const reason = cellOf(table, line, REASON);
    return statements.map((each) => {
      return { ...each, id, saved, student: owner.id, reason, file, line: line.number };
    });
  });
  return withIds(rows);
}

function numbersIn(
  table: Table,
  line: Line,
  part: string | undefined,
  isMark: boolean,
): Statement[] {
  const [points, override] = [POINTS, OVERRIDE].map((header) => {
    const cell = cellOf(table, line, header);
    if (cell === '' || pointsIn(cell) !== undefined) return pointsIn(cell);
    throw lineError(table.file, line, `has "${cell}". Write a number such as 2.5, to two decimals`);
  });
  if (override !== undefined && override < 0) {
    throw lineError(table.file, line, 'has an override below 0. Take points off under "points"');
  }
  const statements: Statement[] = [];
  if (override !== undefined) {
    statements.push({ kind: isMark ? 'mark' : 'override', part, text: `${override}` });
  }
  if (points) statements.push({ kind: 'points', part, text: `${points}` });
  if (points === 0 && override === undefined) statements.push({ kind: 'accept', part, text: '0' });
  return statements;
}

/** Reads the columns that the report adds. A row without them is hand-written. */
function savedIn({ keys }: Table, { cells }: Line): Partial<Pick<Decision, 'id' | 'saved'>> {
  const cell = (column: (typeof SAVED_COLUMNS)[number]): string =>
    clean(cells[keys.indexOf(keyOf(column))]);
  if (cell('row_id') === '' || cell('about_files') === '') return {};
  const saved = {
    marker: cell('marker'),
    files: cell('about_files'),
    testsGave: cell('tests_gave') || undefined,
    replaces: cell('replaces').split(' ').filter(Boolean),
    confirms: cell('confirms').split(' ').filter(Boolean),
  };
  return { id: cell('row_id'), saved };
}

/** A tested part can be named by its id, its title or its file. */
function partNamed(typed: string, { tested, handMarked }: Parts): string | undefined {
  const ids = [...tested.map(({ id }) => id), ...Object.keys(handMarked)];
  const fits = (name: string): boolean => keyOf(name) === keyOf(typed);
  return (
    ids.find((id) => id === typed) ??
    ids.find(fits) ??
    tested.find(({ title, file }) => [title, file].some(fits))?.id
  );
}

function cellOf(table: Table, { cells }: Line, header: RegExp): string {
  return clean(cells[columnIn(table, (key) => header.test(key))]);
}

function rateHeader(keys: string[]): number {
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  return Number(has(STUDENT) && (has(POINTS) || has(OVERRIDE)));
}
