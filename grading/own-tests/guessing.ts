// A wrong test costs nothing, so a file could assert every possible answer. Such a file has no
// preference for correct code: on a wrong program, some of its left-out tests start to pass.
import type { Cap } from '../results/outcome';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import { keyedCallsIn } from './call-keys';
import type { Exchange } from './file-run';
import type { Implementation } from './implementation';
import type { OwnTest, TestFile } from './test-file';

export const GUESSES_KEEP = 1 / 3;
/**
 * Honest slips stay below these numbers of wrong tests, and of inputs with two expected results.
 */
const MANY = { wrongTests: 10, contradictions: 3 };
/** A slip is about the last few messages that its test sent. */
const MESSAGES_OF_A_SLIP = 12;
const PROGRAMS_FOR_SLIPS = 5;

/** Students are told the signs of guessing in these words. Each completes "A file guesses if…". */
export const SIGNS = {
  contradictions: 'it expects different results for the same input, on three or more inputs',
  manyWrong:
    'ten or more of its tests are wrong, and wrong programs pass about as many of its tests as a correct one',
  checksum: 'it combines many results into one value, and tries several answers for that value',
};

/** A change is how the verdicts on one wrong program differ from those on the correct one. */
interface Change {
  wrong: Implementation;
  nowPassing: OwnTest[];
  nowFailing: OwnTest[];
}

const isAboutEven = ({ nowPassing, nowFailing }: Change): boolean =>
  nowPassing.length > 0 && nowFailing.length <= 1.5 * nowPassing.length + 0.5;

class GuessSearch {
  readonly changes: Change[] = [];
  private readonly differencesOf = memoize(
    ({ wrong }: Change) => new Set(this.file.recorded.differencesOf(wrong)),
  );
  private readonly calls;

  constructor(private readonly file: TestFile) {
    this.calls = groupBy(keyedCallsIn(file.recorded.run), ({ test }) => test);
  }

  add(wrong: Implementation): void {
    const { file } = this;
    const run = file.recorded.on(wrong);
    const hasEnded = (test: OwnTest, isFaulty: boolean): boolean => {
      const ending = file.endingIn(run, test);
      return !!ending && !!ending.fault === isFaulty;
    };
    this.changes.push({
      wrong,
      nowPassing: file.leftOut.filter((test) => hasEnded(test, false)),
      nowFailing: file.counted.filter((test) => hasEnded(test, true)),
    });
  }

  hasContradictions(): boolean {
    const inputOf = ({ position }: OwnTest): string | undefined =>
      this.calls.get(position)?.at(-1)!.key;
    const inputs = this.changes.flatMap(({ nowPassing, nowFailing }) => {
      const others = new Set(nowFailing.map(inputOf));
      return nowPassing.map(inputOf).filter((input) => input !== undefined && others.has(input));
    });
    return new Set(inputs).size >= MANY.contradictions;
  }

  hasManyWrongTests(): boolean {
    const { changes, file } = this;
    // Expectations that all suit one wrong program come from one misreading of the rules.
    const failed = file.leftOut.filter(({ status }) => status === 'failed').length;
    const isMisreading = ({ nowPassing, nowFailing }: Change): boolean =>
      nowFailing.length === 0 && nowPassing.length >= Math.max(MANY.wrongTests, 0.9 * failed);
    const noticed = changes.filter((each) => each.nowPassing.length + each.nowFailing.length > 0);
    const enough = Math.max(Math.min(changes.length / 3, 0.75 * noticed.length), 3);
    return (
      new Set(changes.flatMap(({ nowPassing }) => nowPassing)).size >= MANY.wrongTests &&
      changes.filter(isAboutEven).length >= enough &&
      !changes.some(isMisreading)
    );
  }

  /**
   * A left-out test starts to pass on many wrong programs, for reasons that no one call accounts
   * for.
   */
  hasWrongChecksum(): boolean {
    const enough = Math.max(this.changes.length / 4, 3);
    const even = this.changes.filter(isAboutEven);
    if (even.length < enough) return false;
    const unexplained = [...new Set(even.flatMap(({ nowPassing }) => nowPassing))].flatMap(
      (test) => {
        const mending = even.filter(({ nowPassing }) => nowPassing.includes(test));
        if (this.shareACall(mending)) return [];
        const last = this.exchangesOf(test).slice(-MESSAGES_OF_A_SLIP);
        return mending.filter(
          (change) => !last.some((each) => this.differencesOf(change).has(each)),
        );
      },
    );
    return new Set(unexplained).size >= enough;
  }

  /**
   * One line makes several wrong tests of the same calls, beside a right one that no one call
   * decides.
   */
  hasRangeOfChecksums(): boolean {
    const { changes, file } = this;
    const callsOf = ({ position }: OwnTest): string => {
      const calls = this.calls.get(position) ?? [];
      return `${calls.length} ${calls.at(-1)?.key}`;
    };
    const lineOf = ({ ending }: OwnTest): unknown =>
      file.program.locate(`${ending?.fault?.stack}`)?.line;
    const failed = file.leftOut.filter(({ status }) => status === 'failed');
    const loops = [...groupBy(failed, (test) => `${lineOf(test)} ${callsOf(test)}`).values()];
    const repeated = new Set(
      loops.filter(({ length }) => length >= 3).map(([test]) => callsOf(test)),
    );
    return file.counted.some((test) => {
      if (!repeated.has(callsOf(test))) return false;
      const failing = changes.filter(({ nowFailing }) => nowFailing.includes(test));
      return failing.length >= changes.length / 3 && !this.shareACall(failing);
    });
  }

  private exchangesOf({ position }: OwnTest): Exchange[] {
    return this.file.recorded.run.exchanges.filter(({ test }) => test === position);
  }

  /** Programs share a call if they all answer it wrongly, which would explain a slip. */
  private shareACall(changes: Change[]): boolean {
    const [first, ...others] = changes.map(this.differencesOf);
    return [...first].some((call) => others.every((differing) => differing.has(call)));
  }
}

function signIn(file: TestFile, wrongs: Implementation[]): string | undefined {
  const search = new GuessSearch(file);
  for (const wrong of wrongs) {
    if (file.isOutOfTime) break;
    search.add(wrong);
    if (search.hasContradictions()) return SIGNS.contradictions;
  }
  if (search.changes.length === 0) return undefined;
  if (search.hasManyWrongTests()) return SIGNS.manyWrong;
  return search.hasWrongChecksum() || search.hasRangeOfChecksums() ? SIGNS.checksum : undefined;
}

/**
 * One or two wrong tests can be a guess only at a combined value, and then they pass on most of the
 * programs that the file catches. A few of those are enough to show that they are ordinary slips.
 */
function hasOnlySlips(file: TestFile, caught: Implementation[]): boolean {
  if (file.leftOut.length >= MANY.contradictions) return false;
  const search = new GuessSearch(file);
  const spacing = Math.ceil(caught.length / PROGRAMS_FOR_SLIPS);
  caught.filter((_, index) => index % spacing === 0).forEach((wrong) => search.add(wrong));
  return search.changes.every(({ nowPassing }) => nowPassing.length === 0);
}

/** `caught` are those of the wrong programs that the file catches. */
export function capOnGuesses(
  file: TestFile,
  wrongs: Implementation[],
  caught: Implementation[],
): Cap | undefined {
  if (file.leftOut.length === 0 || hasOnlySlips(file, caught)) return undefined;
  const sign = signIn(file, wrongs);
  if (!sign) return undefined;
  const reason =
    `${file.subject.file} seems to guess, because ${sign}. Such a file earns at most a third of this part. ` +
    'Work out each result, and remove the tests that are wrong.';
  return { share: GUESSES_KEEP, reason };
}
