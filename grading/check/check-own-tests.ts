// The part in which students write tests needs wrong programs, and must not reward pasting.
import type { Verdict } from '../assignment/known-work';
import { outcomesOf } from '../grade/grader';
import type { StaffGrader } from '../grade/prepare';
import { COPIES_KEEP } from '../own-tests/copies';
import { pastedExamples } from '../own-tests/pasted-examples';
import type { Rubric } from '../results/rubric';
import { score } from '../results/score';

/** Each number is added to those in the examples' lists, which keeps their order. */
const SHIFTS = { 'as they are': 0, 'with their numbers raised': 20 };

export async function checkOwnTests(grader: StaffGrader, written: Rubric): Promise<Verdict[]> {
  const { assignment, settings, recording, ownTests } = grader;
  const part = written.parts.find(({ id }) => id === assignment.ownTests?.id);
  if (!part || !ownTests) return [];
  if (ownTests.tests.length === 0) {
    const fault = `No small edit of the solution is caught by your tests and missed by starter/${part.file}. Add tests, or list mistakes in tests/secret/mistakes.ts.`;
    return [{ claim: "Students' tests have something to catch", measured: '', faults: [fault] }];
  }

  const ofPart = ({ part: id }: { part: string }): boolean => id === part.id;
  const rubric = {
    ...written,
    parts: [part],
    tests: written.tests.filter(ofPart),
    feedback: written.feedback.filter(ofPart),
  };
  const earned: string[] = [];
  const tooMuch: string[] = [];
  for (const [how, shift] of Object.entries(SHIFTS)) {
    const files = { [part.file]: pastedExamples(recording, ownTests.tested!, shift) };
    const points = score(
      rubric,
      await outcomesOf({ ...grader, rubric }, { files, notes: [] }),
    ).score!;
    earned.push(`${points} of ${part.points} ${how}`);
    if (points > COPIES_KEEP * part.points + 0.005)
      tooMuch.push(
        `Pasted into ${part.file} ${how}, the visible tests' examples earn ${points} of ${part.points}.`,
      );
  }
  const measured = earned.join(', ');
  if (!settings.copiedTestsCount) {
    const advice = 'Move the shortest examples that catch the most into hidden tests.';
    return [
      {
        claim: "The handout's examples earn at most half",
        measured,
        faults: tooMuch.map((each) => `${each} ${advice}`),
      },
    ];
  }
  const warnings = tooMuch
    .slice(0, 1)
    .map((each) => `${each} Set "copiedTestsCount" to false to hold that to half.`);
  return [{ claim: "What pasting the handout's examples earns", measured, faults: [], warnings }];
}
