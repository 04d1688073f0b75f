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
  /** Games that the holder of the best card does not win, each with that player. */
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
  const cases = playedOutCases(playedOut);
  const decks = cases.map(({ probe }) => probe);
  let answers: string[] = [];
  // Most code has shown enough after the first few upsets.
  for (const count of [comebacks.length + FIRST_UPSETS, decks.length]) {
    const attempts = await judge.ask(student, decks.slice(0, count));
    // Only a game can go on too long.
    if (attempts.some(({ problem }) => problem && problem.kind !== 'threw')) return true;
    answers = attempts.map((attempt, index) => answerOf(attempt, decks[index]));
    const wrong = comebacks.filter((_, index) => answers[index] !== cases[index].expected);
    // Any way of playing sees that something happens here, even one with no wars yet.
    const noticed = answers
      .slice(comebacks.length)
      .filter((answer, index) => answer !== showResult(upsets[index][2]));
    if (wrong.length <= COMEBACKS_EXCUSED && noticed.length >= UPSETS_NEEDED) return true;
  }
  const { oracle } = judge;
  return oracle.mistakes.some((_, mistake) =>
    decks.every((deck, index) => oracle.answer(mistake, deck) === answers[index]),
  );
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
