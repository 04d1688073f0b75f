// Grades the likeliest repairs of a part like any other program, and keeps the best.
import type { Edit } from '../inspect/edit';
import type { Inspection } from '../inspect/inspection';
import type { Repair } from '../results/outcome';
import { addPoints } from '../results/rubric';
import type { RecordedTest } from '../run/recording';
import { runTests } from '../run/run-tests';
import type { Investigation } from './investigation';
import { locationOfEdit } from './trials';

const MAX_GRADED = 3;
/** An edited guess can earn about half, so a repaired program has to earn more than that. */
const LEAST_SHARE = 0.65;

const pointsOf = (tests: RecordedTest[]): number => addPoints(tests.map(({ points }) => points));

export function repairBy(edit: Edit, inspection: Inspection, passed: string[]): Repair {
  const edits = inspection.changedPlaces(edit);
  return { location: locationOfEdit(edit), edit: inspection.show(edit), edits, passed };
}

/** The choice goes by the author's points, so that a course can reweight without a new search. */
export async function bestRepair(
  { evidence, search: { candidates } }: Investigation,
  tests: RecordedTest[],
): Promise<Repair | undefined> {
  const { code, inspection, suite, part, unusable } = evidence;
  // A table of the visible answers earns nothing on hidden tests, so those decide where there are any.
  const hidden = tests.filter(({ visibility }) => visibility === 'hidden');
  const deciding = hidden.length > 0 ? hidden : tests;
  const fewest = candidates[0]?.misses;
  // Only an edit that may mend everything is worth a rival's grading.
  const finalists = candidates
    .filter(({ misses, mended }) => misses === fewest && (unusable || mended > misses / 2))
    .slice(0, fewest === 0 ? MAX_GRADED : 1);

  let best: { repair: Repair; points: number } | undefined;
  for (const { edit } of finalists) {
    const repaired = code.edited(inspection.apply(edit));
    const outcomes = await runTests(suite, tests, repaired, part.file, { isBrief: true });
    const passed = tests.filter(({ id }) => outcomes[id]?.status === 'passed');
    const share = pointsOf(deciding.filter((test) => passed.includes(test))) / pointsOf(deciding);
    // A repair that only makes the file run has not chosen the program's answers.
    if ((!unusable && share < LEAST_SHARE) || pointsOf(passed) <= (best?.points ?? 0)) continue;
    const isWhole = passed.length === tests.length;
    if (!isWhole && part.cap?.(repaired, evidence)) continue;
    best = {
      repair: repairBy(
        edit,
        inspection,
        passed.map(({ id }) => id),
      ),
      points: pointsOf(passed),
    };
    if (isWhole) break;
  }
  return best?.repair;
}
