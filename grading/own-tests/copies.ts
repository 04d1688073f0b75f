// With `copiedTestsCount: false`, what only the handout's examples catch earns at most half.
import type { Cap } from '../results/outcome';
import { isStop, type Message } from '../sandbox/remote/message';
import { type KeyedCall, keyedCallsIn, type KeyedResult, keysBySession } from './call-keys';
import { type Examples, shapeOf } from './examples';
import { LOADING } from './file-run';
import type { Implementation, Responder } from './implementation';
import { nameOf } from './notes';
import type { OwnTest, TestFile } from './test-file';

export const COPIES_KEEP = 1 / 2;
/** There are few ways to order a list as short as this, so anyone may hit on the handout's. */
const SHORT_LIST = 4;

export const COPY_RULE =
  "The examples in the handout's tests earn at most half of this part, " +
  'even if you change their numbers in a way that keeps their order.';

export interface Caught {
  wrong: Implementation;
  /** The wrong program is worth this share of the part's points. */
  share: number;
  by: OwnTest;
}

type IsCopy = (call: KeyedCall, result: KeyedResult) => boolean;

function idsIn(message: string): string[] {
  try {
    return (JSON.parse(message) as Message).objects?.map(([id]) => id) ?? [];
  } catch {
    // At home, code that replaces built-ins can garble its answers.
    return [];
  }
}

/**
 * Copied calls get the correct program's answer, so that only the other calls can catch the wrong
 * one. Such an answer can hold objects that the wrong program never made, such as an exception, and
 * the correct program answers for those too.
 */
function rightOnCopies(
  wrong: Implementation,
  correct: Implementation,
  isCopy: IsCopy,
): Implementation {
  return (limits) => {
    const keysOf = keysBySession();
    const [wrongs, corrects] = [wrong(limits), correct(limits)];
    const borrowed = new Map<number, string[]>();
    const answer: Responder['answer'] = (requests) => {
      const given = wrongs.answer(requests);
      return corrects.answer(requests.slice(0, given.length)).map((right, index) => {
        const { session, message } = requests[index];
        const [call, result] = [
          keysOf(session).request(message),
          keysOf(session).answer(right.message),
        ];
        const ids = borrowed.get(session) ?? [];
        const usesBorrowed = ids.some((id) => message.includes(JSON.stringify(['ref', id])));
        const other = given[index];
        if (isStop(other.message) || !(usesBorrowed || isCopy(call, result))) return other;
        if (right.message !== other.message) {
          const made = new Set(idsIn(other.message));
          borrowed.set(session, [...ids, ...idsIn(right.message).filter((id) => !made.has(id))]);
        }
        return right;
      });
    };
    // The keys of later calls depend on these answers, so they have to be asked for after all.
    return { answer, catchUp: (requests) => void (requests.length > 0 && answer(requests)) };
  };
}

/** This finds what only copies catch. It gives up as soon as that is clearly within the limit. */
function caughtByCopies(
  file: TestFile,
  caught: Caught[],
  isCopy: IsCopy,
  limit: number,
): Caught[] | undefined {
  const copies = keyedCallsIn(file.recorded.run).filter((each) => isCopy(each, each));
  const copying = new Set(copies.map(({ test }) => test));
  let suspects = caught.filter(({ by }) => copying.has(by.position) || copying.has(LOADING));
  for (const each of suspects) {
    if (shareOf(suspects) <= limit) break;
    const { caughtBy, ranOutOfTime } = file.tryOn(
      rightOnCopies(each.wrong, file.subject.correct[0], isCopy),
    );
    if (caughtBy || ranOutOfTime) suspects = suspects.filter((other) => other !== each);
  }
  return shareOf(suspects) <= limit ? undefined : suspects;
}

/** The sum is rounded, so that shares which make exactly a half are not found to be above it. */
const shareOf = (caught: Caught[]): number =>
  Number(caught.reduce((sum, { share }) => sum + share, 0).toFixed(9));

/** `examples` is asked for only if the rule could apply. */
export function capOnCopies(
  file: TestFile,
  caught: Caught[],
  examples: () => Examples,
): Cap | undefined {
  if (shareOf(caught) <= COPIES_KEEP) return undefined;
  const { shapes, answers } = examples();
  const isExample: IsCopy = (call, result) => shapeOf(call, result) in shapes;
  const copied = caughtByCopies(file, caught, isExample, COPIES_KEEP);
  if (!copied) return undefined;

  // A file that earns more by short lists that the student chose keeps that.
  const isUnlikelyChance: IsCopy = (call, result) =>
    isExample(call, result) && (call.key in answers || call.longestList > SHORT_LIST);
  const surelyCopied = caughtByCopies(file, copied, isUnlikelyChance, 0);
  if (!surelyCopied) return undefined;
  const lost = Math.min(shareOf(copied) - COPIES_KEEP, shareOf(surelyCopied));
  const name = nameOf(file, surelyCopied.at(-1)!.by);
  return {
    share: shareOf(caught) - lost,
    reason: `${COPY_RULE} Your test ${name} uses such an example. Work out inputs of your own.`,
  };
}
