// The rule against guessing in Part 2. Short decks can be guessed, so a program that plays no game keeps
// only a small share of the part. Either right answers or the battles that it fights can show a game.
import { type Cap, type Code, type Context, inspectionOf, type Notes } from '../../grading/authoring';
import type { Deck } from './deck';
import { findWinnerOn } from './find-winner';

/** Sets of decks with their results, on which no glance at the cards does well. */
export type TellingGames = [deck: Deck, result: number][][];

const NO_GAME: Cap = {
  share: 0.15,
  reason:
    'A program that plays no game keeps at most 15% of Part 2. Yours was not seen to fight battles ' +
    'in which won cards are played again, and it gets too many games wrong that a guess cannot foretell.',
};

const MOST_WRONG_IN_A_SET = 2;

/** The cards all differ, and are too large to be taken for counts. Each player wins some battles. */
const LOWEST_WATCHED = 5000;
const WATCHED_DECKS = [
  [5410, 5270, 5130, 5720, 5860, 5340, 5090, 5550],
  [5270, 5720, 5860, 5410, 5130, 5550, 5630, 5090, 5340, 5480, 5910, 5200],
];
const BATTLES_WATCHED = 14;
const MOST_PLACES = 8;

type Battle = [left: number, right: number];

function answersWell(code: Code, games: TellingGames[number]): boolean {
  let wrong = 0;
  return games.every(
    ([deck, result]) => findWinnerOn(code, deck).value === result || ++wrong <= MOST_WRONG_IN_A_SET,
  );
}

/**
 * Whether these comparisons are battles: cards come back, and only to a side that could have won them.
 * That holds however the cards are dealt, drawn and put back, and it fails for a search or a sort.
 */
function areBattles(battles: Battle[], beats: (one: number, other: number) => boolean): boolean {
  const first = new Map<number, { at: number; side: number; winner: number }>();
  const lastWin = [-1, -1];
  const replays: { isTaken: boolean; isWinners: boolean }[] = [];
  for (const [at, cards] of battles.entries()) {
    const winner = beats(...cards) ? 0 : 1;
    for (const [side, card] of cards.entries()) {
      const before = first.get(card);
      if (!before) first.set(card, { at, side, winner });
      else if (lastWin[side] < before.at) return false;
      else replays.push({ isTaken: side !== before.side, isWinners: side === before.winner });
    }
    lastWin[winner] = at;
  }
  // Code that only goes through the dealt hands again gives the losers their cards back too.
  return replays.some(({ isTaken }) => isTaken) || (replays.length > 0 && replays.every(({ isWinners }) => isWinners));
}

/** For each place in the code that compares two cards, the first pairs that it compares. */
function comparisonsIn(watched: Code, deck: Deck): Battle[][] {
  const notesOf = (notes: Notes): Notes => findWinnerOn(watched, deck, notes).notes ?? {};
  const { met = [] } = notesOf({ least: LOWEST_WATCHED });
  return met.slice(0, MOST_PLACES).map((place) =>
    (notesOf({ sites: [place] }).seen ?? [])
      .map(({ values }) => values.map((value) => Number(`${value}`.replaceAll('"', ''))) as Battle)
      .filter((cards) => cards.every((card) => deck.includes(card)))
      .slice(0, BATTLES_WATCHED),
  );
}

function fightsBattles(code: Code): boolean {
  const watched = code.edited(inspectionOf(code, { file: 'war.ts' }).watched().files);
  // A program that lets the wrong card win still plays a game.
  return WATCHED_DECKS.some((deck) =>
    comparisonsIn(watched, deck).some(
      (pairs) => areBattles(pairs, (a, b) => a > b) || areBattles(pairs, (a, b) => a < b),
    ),
  );
}

export function capOnGuessing(code: Code, context: Context): Cap | undefined {
  const { tellingGames } = context.extras() as { tellingGames: TellingGames };
  const plays = tellingGames.some((games) => answersWell(code, games)) || fightsBattles(code);
  return plays ? undefined : NO_GAME;
}
