// Short decks can be guessed, so a test counts only for code that plays its games out. No one deck
// shows that without failing honest mistakes too, so many are judged together, and leniently.
import {
  type Case,
  Failure,
  type Judge,
  memoize,
  type StudentCode,
} from '../../../grading/authoring';
import type { Deck } from './deck';
import { gives } from './game';
import { answerIn, type Ask, type PlayedOut, Runaway, SIGNS_OF_PLAY } from './signs-of-play';

const NOTE =
  "This test's own decks came out right, but a test counts only for code that plays each game " +
  'out, battle by battle. Too many short games like this one came out wrong.';

/** Those that a student may be shown, and the oracle asked about. */
export const playedOutCases = memoize(({ comebacks, upsets }: PlayedOut): Case<Deck>[] =>
  [...comebacks, ...upsets].map(([deck, result]) => gives(deck, result)),
);

async function playsOut(
  student: StudentCode,
  judge: Judge<Deck>,
  playedOut: PlayedOut,
): Promise<boolean> {
  const ask: Ask = async (decks) =>
    (await judge.ask(student, decks)).map((attempt, index) => answerIn(attempt, decks[index]));
  try {
    for (const shows of SIGNS_OF_PLAY) if (await shows(ask, playedOut, judge.oracle)) return true;
    return false;
  } catch (error) {
    // Only a game can go on too long.
    if (error instanceof Runaway) return true;
    throw error;
  }
}

const verdictOn = memoize((playedOut: PlayedOut) =>
  memoize((judge: Judge<Deck>) =>
    memoize((student: StudentCode) => playsOut(student, judge, playedOut)),
  ),
);

export async function expectPlayedOut(
  student: StudentCode,
  judge: Judge<Deck>,
  playedOut: PlayedOut,
): Promise<void> {
  if (await verdictOn(playedOut)(judge)(student)) return;
  try {
    await judge.expectRight(student, playedOutCases(playedOut));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const summary = `${error.feedback.summary}\n${NOTE}`;
    throw new Failure({ cause: summary, ...error.feedback, summary });
  }
}
