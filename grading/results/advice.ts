// Collects all that the checks had to say, apart from points.
import type { Feedback, Outcome, Outcomes } from './outcome';
import type { Lead, Note, Result, TestResult } from './result';
import { describeRule, type Rubric, type Visibility } from './rubric';

type Advice = Pick<
  Result,
  'diagnosis' | 'visibleDiagnosis' | 'notes' | 'leads' | 'visibleLeads' | 'review'
>;

const feedbackOf = (outcome: Outcome | undefined): Feedback | undefined =>
  outcome?.status === 'failed' ? outcome.feedback : undefined;

export function adviceFrom(
  rubric: Rubric,
  outcomes: Outcomes,
  tests: TestResult[],
  assumed: string[],
): Advice {
  const widest: Visibility = rubric.feedback.some(({ visibility }) => visibility === 'hidden')
    ? 'hidden'
    : 'visible';
  const feedbackAt = (visibility: Visibility): Feedback[] =>
    rubric.feedback
      .filter((check) => check.visibility === visibility)
      .flatMap(({ id }) => feedbackOf(outcomes[id]) ?? []);
  const leadsAt = (visibility: Visibility): Lead[] =>
    feedbackAt(visibility)
      .flatMap(({ leads = [] }) => leads)
      // The course may have dropped or credited every test that failed.
      .filter((lead) =>
        tests.some(
          (test) =>
            test.part === lead.part &&
            test.status === 'failed' &&
            [visibility, 'visible'].includes(test.visibility),
        ),
      )
      .map((lead) => ({
        ...lead,
        title:
          lead.rules.map((rule) => describeRule(rule, rubric.topics)).join(' or ') ||
          (lead.title ?? 'a test that fails'),
      }));
  const review = [...rubric.tests, ...rubric.feedback].flatMap(({ id, part }) => {
    const feedback = feedbackOf(outcomes[id]);
    // The entries that bar a repair are listed with their part's scores.
    return feedback?.barsRepair
      ? []
      : (feedback?.review ?? []).map((entry) => ({ part, ...entry }));
  });
  return {
    diagnosis: feedbackAt(widest).flatMap(({ diagnosis = [] }) => diagnosis),
    visibleDiagnosis: feedbackAt('visible').flatMap(({ diagnosis = [] }) => diagnosis),
    notes: [
      ...assumed.map((message): Note => ({ kind: 'assumed', visibility: 'visible', message })),
      ...rubric.feedback.flatMap(({ id, part, visibility }) =>
        notesOf(outcomes[id]).map((note) => ({ ...note, part, visibility })),
      ),
    ],
    leads: leadsAt(widest),
    visibleLeads: leadsAt('visible'),
    review: [...new Map(review.map((entry) => [JSON.stringify(entry), entry])).values()],
  };
}

function notesOf(outcome: Outcome | undefined): NonNullable<Feedback['notes']> {
  if (outcome?.status !== 'error')
    return (outcome?.status === 'failed' && outcome.feedback.notes) || [];
  const message = 'The grader failed to work out some feedback. The score is not affected.';
  return [{ kind: 'no-feedback', message }];
}
