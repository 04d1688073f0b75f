import type { Cap } from './outcome';
import type { PartResult, TestResult } from './result';
import { addPoints, type Rubric, spread } from './rubric';

/** Scales a part's test scores down to the cap. It returns undefined if they are already within it. */
export function applyCap(
  rubric: Rubric,
  tests: TestResult[],
  { share, reason }: Cap,
): { tests: TestResult[]; cap: NonNullable<PartResult['cap']> } | undefined {
  // Credited points are everyone's, so the cap takes none of them.
  const earnable = tests.filter(
    ({ id }) => !rubric.tests.find((test) => test.id === id)?.isCredited,
  );
  const most = addPoints([share * addPoints(earnable.map(({ maxScore }) => maxScore))]);
  const earned = earnable.filter(({ score }) => score > 0);
  const scores = earned.map(({ score }) => score);
  if (addPoints(scores) <= most) return undefined;

  const scaled = spread(most, scores);
  return {
    tests: tests.map((test) =>
      earned.includes(test) ? { ...test, score: scaled[earned.indexOf(test)] } : test,
    ),
    cap: { ownScore: addPoints(tests.map(({ score }) => score)), share, reason },
  };
}
