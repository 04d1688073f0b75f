// The rule against guessing in Part 2. Short decks can be guessed, so a program that plays no game keeps
// only a small share of the part. Either right answers or the battles that it fights can show a game.
import {
  type Cap,
  type Code,
  type Context,
  inspectionOf,
  type Notes,
} from '../../grading/authoring';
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
  [5411, 5410, 5720, 5721, 5131, 5130, 5550, 5551],
  [5270, 5720, 5860, 5410, 5130, 5550, 5630, 5090, 5340, 5480, 5910, 5200],
  [55, 21, 38, 72, 14, 66, 93, 47, 80, 29, 33, 59, 76, 12, 25, 88, 61, 44, 17, 98].map(
    (card) => 5000 + card,
  ),
];
const BATTLES_WATCHED = 14;
const MOST_PLACES = 8;

/** A value that is no card of the deck is NaN. */
type Battle = [left: number, right: number];

function answersWell(code: Code, games: TellingGames[number]): boolean {
  let wrong = 0;
  return games.every(
    ([deck, result]) => findWinnerOn(code, deck).value === result || ++wrong <= MOST_WRONG_IN_A_SET,
  );
}

/**
 * Whether both sides play cards again that they could have won. That holds however the cards are
 * dealt, drawn and put back, and it fails for a search, a sort or a second look at the same hands.
 */
function replaysWonCards(
  battles: Battle[],
  beats: (one: number, other: number) => boolean,
): boolean {
  // Spoils that are never emptied can be won twice, so a game that opens like one is given more room.
  const opensWithNewCards = new Set(battles.slice(0, 3).flat()).size === 6;
  const played = new Map<number, { at: number; side: number; hasWon: boolean }>();
  const lastWin = [-1, -1];
  const replays: { side: number; isCaptured: boolean; hasWon: boolean }[] = [];
  for (const [at, cards] of battles.entries()) {
    const winner = beats(...cards) ? 0 : 1;
    for (const [side, card] of cards.entries()) {
      const before = played.get(card);
      const since = battles[at - 1]?.includes(card) ? at - 1 : before?.at;
      if (since !== undefined && lastWin[side] < since) return false;
      if (before) replays.push({ side, isCaptured: side !== before.side, hasWon: before.hasWon });
      if (!before || !opensWithNewCards) played.set(card, { at, side, hasWon: side === winner });
    }
    lastWin[winner] = at;
  }
  return (
    [0, 1].every((each) => replays.some(({ side }) => side === each)) &&
    (replays.some(({ isCaptured }) => isCaptured) || replays.every(({ hasWon }) => hasWon))
  );
}

/** Code that puts the spoils back wrongly, such as in one array, fights on with things that are no cards. */
function fightsOnAfterTheDeal(battles: Battle[], deck: Deck): boolean {
  const [dealt, later] = [battles.slice(0, deck.length / 2), battles.slice(deck.length / 2)];
  return (
    new Set(dealt.flat().filter(Boolean)).size === deck.length &&
    later.filter((cards) => cards.includes(NaN)).length >= 3
  );
}

/** For each place in the code at which two cards meet, the first pairs that it compares. */
function comparisonsIn(watched: Code, deck: Deck): Battle[][] {
  const notesOf = (notes: Notes): Notes => findWinnerOn(watched, deck, notes).notes ?? {};
  const cardOf = (value: unknown): number =>
    deck.find((card) => `${value}`.replaceAll('"', '') === `${card}`) ?? NaN;
  const { met = [] } = notesOf({ least: LOWEST_WATCHED });
  return met.slice(0, MOST_PLACES).map((place) =>
    (notesOf({ sites: [place] }).seen ?? [])
      .flatMap(({ values, repeats }) => {
        const cards = values.map(cardOf) as Battle;
        // A pair that is compared again at once is noted once, but all arrays look alike.
        return Array<Battle>(cards.includes(NaN) ? Math.min(1 + repeats, BATTLES_WATCHED) : 1).fill(
          cards,
        );
      })
      .slice(0, BATTLES_WATCHED),
  );
}

function fightsBattles(code: Code): boolean {
  const watched = code.edited(inspectionOf(code, { file: 'war.ts' }).watched().files);
  return WATCHED_DECKS.some((deck) =>
    comparisonsIn(watched, deck).some((pairs) => {
      const battles = pairs.filter((cards) => !cards.includes(NaN));
      // A program that lets the wrong card win still plays a game.
      return (
        replaysWonCards(battles, (a, b) => a > b) ||
        replaysWonCards(battles, (a, b) => a < b) ||
        fightsOnAfterTheDeal(pairs, deck)
      );
    }),
  );
}

export function capOnGuessing(code: Code, context: Context): Cap | undefined {
  const { tellingGames } = context.extras() as { tellingGames: TellingGames };
  const plays = tellingGames.some((games) => answersWell(code, games)) || fightsBattles(code);
  return plays ? undefined : NO_GAME;
}
