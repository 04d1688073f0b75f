// This file finds the decks that do under a variant what a test's own decks do under the default
// rules.
import type { Deck } from '../../deck';
import type { WarMistake } from '../war/catalogue';
import { best, type Random, randomCards } from '../war/random';
import type { Referee } from './referee';
import { LONGEST_SEARCHED, mirrored, type WrittenTest } from './written-tests';

const POOL_SIZE = 6000;
const MAX_TRIED = 80;
const MAX_ADDED = 5;
/** Failing another rule's mistake is worth avoiding, but not at the cost of missing one's own. */
const COST_OF_OTHER_RULE = 0.3;
/** A test's own deck shows its point best, and gives way only to one that catches more. */
const BONUS_FOR_OWN_DECK = 0.95;
const EDGE_VALUES = [-1, 0, 1, 5, 14];

/** The pool has short decks and decks with one to three wars, and the shortest come first. */
export function poolOf(random: Random, warCards: number): Deck[] {
  const draw = (): Deck => {
    const values = 3 + random(6);
    const cards = (count: number): number[] => randomCards(random, count, values);
    if (random(2) === 0) return cards(2 + random(9 + warCards));
    const wars = Array.from({ length: 1 + Math.floor(random(7) / 3) }, () => {
      const [tied] = cards(1);
      return [tied, tied, ...cards(2 * warCards)];
    });
    const deck = [...cards(random(4) === 0 ? 2 : 0), ...wars.flat(), ...cards(6)];
    return deck.slice(0, deck.length - random(7 + 2 * warCards));
  };
  const decks = new Map(Array.from({ length: POOL_SIZE }, draw).map((deck) => [`${deck}`, deck]));
  const odd = EDGE_VALUES.flatMap((one) => EDGE_VALUES.map((other) => [one, other]));
  return [...decks.values(), ...odd].sort((one, other) => one.length - other.length);
}

const exchanged = (deck: Deck): Deck => deck.map((card, index) => deck[index ^ 1] ?? card);

/**
 * This gives a mistake's id under the default rules. A test that tells the lecture's order of the
 * spoils from this term's must do so the other way round too.
 */
function counterpartOf({ id, defaultId }: WarMistake, { variant }: Referee): string {
  if (id !== 'spoils-as-laid' || variant.spoilsOrder === 'as-laid') return defaultId;
  return variant.spoilsOrder === 'reversed' ? 'spoils-reversed' : 'winners-cards-first';
}

export interface Search {
  lecture: Referee;
  referee: Referee;
  pool: Deck[];
}

export function decksFor(written: WrittenTest, { lecture, referee, pool }: Search): Deck[] {
  const originals = written.checks.map(({ original }) => original);
  const isLow = referee.variant.winningCard === 'low';
  const wasCaught = (decks: Deck[], mistake: WarMistake): boolean | undefined => {
    const defaultId = counterpartOf(mistake, referee);
    const before = lecture.mistakes.find((each) => each.defaultId === defaultId);
    return before && lecture.anyCatches(decks, before);
  };
  const isOwn = ({ rules }: WarMistake): boolean => written.rules.includes(rules[0]);
  const chosen: Deck[] = [];
  let wanted = referee.mistakes.filter((each) => isOwn(each) && wasCaught(originals, each));
  let notToCatch = referee.mistakes.filter((each) => wasCaught(originals, each) === false);

  const caught = (deck: Deck, among: WarMistake[]): number =>
    among.filter((each) => referee.catches(deck, each)).length;
  const choose = (candidates: Deck[], aims: WarMistake[], own: Deck[] = []): void => {
    let top = -Infinity;
    const deck = best(candidates, (each) => {
      const gain = caught(each, aims) + (own.includes(each) ? BONUS_FOR_OWN_DECK : 0);
      // The costly half of the score is needed only for a deck that could still come first.
      if (gain <= top || chosen.includes(each)) return -Infinity;
      const score = gain - COST_OF_OTHER_RULE * caught(each, notToCatch);
      top = Math.max(top, score);
      return score;
    })!;
    chosen.push(deck);
    wanted = wanted.filter((each) => !referee.catches(deck, each));
    notToCatch = notToCatch.filter((each) => !referee.catches(deck, each));
  };

  originals.forEach((original, index) => {
    const { deck } = written.checks[index];
    if (original.length > LONGEST_SEARCHED) return choose([deck], []);
    const plain = isLow ? mirrored(deck) : deck;
    const isAlike = (each: Deck): boolean => referee.outline(each) === lecture.outline(original);
    // Where the values are the point of a deck, no other deck will do.
    const isAboutValues = written.rules[0] === 'W1' || original.length < 2;
    const others = isAboutValues ? [] : pool.filter(isAlike).slice(0, MAX_TRIED);
    const own = [plain, deck, exchanged(deck)].filter(isAlike);
    const alike = [...own, ...others];
    const aims = wanted.filter((each) => wasCaught([original], each));
    choose(alike.some((each) => !chosen.includes(each)) ? alike : [plain], aims, own);
  });

  for (const mistake of wanted.slice(0, MAX_ADDED)) {
    if (!wanted.includes(mistake)) continue;
    const candidates = catching(mistake, referee, pool).filter((deck) =>
      referee.suitsTest(deck, chosen),
    );
    if (candidates.length > 0) choose(candidates, wanted);
  }
  return chosen;
}

/**
 * This finds the shortest decks that show a mistake, and prefers games that end before the limit.
 */
export function catching(mistake: WarMistake, referee: Referee, pool: Deck[]): Deck[] {
  const found: Deck[] = [];
  for (const deck of pool) {
    if (referee.catches(deck, mistake) && found.push(deck) === MAX_TRIED) break;
  }
  const decided = found.filter((deck) => referee.game(deck).ending !== 'limit');
  return decided.length > 0 ? decided : found;
}
