// Grades the likeliest repairs of a part like any other program, and keeps the best.
import type { Edit } from '../inspect/edit';
import type { Inspection } from '../inspect/inspection';
import type { Repair } from '../results/outcome';
import { addPoints } from '../results/rubric';
import type { StudentCode } from '../run/student-code';
import type { GradedTest } from '../run/suite';
import { locationOfEdit } from './leads/edit-search';
import type { Investigation } from './leads/investigation';

const MAX_GRADED = 3;
/** A repaired program has to earn more of the hidden points than a guesser can, for it to count. */
const LEAST_HIDDEN_SHARE = 0.65;

const pointsOf = (tests: GradedTest[]): number => addPoints(tests.map(({ points }) => points));
const isHidden = ({ visibility }: GradedTest): boolean => visibility === 'hidden';

export async function passedBy(code: StudentCode, tests: GradedTest[]): Promise<GradedTest[]> {
  const passed: GradedTest[] = [];
  for (const test of tests) {
    try {
      await test.body(code);
      passed.push(test);
    } catch (error) {
      if (!(error as { feedback?: unknown }).feedback) throw error;
    }
  }
  return passed;
}

export function repairBy(edit: Edit, inspection: Inspection, passed: GradedTest[]): Repair {
  const location = locationOfEdit(edit);
  const edits = inspection.changedPlaces(edit);
  return { location, edit: inspection.show(edit), edits, passed: passed.map(({ id }) => id) };
}

/** The choice goes by the author's points, so that a course can reweight without a new search. */
export async function bestRepair<Probe>(
  { evidence, search }: Investigation<Probe>,
  tests: GradedTest[],
): Promise<Repair | undefined> {
  const { student, inspection } = evidence;
  const candidates = await search();
  const fewest = candidates[0]?.misses;
  // Only an edit that may mend everything is worth a rival's grading.
  const finalists = candidates
    .filter(({ misses, mended }) => misses === fewest && mended > misses / 2)
    .slice(0, fewest === 0 ? MAX_GRADED : 1);
  let best: { repair: Repair; points: number } | undefined;
  for (const { edit } of finalists) {
    const passed = await passedBy(student.edited(inspection.apply(edit)), tests);
    const isHonest =
      pointsOf(passed.filter(isHidden)) >= LEAST_HIDDEN_SHARE * pointsOf(tests.filter(isHidden));
    if (!isHonest || pointsOf(passed) <= (best?.points ?? 0)) continue;
    best = { repair: repairBy(edit, inspection, passed), points: pointsOf(passed) };
    if (passed.length === tests.length) break;
  }
  return best?.repair;
}
