// Short decks can be guessed, so a test counts only for code that plays its games out. No one deck
// shows that without failing honest mistakes too, so these are judged together, and leniently.
import {
  type Attempt,
  type Case,
  Failure,
  type Judge,
  memoize,
  type StudentCode,
  THROWS,
} from '../../../grading/authoring';
import type { Deck } from './deck';
import type { Answered } from './found';
import { gives, showResult, WAR } from './game';

export interface PlayedOut {
  /** Games with no tie, whose winner looks like the loser. Battles alone get these right. */
  comebacks: Answered[];
  /** Games in which a late tie, or no end, robs the favourite: the holder of the best card. */
  upsets: [...Answered, favourite: number][];
}

const COMEBACKS_EXCUSED = 2;
const UPSETS_NEEDED = 2;
const FIRST_UPSETS = 3;

const NOTE =
  "This test's own decks came out right, but a test counts only for code that plays each game " +
  'out, battle by battle. Too many short games like this one came out wrong.';

export const playedOutCases = memoize(({ comebacks, upsets }: PlayedOut): Case<Deck>[] =>
  [...comebacks, ...upsets].map(([deck, result]) => gives(deck, result)),
);

const answerOf = ({ value, problem }: Attempt, deck: Deck): string =>
  problem ? THROWS : WAR.read(value, deck);

async function playsOut(
  student: StudentCode,
  judge: Judge<Deck>,
  playedOut: PlayedOut,
): Promise<boolean> {
  const { comebacks, upsets } = playedOut;
  const decks = playedOutCases(playedOut).map(({ probe }) => probe);
  const favourites = [...comebacks, ...upsets].map((each) => showResult(each.at(-1)));
  let answers: string[] = [];
  const departures = (from: number, to = Infinity): number =>
    answers.slice(from, to).filter((answer, index) => answer !== favourites[from + index]).length;

  // Most code has shown enough after the first few upsets.
  for (const count of [comebacks.length + FIRST_UPSETS, decks.length]) {
    const attempts = await judge.ask(student, decks.slice(0, count));
    // Only a game can go on too long.
    if (attempts.some(({ problem }) => problem && problem.kind !== 'threw')) return true;
    answers = attempts.map((attempt, index) => answerOf(attempt, decks[index]));
    // An upset need not come out right: code with no wars yet still notices the tie.
    const hasNoticed = departures(comebacks.length) >= UPSETS_NEEDED;
    if (hasNoticed && departures(0, comebacks.length) <= COMEBACKS_EXCUSED) return true;
  }
  // Known mistakes make a game too, unless they leave it much like a guess at the best card.
  const { oracle } = judge;
  const fits = (_: unknown, suspect: number): boolean =>
    decks.every((deck, index) => oracle.answer(suspect, deck) === answers[index]);
  return departures(0) > COMEBACKS_EXCUSED && oracle.suspects().some(fits);
}

export async function expectPlayedOut(
  student: StudentCode,
  judge: Judge<Deck>,
  playedOut: PlayedOut,
): Promise<void> {
  if (await verdicts(playedOut)(judge)(student)) return;
  try {
    await judge.expectRight(student, playedOutCases(playedOut));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const summary = `${error.feedback.summary}\n${NOTE}`;
    throw new Failure({ cause: summary, ...error.feedback, summary });
  }
}

const verdicts = memoize((playedOut: PlayedOut) =>
  memoize((judge: Judge<Deck>) =>
    memoize((student: StudentCode) => playsOut(student, judge, playedOut)),
  ),
);
