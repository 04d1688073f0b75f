// One syntax error in a test file fails all of its part, so that much is repaired there too.
import { couldRepairRaise, repairCheckOf } from '../results/repair';
import type { OwnTests, StudentCode } from '../run/student-code';
import { Failure, type FeedbackCheck, type GradedTest } from '../run/suite';
import { isAttempt } from './doubts';
import { passedBy } from './repair';

type Vet = (student: StudentCode) => Promise<{ own: OwnTests; guessing?: string }>;

export function ownTestsRepair(
  { part, file }: { part: string; file: string },
  tests: GradedTest[],
  vet: Vet,
): FeedbackCheck {
  return {
    id: repairCheckOf(part),
    part,
    name: 'needs no repair',
    visibility: 'hidden',
    async body(student, run) {
      if (!run || tests.every(({ id }) => run.outcomes[id]?.status === 'passed')) return;
      const { problem } = (await vet(student)).own;
      const location = problem?.kind === 'file' && problem.location;
      const feedback = {
        summary: 'No repair applies.',
        isAttempt: !!problem && isAttempt(file, student.files[file] ?? ''),
      };
      if (!location) throw new Failure(feedback);
      if (!couldRepairRaise(run.rubric, part, run.outcomes)) return;

      const inspection = run.inspect(file);
      for (const edit of inspection.syntaxEdits(location)) {
        const edited = student.edited(inspection.apply(edit));
        const { own, guessing } = await vet(edited);
        if (own.problem || guessing) continue;
        const passed = (await passedBy(edited, tests)).map(({ id }) => id);
        const repair = {
          location: { file, line: edit.lines[0] },
          edit: inspection.show(edit),
          passed,
        };
        if (passed.length > 0) throw new Failure({ ...feedback, summary: repair.edit, repair });
      }
      throw new Failure(feedback);
    },
  };
}
