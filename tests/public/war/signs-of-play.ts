// Four ways in which answers can show that a game was played. Any one is enough.
import { type Attempt, type Oracle, THROWS } from '../../../grading/authoring';
import type { Deck } from './deck';
import { A_WINS, B_WINS, DRAW, showResult, WAR } from './game';

export type Answered = [deck: Deck, result: number];

export interface PlayedOut {
  /** Games with no tie, whose winner looks like the loser. Battles alone get these right. */
  comebacks: Answered[];
  /** Games in which a late tie, or no end, robs the favourite: the holder of the best card. */
  upsets: [...Answered, favourite: number][];
  /** Games of wars in which no card is played twice, so it does not matter where the spoils go. */
  wars: Answered[];
  /** Decks of the values from 2 up, with all the lower ones dealt to A. */
  ladders: Deck[];
}

export class Runaway extends Error {}

/** The code's answers in words. Throws a `Runaway` if it has to be stopped. */
export type Ask = (decks: Deck[]) => Promise<string[]>;

type Sign = (ask: Ask, playedOut: PlayedOut, oracle: Oracle<Deck>) => Promise<boolean>;

const GOES_ON_TOO_LONG = ['steps', 'recursion', 'time', 'memory'];
const UPSETS_NEEDED = 2;
const FIRST_UPSETS = 3;
const DEPARTURES_FOR_A_FIT = 3;

export function answerIn({ value, problem }: Attempt, deck: Deck): string {
  if (problem && GOES_ON_TOO_LONG.includes(problem.kind)) throw new Runaway();
  return problem ? THROWS : WAR.read(value, deck);
}

/** How often the answer is not the last number of a game's entry. */
async function departures(ask: Ask, games: [Deck, ...number[]][]): Promise<number> {
  const answers = await ask(games.map(([deck]) => deck));
  return games.filter((game, index) => answers[index] !== showResult(game.at(-1))).length;
}

/** An upset need not come out right: code with no wars yet still notices the tie. */
const playsCardsAgain: Sign = async (ask, { comebacks, upsets }) =>
  (await departures(ask, comebacks)) === 0 &&
  ((await departures(ask, upsets.slice(0, FIRST_UPSETS))) >= UPSETS_NEEDED ||
    (await departures(ask, upsets)) >= UPSETS_NEEDED);

/** One player's wins will do, with the draws: a slip often touches just one pile. */
const fightsWars: Sign = async (ask, { wars }) => {
  const without = (side: number): Answered[] => wars.filter(([, result]) => result !== side);
  // Anything can hang on a tie that is in plain sight, so here that shows nothing.
  const isRightOn = (games: Answered[]): Promise<boolean> =>
    departures(ask, games).then(
      (wrong) => wrong === 0,
      (error) => (error instanceof Runaway ? false : Promise.reject(error)),
    );
  return (await isRightOn(without(A_WINS))) || isRightOn(without(B_WINS));
};

/** Known mistakes make a game too, unless they leave it much like a guess at the best card. */
const fitsKnownMistakes: Sign = async (ask, { comebacks, upsets }, oracle) => {
  const games = [...comebacks, ...upsets];
  const answers = await ask(games.map(([deck]) => deck));
  const fits = (_: unknown, suspect: number): boolean =>
    games.every(([deck], index) => oracle.answer(suspect, deck) === answers[index]);
  return (await departures(ask, games)) >= DEPARTURES_FOR_A_FIT && oracle.suspects().some(fits);
};

/** Each deck is the one before, with a card of A's exchanged for B's next higher one. */
function rungsOf(deck: Deck): Deck[] {
  const next = deck.find((card, index) => index % 2 === 0 && deck.indexOf(card + 1) % 2 === 1);
  if (next === undefined) return [deck];
  const exchange = (card: number): number =>
    card + Number(card === next) - Number(card === next + 1);
  return [deck, ...rungsOf(deck.map(exchange))];
}

/** As a hand gets stronger a guess moves one way. Play, right or wrong, meets draws between wins. */
const drawsBetweenWins: Sign = async (ask, { ladders }) => {
  for (const ladder of ladders) {
    const answers = await ask(rungsOf(ladder));
    const isBetween = (win: string, at: number): boolean =>
      answers.slice(0, at).includes(win) && answers.includes(win, at);
    const wins = [A_WINS, B_WINS].map(showResult);
    const isSign = (answer: string, at: number): boolean =>
      answer === showResult(DRAW) && wins.some((win) => isBetween(win, at));
    if (answers.some(isSign)) return true;
  }
  return false;
};

export const SIGNS_OF_PLAY = [playsCardsAgain, fightsWars, drawsBetweenWins, fitsKnownMistakes];
