// Leaving wrong tests out tells a file the right answers for nothing, so one could assert them all.
// Such a file has no preference for the correct implementation: on a wrong one, about as many of its
// left-out tests start to pass as counted ones start to fail. A few honest slips can look like that
// too, so there must also be a sign that no slip gives.
import type { Reply } from '../../sandbox/protocol';
import { memoize } from '../../support/memoize';
import type { Implementation, OwnTest } from '../student-code';
import type { RecordedRun } from './recorded-run';
import {
  contradictions,
  FEW_TESTS,
  manyGuesses,
  pooledGuesses,
  rangeOfGuesses,
  type Swing,
} from './signs-of-guessing';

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
    const sign = contradictions(swings, whole);
    if (sign) return sign;
  }
  // Expectations that all suit one wrong implementation come from one misreading of the rules.
  const isMisreading = ({ mended, broken }: Swing): boolean =>
    broken.length === 0 &&
    mended.length > FEW_TESTS &&
    mended.length >= 0.9 * among('failed').length;
  const differences = memoize((swing: Swing) => whole.differences(swing.wrong));
  return (
    (swings.some(isMisreading) ? undefined : manyGuesses(swings)) ??
    (await pooledGuesses(swings, whole, differences)) ??
    (await rangeOfGuesses(swings, whole, differences, tests))
  );
}
