// One syntax error in a test file fails all of its part, so that much is repaired there too.
import { couldRepairRaise, repairCheckOf } from '../results/repair';
import type { OwnTests, StudentCode } from '../run/student-code';
import { Failure, type FeedbackCheck, type GradedTest } from '../run/suite';
import { isAttempt } from './doubts';
import { passedBy, repairBy } from './repair';

const MAX_TRIED = 4;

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
      // A missing bracket can be closed in several places, and most of them spoil its test.
      const mended = [];
      for (const edit of inspection.syntaxEdits(location)) {
        const edited = student.edited(inspection.apply(edit));
        const { own, guessing } = await vet(edited);
        if (own.problem || guessing) continue;
        const spoilt = own.tests.filter(({ status }) => status !== 'passed').length;
        mended.push({ edit, edited, spoilt });
        if (spoilt === 0 || mended.length === MAX_TRIED) break;
      }
      const [best] = mended.sort((one, other) => one.spoilt - other.spoilt);
      const passed = best ? await passedBy(best.edited, tests) : [];
      if (passed.length === 0) throw new Failure(feedback);
      const repair = repairBy(best.edit, inspection, passed);
      throw new Failure({ ...feedback, summary: repair.edit, repair });
    },
  };
}
