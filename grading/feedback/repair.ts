// This repairs a part one slip at a time, and grades each repaired program like any other.
import { composed, type Edit, showPlaces } from '../inspect/edit';
import type { Inspection } from '../inspect/inspection';
import { isTrap } from '../inspect/likelihood';
import type { Outcomes, Repair } from '../results/outcome';
import { MAX_REPAIRS } from '../results/repair';
import type { ChangedPlace, Location } from '../results/result';
import { addPoints } from '../results/rubric';
import type { Code } from '../run/code';
import { isPastDeadline } from '../run/limits';
import type { RecordedTest } from '../run/recording';
import { runTests } from '../run/run-tests';
import { isSure } from './edit-search';
import { type Evidence, gather, inspectionOf } from './evidence';
import { investigate, type Investigation } from './investigation';
import { type Candidate, isConvincing, isFlawless } from './scorer';
import { locationOfEdit } from './trials';

/**
 * An edited guess can earn about half, so a program whose answers were edited has to earn more than
 * that.
 */
const LEAST_SHARE = 0.65;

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
  if (candidates.some(isFlawless)) return candidates.filter(isFlawless);
  // A trap is likelier to be a real slip than an edit that happens to mend as much.
  const best =
    candidates.find(({ edit }) => isSure(edit)) ??
    candidates.find((each) => isTrap(each.edit) || isConvincing(each));
  return best ? [best] : [];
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
    // A second try of a runaway takes seconds, so it is only for code that is right wherever it
    // ends.
    const quick = await graded(true);
    const { code, outcomes } = isOnlyStopped(quick.outcomes) ? await graded(false) : quick;
    const passed = tests.filter(({ id }) => outcomes[id]?.status === 'passed');
    if (!best || pointsOf(passed) > pointsOf(best.passed))
      best = { edit, places: inspection.changedPlaces(edit), code, outcomes, passed };
    if (passed.length === tests.length) break;
  }
  return best;
}

/** This says where a line stood in the student's own file, before these steps moved it. */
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

export interface RepairSearch {
  /** Each of these mends the slips of the one before, and more. */
  repairs: Repair[];
  wasCutShort: boolean;
  /** No repair of this many slips was looked for, since it could not have raised the score. */
  untriedSlips?: number;
}

/**
 * No repair lifts a guess. Where the part has no cap to tell a guess by, a repair that chooses
 * answers has to leave a program that is mostly right.
 */
function counts(steps: Step[], evidence: Evidence, tests: RecordedTest[]): boolean {
  const { code, passed } = steps.at(-1)!;
  if (passed.length === tests.length) return true;
  if (passed.length === 0) return false;
  if (evidence.part.cap) return !evidence.part.cap(code, evidence);
  if (steps.every(({ edit }) => edit.onlyMakesItRun || isSure(edit))) return true;
  // A table of the visible answers earns nothing on hidden tests, so those decide where there are
  // any.
  const hidden = tests.filter(({ visibility }) => visibility === 'hidden');
  const deciding = hidden.length > 0 ? hidden : tests;
  const share = pointsOf(deciding.filter((test) => passed.includes(test))) / pointsOf(deciding);
  return share >= LEAST_SHARE;
}

async function investigateAfter(
  { code, outcomes }: Step,
  before: Evidence,
  tests: RecordedTest[],
): Promise<Investigation | undefined> {
  const given = {
    ...before,
    code,
    inspection: inspectionOf(code, before.part),
    unusable: undefined,
  };
  const visible = tests.filter(({ visibility }) => visibility === 'visible');
  const evidence =
    gather({ ...given, visibility: 'visible' }, visible, outcomes) ??
    gather({ ...given, visibility: 'hidden' }, tests, outcomes);
  return evidence && investigate(evidence, true);
}

/** `couldRaise` says whether a repair of so many slips could beat the ones that have been found. */
export async function findRepairs(
  first: Investigation | undefined,
  tests: RecordedTest[],
  couldRaise: (slips: number, found: Repair[]) => boolean,
): Promise<RepairSearch> {
  const [steps, repairs]: [Step[], Repair[]] = [[], []];
  let wasCutShort = false;
  let found = first?.search.isPartial ? await investigate(first.evidence, true) : first;
  while (found) {
    const { evidence, search } = found;
    const step = await bestStep(found, tests);
    wasCutShort ||= search.wasCutShort || evidence.inspection.wasCutShort || isPastDeadline();
    if (!step) break;
    steps.push(step);
    if (counts(steps, evidence, tests)) repairs.push(repairOf(steps, first!.evidence.code));
    if (step.passed.length === tests.length) return { repairs, wasCutShort: false };
    if (steps.length === MAX_REPAIRS) break;
    if (!couldRaise(steps.length + 1, repairs))
      return { repairs, wasCutShort, untriedSlips: steps.length + 1 };
    found = await investigateAfter(step, evidence, tests);
  }
  return { repairs, wasCutShort };
}
