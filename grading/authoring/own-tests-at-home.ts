// At home there is no correct implementation, so a student's tests run on the student's own code.
import type { OwnTest, OwnTests } from '../run/student-code';
import {
  type Brevity,
  disputedCall,
  isLeftOut,
  noteOnFile,
  notesOnHabits,
  notesOnTests,
  type OwnNote,
  ownNote,
  type RightAnswer,
  type TestedFile,
  whyNoneCounts,
} from './own-test-notes';

/** These notes share one screen with the feedback on the other parts. */
const AT_HOME: Brevity = { named: 2, explained: 1, withSteps: 1, reasonLines: 4, stepLines: 7 };

export function notesAtHome(spec: TestedFile, own: OwnTests, rightAnswer: RightAnswer): OwnNote[] {
  const { problem, tests } = own;
  if (problem) return [noteOnFile(spec, problem)];

  const code = spec.subject.file;
  function about(test: OwnTest): string {
    if (test.status === 'passed') return 'passes.';
    if (test.status === 'refused') return 'is left out, and will be when you submit.';
    const call = disputedCall(test);
    const right = call && rightAnswer(call.argument);
    if (!right) return `fails on your ${code}, so either the test or the code is wrong.`;
    return JSON.stringify(right.value) === JSON.stringify(call.value)
      ? `expects the wrong result. Your ${code} is right here.`
      : `fails, and your ${code} is wrong here.`;
  }

  const count = (status: OwnTest['status']): number =>
    tests.filter((test) => test.status === status).length;
  const counts = `${count('passed')} passed, ${count('failed')} failed, ${count('refused')} left out, ${count('skipped')} skipped or to do`;
  const problems = tests.filter(isLeftOut);
  const printing = tests.filter(({ output }) => output).slice(0, 1);
  const missesSubject = problems.length === 0 ? whyNoneCounts(spec, own) : undefined;
  return [
    ownNote(`On your own ${code}: ${counts}.`),
    ...(missesSubject ? [missesSubject.note] : []),
    ...notesOnTests(spec, problems.length > 0 ? problems : printing, about, rightAnswer, AT_HOME),
    ...notesOnHabits(spec, own),
  ];
}
