// Short decks can be guessed, so a program that plays no game keeps only a small share of Part 2.
// Either its answers or the battles that it fights can show that it plays.
import { type Cap, type Code, type Context, type Notes, Timeline } from '../../grading/authoring';
import type { Deck } from './deck';
import { findWinnerOn } from './find-winner';
import { GameWatcher } from './watching/student-game';

/** Each set has decks with their results, and no guess does well on a whole set. */
export type UnguessableGames = [deck: Deck, result: number][][];

const NO_GAME: Cap = {
  share: 0.15,
  reason:
    'A program that plays no game keeps at most 15% of Part 2. Yours was not seen to fight ' +
    'battle after battle with cards from two piles, and it gets too many whole games wrong.',
};

const MOST_WRONG_IN_A_SET = 2;

/**
 * The cards all differ, and are too large to be taken for counts. In the last two decks one player
 * wins every battle, so that a bug in what the other does on a win cannot hide the play.
 */
const LOWEST_WATCHED = 5000;
const WATCHED_DECKS = [
  [411, 410, 720, 721, 131, 130, 550, 551],
  [270, 720, 860, 410, 130, 550, 630, 90, 340, 480, 910, 200],
  [55, 21, 38, 72, 14, 66, 93, 47, 80, 29, 33, 59, 76, 12, 25, 88, 61, 44, 17, 98],
  [62, 15, 84, 37, 59, 23, 96, 48, 71, 30],
  [15, 62, 37, 84, 23, 59, 48, 96, 30, 71],
].map((deck) => deck.map((card) => LOWEST_WATCHED + card));
const FIRST_BATTLES = 4;
const BATTLES_WATCHED = 14;
/** A program may compare cards many times in one battle, such as to sort the spoils. */
const COMPARISONS_WATCHED = 300;

interface Battle {
  cards: [left: number, right: number];
  time: number;
}

function answersWell(code: Code, games: UnguessableGames[number]): boolean {
  let wrong = 0;
  return games.every(
    ([deck, result]) => findWinnerOn(code, deck).value === result || ++wrong <= MOST_WRONG_IN_A_SET,
  );
}

/** Each place in the code that compares two cards gives a list of battles. */
function battlesByPlace({ comparisons }: Timeline, deck: Deck): Battle[][] {
  const byPlace = new Map<number, Battle[]>();
  for (const { site, compared, time } of comparisons) {
    const [cards, battles] = [compared as Battle['cards'], byPlace.get(site) ?? []];
    const isNew = cards.some((card) => !battles.at(-1)?.cards.includes(card));
    if (isNew && cards.every((card) => deck.includes(card)))
      byPlace.set(site, [...battles, { cards, time }].slice(0, BATTLES_WATCHED));
  }
  return [...byPlace.values()];
}

/**
 * The first battles are between cards that were dealt to face each other, in turn or in halves.
 * A guess can compare those pairs too, but it has no pile that loses or gains cards as it goes.
 */
function playsFromPiles(battles: Battle[], { changes }: Timeline, deck: Deck): boolean {
  const first = battles.slice(0, FIRST_BATTLES);
  if (new Set(first.flatMap(({ cards }) => cards)).size < 2 * FIRST_BATTLES) return false;
  const faceEachOther = ({ cards: [left, right] }: Battle): boolean =>
    [1, deck.length / 2].includes(Math.abs(deck.indexOf(left) - deck.indexOf(right)));
  const last = first.at(-1)!;
  const changedPiles = changes
    .filter(({ time }) => first[0].time < time && time < last.time)
    .filter(({ value }) => Array.isArray(value) && value.length > 2)
    .filter(({ value }) => last.cards.some((card) => (value as unknown[]).includes(card)))
    .map(({ key }) => key);
  return first.every(faceEachOther) && new Set(changedPiles).size < changedPiles.length;
}

/**
 * Both sides play cards again that they could have won. That holds however the cards are dealt,
 * kept and put back, and it fails for a search, a sort or a second look at the same hands.
 */
function replaysWonCards(battles: Battle[], beats: (a: number, b: number) => boolean): boolean {
  // Spoils that are never emptied can be won twice, so a game that opens like one is judged
  // less strictly.
  const opensWithNewCards = new Set(battles.slice(0, 3).flatMap(({ cards }) => cards)).size === 6;
  const played = new Map<number, { at: number; side: number; hasWon: boolean }>();
  const lastWin = [-1, -1];
  const replays: { side: number; isCaptured: boolean; hasWon: boolean }[] = [];
  for (const [at, { cards }] of battles.entries()) {
    const winner = beats(...cards) ? 0 : 1;
    for (const [side, card] of cards.entries()) {
      const before = played.get(card);
      const since = battles[at - 1]?.cards.includes(card) ? at - 1 : before?.at;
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

/** A guess can be dressed up with a few first battles, so those are the weaker sign. */
export type SignOfPlay = 'whole games' | 'first battles' | 'none';

function signOnDeck(watcher: GameWatcher, deck: Deck): SignOfPlay {
  const asked: Notes = { least: LOWEST_WATCHED, log: [], maxComparisons: COMPARISONS_WATCHED };
  const timeline = new Timeline(watcher.play(deck, asked).notes.log ?? []);
  const places = battlesByPlace(timeline, deck);
  const replays = (battles: Battle[]): boolean =>
    replaysWonCards(battles, (a, b) => a > b) ||
    // A program that lets the wrong card win still plays a game.
    replaysWonCards(battles, (a, b) => a < b);
  if (places.some(replays)) return 'whole games';
  return places.some((battles) => playsFromPiles(battles, timeline, deck))
    ? 'first battles'
    : 'none';
}

function findSignOfPlay(code: Code, context: Context): SignOfPlay {
  const { unguessableGames } = context.extras() as { unguessableGames: UnguessableGames };
  if (unguessableGames.some((games) => answersWell(code, games))) return 'whole games';
  const watcher = GameWatcher.of(code);
  if (!watcher) return 'none';
  let best: SignOfPlay = 'none';
  for (const deck of WATCHED_DECKS) {
    const sign = signOnDeck(watcher, deck);
    if (sign === 'whole games') return sign;
    if (sign === 'first battles') best = sign;
  }
  return best;
}

const signs = new WeakMap<Code, SignOfPlay>();

export function signOfPlay(code: Code, context: Context): SignOfPlay {
  if (!signs.has(code)) signs.set(code, findSignOfPlay(code, context));
  return signs.get(code)!;
}

export function capOnGuessing(code: Code, context: Context): Cap | undefined {
  return signOfPlay(code, context) === 'none' ? NO_GAME : undefined;
}
