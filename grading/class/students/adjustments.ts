import path from 'node:path';
import { addPoints } from '../../results/rubric';
import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import { columnIn, type Everyone, pointsIn, STUDENT, studentFinder } from './sheet';
import { clean, type Line, lineError, readTable } from './table';

// Headers as `keyOf` gives them.
const POINTS = /^(points(added)?|add(ed)?(points)?|adjust(ment)?|delta)$/;
const OVERRIDE = /^override(score)?$/;
const REASON = /^(reason|comment|note)s?$/;
const EXPECTED = 'the header row "student,points,override,reason"';

export interface Adjustment {
  points: number;
  override?: number;
  reason: string;
}

interface Stated extends Adjustment {
  student: string;
  file: string;
  line: Line;
}

/** Adjustments by student id, from all the files. Points add up; an override stands alone. */
export function readAdjustments(
  files: string[],
  { students, left }: Everyone,
): { adjustments: Map<string, Adjustment>; concerns: Concern[] } {
  const find = studentFinder(students, left);
  const stated = files.flatMap((file) => linesOf(file, find));
  const adjustments = new Map<string, Adjustment>();
  const concerns: Concern[] = [];
  for (const [student, all] of groupBy(stated, (each) => each.student)) {
    const [first, ...others] = all;
    const clash = others.find(({ override }) => override !== first.override);
    if (clash) {
      const fault = `gives ${student} an override and another adjustment (see line ${first.line.number} of ${first.file})`;
      throw lineError(clash.file, clash.line, `${fault}. Keep one`);
    }
    const reasons = all.map(({ reason }) => reason).filter(Boolean);
    adjustments.set(student, {
      points: addPoints(all.map(({ points }) => points)),
      override: first.override,
      reason: [...new Set(reasons)].join('; '),
    });
    for (const alike of groupBy(all, ({ points, reason }) => `${points} ${reason}`).values()) {
      const names = [...new Set(alike.map(({ file }) => file))].map((file) => path.basename(file));
      if (names.length === 1 || alike[0].points === 0) continue;
      const message =
        `The same line is in ${names.join(' and ')}, and counts each time. ` +
        'If one file replaces another, drop the old one with --forget FILE.';
      concerns.push({ kind: 'gradebook', student, message });
    }
  }
  return { adjustments, concerns };
}

function linesOf(file: string, find: ReturnType<typeof studentFinder>): Stated[] {
  const table = readTable(file, rateHeader, EXPECTED);
  const [student, points, override, reason] = [STUDENT, POINTS, OVERRIDE, REASON].map((pattern) =>
    columnIn(table, (key) => pattern.test(key)),
  );
  return table.lines.map((line) => {
    const owner = find(clean(line.cells[student]));
    if (typeof owner === 'string') throw lineError(file, line, owner);
    const [added, fixed] = [points, override].map((column) => {
      const cell = clean(line.cells[column]);
      if (cell === '' || pointsIn(cell) !== undefined) return pointsIn(cell);
      throw lineError(file, line, `has "${cell}". Write a number such as 2.5, to two decimals`);
    });
    if (added === undefined && fixed === undefined) {
      throw lineError(file, line, 'has neither points nor an override. Give one');
    }
    if (fixed !== undefined && fixed < 0) {
      throw lineError(file, line, 'has an override below 0. Take points off under "points"');
    }
    if (fixed !== undefined && added) {
      throw lineError(file, line, `gives ${owner.id} an override and another adjustment. Keep one`);
    }
    const adjustment = { points: added ?? 0, override: fixed, reason: clean(line.cells[reason]) };
    return { ...adjustment, student: owner.id, file, line };
  });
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
