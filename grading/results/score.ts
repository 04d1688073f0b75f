import type { Feedback, Outcome, Outcomes } from './outcome';
import type { Note, Result, Status, TestResult } from './result';
import { addPoints, type Rubric, type RubricTest, type Visibility } from './rubric';

const ABSENT: Outcome = { status: 'error', reason: 'It is absent from the results.' };
const CREDITED: Outcome = { status: 'passed' };

/** Points come from the rubric alone, so nothing that a run does can move the maximum. */
export function score(rubric: Rubric, outcomes: Outcomes, assumed: string[] = []): Result {
  const tests = rubric.tests.map((test) =>
    scoreTest(test, test.isCredited ? CREDITED : (outcomes[test.id] ?? ABSENT)),
  );
  const feedbackOf = (id: string): Feedback | undefined => {
    const outcome = outcomes[id];
    return outcome?.status === 'failed' ? outcome.feedback : undefined;
  };
  const diagnosisFrom = (visibility: Visibility): Result['diagnosis'] =>
    rubric.feedback
      .filter((check) => check.visibility === visibility)
      .flatMap((check) => feedbackOf(check.id)?.diagnosis ?? []);
  const hasHidden = rubric.feedback.some((check) => check.visibility === 'hidden');
  const broken = tests.filter((test) => test.status === 'error');

  return {
    formatVersion: 1,
    status: broken.length > 0 ? 'grader-error' : 'graded',
    ...(broken.length > 0 && { reason: explain(broken) }),
    score: broken.length > 0 ? null : addPoints(tests.map((test) => test.score)),
    maxScore: addPoints(tests.map((test) => test.maxScore)),
    parts: rubric.parts.map(({ id, title, file }) => {
      const own = tests.filter((test) => test.part === id);
      return {
        id,
        title,
        file,
        score: addPoints(own.map((test) => test.score)),
        maxScore: addPoints(own.map((test) => test.maxScore)),
        notStarted: own.length > 0 && own.every((test) => feedbackOf(test.id)?.notStarted),
      };
    }),
    tests,
    diagnosis: diagnosisFrom(hasHidden ? 'hidden' : 'visible'),
    visibleDiagnosis: diagnosisFrom('visible'),
    notes: [
      ...assumed.map((message): Note => ({ kind: 'assumed', visibility: 'visible', message })),
      ...rubric.feedback.flatMap(({ id, part, visibility }) =>
        notesOf(outcomes[id]).map((note) => ({ ...note, part, visibility })),
      ),
    ],
    leads: [],
    visibleLeads: [],
    review: distinct(
      [...rubric.tests, ...rubric.feedback].flatMap(({ id, part }) =>
        (feedbackOf(id)?.review ?? []).map((entry) => ({ part, ...entry })),
      ),
    ),
  };
}

function distinct<T>(all: T[]): T[] {
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

/** A result with the whole rubric and no score. */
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

function notesOf(outcome: Outcome | undefined): NonNullable<Feedback['notes']> {
  if (outcome?.status !== 'error')
    return (outcome?.status === 'failed' && outcome.feedback.notes) || [];
  const message = 'The grader failed to work out some feedback. The score is not affected.';
  return [{ kind: 'no-feedback', message }];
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
  const { summary, detail, cause, location, output } = outcome.feedback;
  const message = detail ? `${summary}\n\n${detail}` : summary;
  return { ...scored, message, summary, cause, location, output };
}

function explain([first, ...others]: TestResult[]): string {
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `The test ${first.id}${more} gave no verdict. ${first.summary}`;
}
