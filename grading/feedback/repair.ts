// Repairs a part one slip at a time, and grades each repaired program like any other.
import { composed, type Edit, showPlaces } from '../inspect/edit';
import type { Inspection } from '../inspect/inspection';
import type { Outcomes, Repair } from '../results/outcome';
import { MAX_REPAIRS } from '../results/repair';
import type { ChangedPlace, Location } from '../results/result';
import { addPoints } from '../results/rubric';
import type { Code } from '../run/code';
import type { RecordedTest } from '../run/recording';
import { runTests } from '../run/run-tests';
import type { Candidate } from './edit-search';
import { gather, inspectionOf } from './evidence';
import { investigate, type Investigation } from './investigation';
import { locationOfEdit } from './trials';

const MAX_GRADED = 3;
/** An edited guess can earn about half, so a program whose answers were edited has to earn more than that. */
const LEAST_SHARE = 0.65;
/** Another slip costs a tenth, so no further repair can help a program that earns this share. */
const ENOUGH = 0.9;

interface Step {
  edit: Edit;
  places: ChangedPlace[];
  code: Code;
  outcomes: Outcomes;
  passed: RecordedTest[];
}

const pointsOf = (tests: RecordedTest[]): number => addPoints(tests.map(({ points }) => points));

export function repairBy(edit: Edit, inspection: Inspection, passed: string[]): Repair {
  const edits = inspection.changedPlaces(edit);
  return { location: locationOfEdit(edit), edit: inspection.show(edit), edits, passed };
}

function isOnlyStopped(outcomes: Outcomes): boolean {
  const failures = Object.values(outcomes).flatMap((each) =>
    each?.status === 'failed' ? [each.feedback] : [],
  );
  return (
    failures.length > 0 && failures.every(({ cause, waitsFor }) => cause === 'stopped' || waitsFor)
  );
}

/** Only an edit that may mend everything is worth a rival's grading. */
function finalistsOf({ search: { candidates }, isObstacle }: Investigation): Candidate[] {
  if (isObstacle) return candidates.slice(0, 1);
  const flawless = candidates.filter(({ misses }) => misses === 0);
  if (flawless.length > 0) return flawless.slice(0, MAX_GRADED);
  return candidates.filter(({ mended, broken }) => mended > broken).slice(0, 1);
}

/** The choice goes by the author's points, so that a course can reweight without a new search. */
async function bestStep(found: Investigation, tests: RecordedTest[]): Promise<Step | undefined> {
  const { code: before, inspection, suite, part } = found.evidence;
  let best: Step | undefined;
  for (const { edit } of finalistsOf(found)) {
    const graded = async (hasNoSecondTry: boolean): Promise<Pick<Step, 'code' | 'outcomes'>> => {
      const code = before.edited(inspection.apply(edit), { hasNoSecondTry });
      return { code, outcomes: await runTests(suite, tests, code, part.file, { isBrief: true }) };
    };
    // A second try of a runaway takes seconds, so it is only for code that is right wherever it ends.
    const quick = await graded(true);
    const { code, outcomes } = isOnlyStopped(quick.outcomes) ? await graded(false) : quick;
    const passed = tests.filter(({ id }) => outcomes[id]?.status === 'passed');
    if (!best || pointsOf(passed) > pointsOf(best.passed))
      best = { edit, places: inspection.changedPlaces(edit), code, outcomes, passed };
    if (passed.length === tests.length) break;
  }
  return best;
}

/** Where a line stood in the student's own file, before these steps moved it. */
function asWritten({ file, line }: Location, earlier: Step[]): Location {
  const height = (text: string): number => text.split('\n').length;
  const moveBack = (at: number, { places }: Step): number =>
    places
      .filter((place) => place.file === file)
      .reduce(
        (now, place) =>
          place.line < now
            ? Math.max(place.line, now + height(place.before) - height(place.after))
            : now,
        at,
      );
  return { file, line: earlier.reduceRight(moveBack, line) };
}

function repairOf(steps: Step[], original: Code): Repair {
  const edits = composed(
    original.files,
    steps.map(({ places }) => places),
  );
  const slips = steps.map(({ edit }, index) =>
    asWritten(locationOfEdit(edit), steps.slice(0, index)),
  );
  const passed = steps.at(-1)!.passed.map(({ id }) => id);
  return {
    location: slips[0],
    edit: showPlaces(edits),
    edits,
    passed,
    ...(slips.length > 1 && { slips }),
  };
}

export async function findRepairs(
  first: Investigation | undefined,
  tests: RecordedTest[],
): Promise<{ repairs: Repair[]; wasCutShort: boolean }> {
  // A table of the visible answers earns nothing on hidden tests, so those decide where there are any.
  const hidden = tests.filter(({ visibility }) => visibility === 'hidden');
  const deciding = hidden.length > 0 ? hidden : tests;
  const [steps, repairs]: [Step[], Repair[]] = [[], []];
  let wasCutShort = false;
  for (let found = first; found;) {
    const { evidence } = found;
    const step = await bestStep(found, tests);
    wasCutShort ||= found.search.wasCutShort || evidence.inspection.wasCutShort;
    if (!step) break;
    steps.push(step);

    const { code, outcomes, passed } = step;
    const isWhole = passed.length === tests.length;
    const share = pointsOf(deciding.filter((test) => passed.includes(test))) / pointsOf(deciding);
    const mayCount = share >= LEAST_SHARE || steps.every(({ edit }) => edit.onlyMakesItRun);
    if (passed.length > 0 && mayCount && (isWhole || !evidence.part.cap?.(code, evidence))) {
      repairs.push(repairOf(steps, first!.evidence.code));
      if (pointsOf(passed) >= ENOUGH * pointsOf(tests))
        return { repairs, wasCutShort: wasCutShort && !isWhole };
    }
    if (steps.length === MAX_REPAIRS) break;
    const given = {
      ...evidence,
      code,
      inspection: inspectionOf(code, evidence.part),
      unusable: undefined,
    };
    const visible = tests.filter(({ visibility }) => visibility === 'visible');
    const next =
      gather({ ...given, visibility: 'visible' }, visible, outcomes) ??
      gather({ ...given, visibility: 'hidden' }, tests, outcomes);
    found = next && (await investigate(next));
  }
  return { repairs, wasCutShort };
}
