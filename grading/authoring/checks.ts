import type { Visibility } from '../results/rubric';
import type { FeedbackCheck, Suite } from '../run/suite';
import { diagnose } from './diagnose';
import type { Case, Exercise, Oracle } from './exercise';
import { followUpChecks, type Level } from './follow-up';
import { Judge } from './judge';
import { casesOf, type TestSpec, toGradedTests } from './test-spec';

/** An exercise's tests, and the feedback on them: first from the visible ones, and then from all. */
export function exerciseChecks<Probe>(
  exercise: Exercise<Probe>,
  oracle: Oracle<Probe>,
  visible: TestSpec<Probe>[],
  hidden?: { specs: TestSpec<Probe>[]; moreEvidence: () => Case<Probe>[] },
): Suite {
  // A judge for each visibility, so that the visible diagnosis owes nothing to hidden tests.
  const judges = [new Judge(exercise, oracle), new Judge(exercise, oracle)];
  const diagnosis = (visibility: Visibility, evidence: () => Case<Probe>[]): FeedbackCheck => ({
    id: `${exercise.part}-${visibility}-diagnosis`,
    part: exercise.part,
    name: 'acts like no known mistake (no points)',
    visibility,
    body: (student) =>
      diagnose(student, judges.slice(0, visibility === 'hidden' ? 2 : 1), evidence),
  });
  const tests = toGradedTests(visible, 'visible', judges[0]);
  const feedback = [diagnosis('visible', () => casesOf(visible))];
  const levels: Level<Probe>[] = [
    { visibility: 'visible', judges: [judges[0]], tests: [...tests], cases: casesOf(visible) },
  ];
  if (hidden) {
    const specs = [...visible, ...hidden.specs];
    tests.push(...toGradedTests(hidden.specs, 'hidden', judges[1]));
    feedback.push(diagnosis('hidden', () => [...casesOf(specs), ...hidden.moreEvidence()]));
    levels.push({ visibility: 'hidden', judges, tests, cases: casesOf(specs) });
  }
  return { tests, feedback: [...feedback, ...followUpChecks(levels)] };
}

export function joinSuites(...suites: Suite[]): Suite {
  return {
    tests: suites.flatMap(({ tests }) => tests),
    feedback: suites.flatMap(({ feedback }) => feedback),
  };
}
