// Each sign gives its evidence in words for staff, or nothing.
import { groupBy } from '../../support/group-by';
import type { Implementation, OwnTest } from '../student-code';
import type { RecordedRun } from './recorded-run';

/** More left-out tests than this are not a few slips. */
export const FEW_TESTS = 9;
/** Two tests that want different answers for one input are a slip on this many inputs. */
const FEW_CONTRADICTIONS = 2;
/** A slip is about the last calls that its test made. */
const CALLS_OF_A_SLIP = 4;

/** How a file's verdicts on one wrong implementation differ from those on the correct one. */
export interface Swing {
  wrong: Implementation;
  mended: number[];
  broken: number[];
}

/** The recorded calls that a swing's implementation answers differently. */
type Differences = (swing: Swing) => Promise<Set<number>>;

const isUndecided = ({ mended, broken }: Swing): boolean =>
  mended.length > 0 && broken.length <= 1.5 * mended.length + 0.5;

export function contradictions(swings: Swing[], whole: RecordedRun): string | undefined {
  const inputOf = (test: number): string | undefined =>
    JSON.stringify(whole.lastCallOf(test)?.argument);
  const inputs = swings.flatMap(({ mended, broken }) => {
    const others = new Set(mended.length > 0 ? broken.map(inputOf) : []);
    return mended.map(inputOf).filter((input) => input !== undefined && others.has(input));
  });
  if (new Set(inputs).size <= FEW_CONTRADICTIONS) return undefined;
  return `For at least ${new Set(inputs).size} inputs it has tests that expect different answers.`;
}

export function manyGuesses(swings: Swing[]): string | undefined {
  const noticed = swings.filter(({ mended, broken }) => mended.length + broken.length > 0).length;
  const enough = Math.max(Math.min(swings.length / 3, 0.75 * noticed), 3);
  const undecided = swings.filter(isUndecided).length;
  const guesses = new Set(swings.flatMap(({ mended }) => mended)).size;
  if (guesses <= FEW_TESTS || undecided < enough) return undefined;
  return `${undecided} wrong implementations pass about as many of its tests as the correct one does.`;
}

/** Whether some one call is answered differently by all of these. */
async function shareACall(swings: Swing[], differences: Differences): Promise<boolean> {
  const [first, ...others] = await Promise.all(swings.map(differences));
  return [...first].some((call) => others.every((differing) => differing.has(call)));
}

/** Such as on a checksum: a left-out test then swings for reasons that no one input accounts for. */
export async function pooledGuesses(
  swings: Swing[],
  whole: RecordedRun,
  differences: Differences,
): Promise<string | undefined> {
  const enough = Math.max(swings.length / 4, 3);
  const undecided = swings.filter(isUndecided);
  if (undecided.length < enough) return undefined;

  const pooled = new Set<Swing>();
  for (const test of new Set(undecided.flatMap(({ mended }) => mended))) {
    const mending = undecided.filter(({ mended }) => mended.includes(test));
    // The call of a slip may have been made outside its test, in a hook or a describe block.
    if (await shareACall(mending, differences)) continue;
    const lastCalls = whole.callsOf(test).slice(-CALLS_OF_A_SLIP);
    for (const swing of mending) {
      const differing = await differences(swing);
      if (!lastCalls.some((call) => differing.has(call))) pooled.add(swing);
    }
  }
  if (pooled.size < enough) return undefined;
  return `Tests that fail on the correct implementation pass on ${pooled.size} wrong ones, and depend on many answers at once, as on a checksum.`;
}

/** A loop over bounds for a checksum has few left-out tests that ever pass, but they look alike. */
export async function rangeOfGuesses(
  swings: Swing[],
  whole: RecordedRun,
  differences: Differences,
  tests: OwnTest[],
): Promise<string | undefined> {
  const callsOf = (test: number): string =>
    `${whole.callsOf(test).length} ${JSON.stringify(whole.lastCallOf(test))}`;
  const failed = [...tests.keys()].filter((test) => tests[test].status === 'failed');
  const loops = groupBy(failed, (test) => `${tests[test].location?.line} ${callsOf(test)}`);
  const repeated = [...loops.values()].filter(({ length }) => length > FEW_CONTRADICTIONS);
  const alike = new Set(repeated.map(([test]) => callsOf(test)));
  for (const test of new Set(swings.flatMap(({ broken }) => broken))) {
    if (!alike.has(callsOf(test))) continue;
    const breaking = swings.filter(({ broken }) => broken.includes(test));
    if (breaking.length < swings.length / 3 || (await shareACall(breaking, differences))) continue;
    return 'One line makes many tests of the same answers, as of a checksum, and only some of them hold.';
  }
  return undefined;
}
