// Leaving wrong tests out tells a file the right answers for nothing, so one could assert them all.
// Such a file has no preference for the correct implementation: on a wrong one, about as many of its
// left-out tests start to pass as counted ones start to fail. A few honest slips can look like that
// too, so there must also be a sign that no slip gives.
import type { Reply } from '../../sandbox/protocol';
import type { Implementation, OwnTest } from '../student-code';
import type { RecordedRun } from './recorded-run';

/** More left-out tests than this are not a few slips. */
const FEW_TESTS = 9;
/** Two tests that want different answers for one input are a slip on this many inputs. */
const FEW_CONTRADICTIONS = 2;
/** A slip is about the last calls that its test made. */
const CALLS_OF_A_SLIP = 4;

/** How a file's verdicts on one wrong implementation differ from those on the correct one. */
interface Swing {
  wrong: Implementation;
  mended: number[];
  broken: number[];
}

const isUndecided = ({ mended, broken }: Swing): boolean =>
  mended.length > 0 && broken.length <= 1.5 * mended.length + 0.5;

/** The evidence, in words for staff, if the file guesses. */
export async function findGuessing(
  tests: OwnTest[],
  whole: RecordedRun,
  wrongs: Implementation[],
  hasTime: () => boolean,
): Promise<string | undefined> {
  const among = (...statuses: OwnTest['status'][]): number[] =>
    [...tests.keys()].filter((index) => statuses.includes(tests[index].status));
  const [counted, leftOut] = [among('passed'), among('failed', 'refused')];
  if (counted.length === 0 || leftOut.length === 0) return undefined;

  const swings: Swing[] = [];
  for (const wrong of wrongs) {
    if (!hasTime()) break;
    const replies: (Reply | undefined)[] = (await whole.repeatOn(wrong)).slice(1);
    const mended = leftOut.filter((index) => replies[index]?.value && !replies[index].fault);
    swings.push({ wrong, mended, broken: counted.filter((index) => replies[index]?.fault) });
    const sign = contradictions(swings, whole) ?? manyGuesses(swings, wrongs.length / 3);
    if (sign) return sign;
  }
  const noticed = swings.filter(({ mended, broken }) => mended.length + broken.length > 0);
  return (
    manyGuesses(swings, Math.max(0.75 * noticed.length, 3)) ??
    (await pooledGuesses(swings, whole, Math.max(swings.length / 4, 3)))
  );
}

function contradictions(swings: Swing[], whole: RecordedRun): string | undefined {
  const inputOf = (test: number): string | undefined =>
    JSON.stringify(whole.lastCallOf(test)?.argument);
  const inputs = swings.flatMap(({ mended, broken }) => {
    const others = new Set(mended.length > 0 ? broken.map(inputOf) : []);
    return mended.map(inputOf).filter((input) => input !== undefined && others.has(input));
  });
  if (new Set(inputs).size <= FEW_CONTRADICTIONS) return undefined;
  return `For at least ${new Set(inputs).size} inputs it has tests that expect different answers.`;
}

function manyGuesses(swings: Swing[], enough: number): string | undefined {
  const undecided = swings.filter(isUndecided).length;
  const guesses = new Set(swings.flatMap(({ mended }) => mended)).size;
  if (guesses <= FEW_TESTS || undecided < enough) return undefined;
  return `At least ${undecided} wrong implementations pass about as many of its tests as the correct one does.`;
}

/** Such as on a checksum: one test then swings for reasons that no one input accounts for. */
async function pooledGuesses(
  swings: Swing[],
  whole: RecordedRun,
  enough: number,
): Promise<string | undefined> {
  const undecided = swings.filter(isUndecided);
  if (undecided.length < enough) return undefined;
  const differences = new Map<Swing, Set<number>>();
  for (const swing of undecided) differences.set(swing, await whole.differences(swing.wrong));

  const isSlip = (test: number, swing: Swing): boolean => {
    const differing = differences.get(swing)!;
    const own = whole.callsOf(test);
    if (own.slice(-CALLS_OF_A_SLIP).some((call) => differing.has(call))) return true;
    // The call may have been made outside the test, in a hook or a describe block.
    const alike = undecided.filter(({ mended }) => mended.includes(test));
    return [...differing].some((call) => alike.every((each) => differences.get(each)!.has(call)));
  };
  const pooled = undecided.filter((swing) => swing.mended.some((test) => !isSlip(test, swing)));
  if (pooled.length < enough) return undefined;
  return `Tests that fail on the correct implementation pass on ${pooled.length} wrong ones, and depend on many answers at once, as on a checksum.`;
}
