import { addPoints } from '../../results/rubric';
import { UsageError } from '../../support/errors';
import { idIndex } from './id-index';
import type { Student } from './match';
import { clean, type Line, lineError, numberIn, readTable } from './table';

// Headers as `keyOf` gives them.
const STUDENT = /^(student(id)?|id)$/;
const POINTS = /^(points(added)?|add(ed)?(points)?|adjust(ment)?|delta)$/;
const OVERRIDE = /^override(score)?$/;
const REASON = /^(reason|comment|note)s?$/;
const EXPECTED = 'the header row "student,points,override,reason"';

export interface Adjustment {
  points: number;
  override?: number;
  reason: string;
}

/** Adjustments by student id. Points on several lines add up; an override stands alone. */
export function readAdjustments(file: string, students: Student[]): Map<string, Adjustment> {
  const table = readTable(file, rateHeader, EXPECTED);
  const [student, points, override, reason] = [STUDENT, POINTS, OVERRIDE, REASON].map((pattern) => {
    const [column = -1, rival] = table.keys.flatMap((key, i) => (pattern.test(key) ? [i] : []));
    if (rival === undefined) return column;
    const both = `"${table.header[column]}" and "${table.header[rival]}"`;
    throw new UsageError(`${file} has both ${both}. Keep one, then try again.`);
  });
  const lookUps = [
    idIndex(students, ({ id }) => [id]),
    idIndex(students, ({ enrolled, email = '' }) => [...(enrolled?.ids ?? []), email]),
    idIndex(students, ({ name }) => [name]),
  ];

  function owner(line: Line): Student {
    const id = clean(line.cells[student]);
    const found = lookUps.map((lookUp) => lookUp(id)).find((each) => each.length > 0) ?? [];
    if (found.length === 1) return found[0];
    const fault = found.length === 0 ? 'is nobody in this class' : 'fits several students';
    throw lineError(file, line, `names "${id}", which ${fault}. Use an id from grades.csv`);
  }

  function amount(line: Line, column: number): number | undefined {
    const cell = clean(line.cells[column]);
    const value = numberIn(cell);
    if (cell === '') return undefined;
    if (value !== undefined && Math.abs(addPoints([value]) - value) < 1e-9) return value;
    throw lineError(file, line, `has "${cell}". Write a number such as 2.5, to two decimals`);
  }

  const adjustments = new Map<string, Adjustment>();
  for (const line of table.lines) {
    const { id } = owner(line);
    const [added, fixed] = [amount(line, points), amount(line, override)];
    const earlier = adjustments.get(id);
    if (added === undefined && fixed === undefined) {
      throw lineError(file, line, 'has neither points nor an override. Give one');
    }
    if (fixed !== undefined && fixed < 0) {
      throw lineError(file, line, 'has an override below 0. Take points off under "points"');
    }
    if (earlier?.override !== undefined || (fixed !== undefined && (earlier || added))) {
      throw lineError(file, line, `gives ${id} an override and another adjustment. Keep one`);
    }
    adjustments.set(id, {
      points: addPoints([earlier?.points ?? 0, added ?? 0]),
      override: fixed,
      reason: [earlier?.reason, clean(line.cells[reason])].filter(Boolean).join('; '),
    });
  }
  return adjustments;
}

/** Only an override gives a score to a student who has none. */
export function adjust(raw: number | null, adjustment?: Adjustment): number | null {
  if (adjustment?.override !== undefined) return adjustment.override;
  return raw === null ? null : Math.max(0, addPoints([raw, adjustment?.points ?? 0]));
}

/** Such as "+2.5" or "set to 80". */
export function describeAdjustment({ points, override }: Adjustment): string {
  return override === undefined ? `${points < 0 ? '' : '+'}${points}` : `set to ${override}`;
}

function rateHeader(keys: string[]): number {
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  return Number(has(STUDENT) && (has(POINTS) || has(OVERRIDE)));
}
