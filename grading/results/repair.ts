// A few slips do not wipe out a part: it earns a share of what it would earn with them repaired.
import type { Feedback, Outcome, Outcomes, Repair } from './outcome';
import type { PartResult, Review, TestResult } from './result';
import { addPoints, type Rubric, spread } from './rubric';

export const MAX_REPAIRS = 3;
const COST_OF_ANOTHER_SLIP = 0.1;

/** Returns the share of the repaired score that the student keeps, for this many slips. */
export function shareKept(repairKeeps: number, slips: number): number {
  return slips === 1
    ? repairKeeps
    : Math.max(0, Number((repairKeeps - COST_OF_ANOTHER_SLIP * (slips - 1)).toFixed(6)));
}

const saidBy = (outcome: Outcome | undefined): Partial<Feedback> =>
  outcome?.status === 'failed' ? outcome.feedback : {};

export const repairCheckOf = (part: string): string => `${part}-repair`;

/** Tells whether a repair of so many slips could beat both a part's own score and the repairs already `found`. */
export function couldRepairRaise(
  rubric: Rubric,
  part: string,
  outcomes: Outcomes,
  slips = 1,
  found: Repair[] = [],
): boolean {
  const tests = rubric.tests.filter((test) => test.part === part && !test.isCredited);
  const pointsIf = (passes: (id: string) => boolean): number =>
    addPoints(tests.filter(({ id }) => passes(id)).map(({ points }) => points));
  const keptOf = (count: number): number => shareKept(rubric.repairKeeps ?? 0, count);
  const most = pointsIf(() => true);
  const cap = saidBy(outcomes[`${part}-cap`]).cap?.share ?? 1;
  const own = Math.min(
    cap * most,
    pointsIf((id) => outcomes[id]?.status === 'passed'),
  );
  const repaired = found.map(
    (each) => keptOf(each.slips?.length ?? 1) * pointsIf((id) => each.passed.includes(id)),
  );
  return Math.max(own, ...repaired) < keptOf(slips) * most;
}

/**
 * Tells whether outcomes from a run under another policy lack a search for a repair that now
 * matters.
 */
export function needsAnotherRun(rubric: Rubric, outcomes: Outcomes): boolean {
  return rubric.parts.some(({ id }) => {
    const outcome = outcomes[repairCheckOf(id)];
    const { repairs, untriedSlips } = saidBy(outcome);
    const slips = outcome?.status === 'failed' ? untriedSlips : 1;
    return (
      slips !== undefined &&
      rubric.feedback.some((check) => check.id === repairCheckOf(id)) &&
      // Only a part that has a lead is ever searched.
      outcomes[`${id}-hidden-leads`]?.status !== 'passed' &&
      couldRepairRaise(rubric, id, outcomes, slips, repairs)
    );
  });
}

export interface Counted {
  /** These are the part's tests. Those that the repair mends share the points that it adds. */
  tests: TestResult[];
  repair: NonNullable<PartResult['repair']>;
  review: Review;
}

/** Returns undefined, unless a repair was found and its share is more than the part's own score. */
export function countRepair(
  rubric: Rubric,
  part: string,
  tests: TestResult[],
  outcomes: Outcomes,
): Counted | undefined {
  const { repair, repairs = [] } = saidBy(outcomes[repairCheckOf(part)]);
  const scoreOf = (counted: Counted): number => addPoints(counted.tests.map(({ score }) => score));
  // The sort is stable, so of two that give the same score, the one with fewer slips counts.
  return [...(repair ? [repair] : []), ...repairs]
    .flatMap((each) => withRepair(rubric, part, tests, each) ?? [])
    .sort((one, other) => scoreOf(other) - scoreOf(one))[0];
}

function withRepair(
  rubric: Rubric,
  part: string,
  tests: TestResult[],
  found: Repair,
): Counted | undefined {
  const { slips } = found;
  const keeps = shareKept(rubric.repairKeeps ?? 0, slips?.length ?? 1);
  const total = (chosen: TestResult[]): number => addPoints(chosen.map(({ maxScore }) => maxScore));
  // Credited points are everyone's, so no share is taken off them.
  const credited = tests.filter(({ id }) =>
    rubric.tests.some((test) => test.id === id && test.isCredited),
  );
  const passing = tests.filter(
    (test) => found.passed.includes(test.id) && !credited.includes(test),
  );
  const ownScore = total(tests.filter(({ status }) => status === 'passed'));
  const added = addPoints([keeps * total(passing), total(credited), -ownScore]);
  if (added <= 0) return undefined;

  const mended = passing.filter(({ status }) => status !== 'passed');
  const shares = spread(
    added,
    mended.map(({ maxScore }) => maxScore),
  );
  const repairedScore = total([...passing, ...credited]);
  const message =
    `${slips ? `${slips.length} repairs were` : 'A repair was'} counted: ${ownScore} as written and ${repairedScore} repaired, so ${addPoints([ownScore, added])}.\n` +
    `${found.edit}\nIf that is more than ${slips ? `${slips.length} slips` : 'a slip'}, set this part's score.`;
  return {
    tests: tests.map((test) =>
      mended.includes(test) ? { ...test, score: shares[mended.indexOf(test)] } : test,
    ),
    repair: { ...found.location, ownScore, repairedScore, keeps, ...(slips && { slips }) },
    review: { kind: 'repair', part, message, location: found.location, edits: found.edits },
  };
}

/**
 * Adds to an entry that bars a repair the part's score, and the score that the repair would have
 * given.
 */
export function barredRepair(entry: Review, part: PartResult, repaired?: Counted): Review {
  const other = repaired && addPoints(repaired.tests.map(({ score }) => score));
  const scores =
    other === undefined
      ? `It earns ${part.score} of ${part.maxScore}, and no repair is counted for such code.`
      : `It earns ${part.score} of ${part.maxScore}. A repair would have made that ${other}, but none is counted for such code.`;
  return { ...entry, part: part.id, message: `${entry.message}\n${scores}` };
}
