import { adviceFrom } from './advice';
import type { Outcome, Outcomes } from './outcome';
import { applyCap } from './cap';
import { barredRepair, countRepair, repairCheckOf } from './repair';
import type { PartResult, Result, Review, Status, TestResult } from './result';
import { addPoints, type Part, type Rubric, type RubricTest } from './rubric';

const ABSENT: Outcome = { status: 'error', reason: 'It is absent from the results.' };
const CREDITED: Outcome = { status: 'passed' };
/** A real attempt that earns less than this share of its part is shown to a person. */
const LOW_SHARE = 0.25;

/** Points come from the rubric alone, so nothing that a run does can move the maximum. */
export function score(rubric: Rubric, outcomes: Outcomes, assumed: string[] = []): Result {
  const scored = rubric.parts.map((part) => scorePart(rubric, part, outcomes));
  const tests = scored.flatMap((each) => each.tests);
  const { review, ...advice } = adviceFrom(rubric, outcomes, tests, assumed);
  // If a search for a repair or a check for a cap broke off, the score could be wrong.
  const broken = [
    ...tests.map(({ id }) => id),
    ...rubric.parts
      .flatMap(({ id }) => [repairCheckOf(id), `${id}-cap`])
      .filter((id) => outcomes[id]),
  ].flatMap((id) => {
    const outcome = outcomes[id] ?? ABSENT;
    return outcome.status === 'error' ? [{ id, reason: outcome.reason }] : [];
  });
  return {
    formatVersion: 1,
    status: broken.length > 0 ? 'grader-error' : 'graded',
    ...(broken.length > 0 && { reason: explain(broken) }),
    score: broken.length > 0 ? null : addPoints(tests.map((test) => test.score)),
    maxScore: addPoints(tests.map((test) => test.maxScore)),
    parts: scored.map(({ part }) => part),
    tests,
    ...advice,
    review: [...scored.flatMap((each) => each.review), ...review],
  };
}

/** Returns a result with the whole rubric and no score. */
export function ungraded(
  rubric: Rubric,
  status: Exclude<Status, 'graded'>,
  reason: string,
): Result {
  const result = score(
    { ...rubric, tests: rubric.tests.map((test) => ({ ...test, isCredited: false })) },
    {},
  );
  const tests = result.tests.map((test) => ({ ...test, message: 'Not run.', summary: 'Not run.' }));
  return { ...result, status, reason, score: null, tests };
}

function scorePart(
  rubric: Rubric,
  { id, title, file }: Part,
  outcomes: Outcomes,
): { part: PartResult; tests: TestResult[]; review: Review[] } {
  const stated = rubric.tests.filter((test) => test.part === id);
  const own = stated.map((test) =>
    scoreTest(test, test.isCredited ? CREDITED : (outcomes[test.id] ?? ABSENT)),
  );
  const feedbacks = rubric.feedback.flatMap((check) => {
    const outcome = outcomes[check.id];
    return check.part === id && outcome?.status === 'failed' ? [outcome.feedback] : [];
  });
  const repaired = countRepair(rubric, id, own, outcomes);
  const cap = feedbacks.find((feedback) => feedback.cap)?.cap;
  const bars = feedbacks.filter(({ barsRepair }) => barsRepair);
  const counted = bars.length > 0 ? undefined : repaired;
  const capped = cap && !counted ? applyCap(rubric, own, cap) : undefined;
  const tests = counted?.tests ?? capped?.tests ?? own;
  const earnable = own.filter((_, index) => !stated[index].isCredited);
  const part: PartResult = {
    id,
    title,
    file,
    score: addPoints(tests.map((test) => test.score)),
    maxScore: addPoints(tests.map((test) => test.maxScore)),
    notStarted: earnable.length > 0 && earnable.every(({ toDo }) => toDo),
    ...(counted && { repair: counted.repair }),
    ...(capped && { cap: capped.cap }),
  };
  const isAttempt = feedbacks.some((feedback) => feedback.isAttempt);
  const message =
    `${file} is a real attempt, yet earns only ${part.score} of ${part.maxScore}. ` +
    'Read the code, and add points if one or two slips hide work that deserves them.';
  const isLow = isAttempt && part.score < LOW_SHARE * part.maxScore;
  const review = [
    ...(counted ? [counted.review] : []),
    ...bars.flatMap(({ review = [] }) =>
      review.map((entry) => barredRepair(entry, part, repaired)),
    ),
    ...(isLow ? [{ kind: 'low-score', part: id, message }] : []),
  ];
  return { part, tests, review };
}

function scoreTest(test: RubricTest, outcome: Outcome): TestResult {
  const { id, part, name, rules, visibility, points } = test;
  const { status } = outcome;
  const score = status === 'passed' ? points : 0;
  const scored = { id, part, name, rules, visibility, status, score, maxScore: points };
  if (outcome.status === 'passed') {
    return { ...scored, message: '', summary: '', output: outcome.output };
  }
  if (outcome.status === 'error') {
    return { ...scored, message: outcome.reason, summary: outcome.reason.split('\n')[0] };
  }
  const { summary, detail, cause, location, output, notStarted, waitsFor } = outcome.feedback;
  const message = detail ? `${summary}\n\n${detail}` : summary;
  return {
    ...scored,
    message,
    summary,
    cause,
    location,
    output,
    ...(notStarted && { toDo: true }),
    ...(waitsFor && { waitsFor }),
  };
}

function explain([first, ...others]: { id: string; reason: string }[]): string {
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `The test ${first.id}${more} gave no verdict. ${first.reason.split('\n')[0]}`;
}
