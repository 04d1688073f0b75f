import path from 'node:path';
import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import { type Parts, readAdjustments } from './adjustments';
import { type Decision, inForce } from './decision';
import { readMarks } from './marks';
import type { Everyone } from './sheet';

/** Reads every decision in the adjustments and the marking sheets, and groups them by student id. */
export function readDecisions(
  files: { adjustments: string[]; marks: string[] },
  parts: Parts,
  everyone: Everyone,
): { decisions: Map<string, Decision[]>; concerns: Concern[] } {
  const concerns: Concern[] = [];
  const all = [
    ...files.adjustments.flatMap((file) => readAdjustments(file, parts, everyone, concerns)),
    ...files.marks.flatMap((file) => readMarks(file, parts.handMarked, everyone, concerns)),
  ];
  const decisions = groupBy(all, ({ student }) => student);
  for (const own of decisions.values()) {
    const handWritten = inForce(own).filter(({ saved }) => !saved);
    refuseTwoTotals(handWritten);
    concerns.push(...repeatedPoints(handWritten));
  }
  return { decisions, concerns };
}

function refuseTwoTotals(decisions: Decision[]): void {
  const [first, ...others] = decisions.filter(({ kind, part }) => kind === 'override' && !part);
  const clash = others.find(({ text }) => text !== first.text);
  if (clash === undefined) return;
  throw new UsageError(
    `Line ${clash.line} of ${clash.file} gives ${clash.student} an override that differs from the ` +
      `one on line ${first.line} of ${first.file}. Keep one, then try again.`,
  );
}

function repeatedPoints(decisions: Decision[]): Concern[] {
  const points = decisions.filter(({ kind }) => kind === 'points');
  return [...groupBy(points, ({ id }) => id).values()]
    .filter((alike) => alike.length > 1)
    .map((alike) => {
      const names = alike.map(({ file }) => path.basename(file)).join(' and ');
      const message =
        `The same line is in ${names}, and counts each time. ` +
        'If one file replaces another, drop the old one with --forget FILE.';
      return { kind: 'gradebook', student: alike[0].student, message };
    });
}
