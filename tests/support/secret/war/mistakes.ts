// These are the known mistakes in Part 2. Diagnosis, Part 3 and `war check` all read this one list.
// Under other rules, an entry that changes no game is left out.
import type { Mistake } from '../mistake';
import type { Variant } from '../../variant';
import { varying } from './varying';
import { counted, grouped, spelled, worse } from '../../words';
import {
  ARRANGEMENTS,
  cardsOf,
  emptyTable,
  lay,
  type Rulebook,
  rulebookFor,
  RULES,
  whoeverHasCards,
} from './rulebook';

const ONLY_LAST_BATTLE = "only the deciding battle's two cards are put winner first";

/**
 * Spoils that are handed out again change no result past this many cards, and are slow to model.
 */
const stale = (spoils: number[]): number[] => spoils.slice(0, 48);

function swapLastTwo(cards: number[]): number[] {
  return [...cards.slice(0, -2), ...cards.slice(-2).reverse()];
}

/** This deals in pairs, so that B gets a card with no value from an odd deck. */
const dealPastTheEnd: Rulebook['deal'] = (deck) =>
  RULES.deal(deck.length % 2 === 1 ? [...deck, NaN] : deck);

function cutAt(deck: readonly number[], index: number): number[][] {
  return [deck.slice(0, index), deck.slice(index)];
}

/**
 * The player is 1 for A and -1 for B. A card that is not there wins for B, as it does in an `else`.
 */
function tiesGoTo(player: number, variant: Variant): Rulebook['compare'] {
  const sign = rulebookFor(variant).winningSign;
  return (a, b) => (a === b ? player * sign : a - b || -sign);
}

/** The winner gets only the cards of one side: 1 for their own, -1 for the loser's. */
function onlyCardsOf(side: number, { spoilsOrder }: Variant): Rulebook['arrange'] {
  return (spoils, winner, laidBy) => {
    const cards = cardsOf(side * winner, spoils, laidBy);
    return spoilsOrder === 'reversed' ? cards.reverse() : cards;
  };
}

/** The two cards that decided a war go to the wrong end. */
function lastBattleMisplaced({ spoilsOrder }: Variant): Rulebook['arrange'] {
  const arrange = ARRANGEMENTS[spoilsOrder];
  return (spoils, winner, laidBy) => {
    const last = arrange(spoils.slice(-2), winner, laidBy.slice(spoils.length - 2, spoils.length));
    const rest = arrange(spoils.slice(0, -2), winner, laidBy);
    return spoilsOrder === 'reversed' ? rest.concat(last) : last.concat(rest);
  };
}

export function warOf(warCards: number): Mistake<Rulebook> {
  return {
    id: `war-${counted(warCards).replace(' ', '-')}`,
    rules: ['W6'],
    actsAsIf: `each player lays down ${counted(warCards)} in a war`,
    changes: { warCards },
  };
}

export const WAR_MISTAKES: Mistake<Rulebook>[] = [
  {
    id: 'zero-is-no-card',
    rules: ['W1'],
    actsAsIf: 'a card of value 0 is no card at all',
    changes: { isOut: (pile) => !pile.at(0) },
    ownTestPoints: 0.5,
  },
  {
    id: 'zeros-not-dealt',
    rules: ['W1'],
    actsAsIf: 'cards of value 0 are left out of the deal',
    changes: { deal: (deck) => RULES.deal(deck).map((hand) => hand.filter((card) => card !== 0)) },
  },
  {
    id: 'minus-one-is-no-card',
    rules: ['W1'],
    actsAsIf: 'a card of value -1 is no card at all',
    changes: { isOut: (pile) => pile.length === 0 || pile.at(0) === -1 },
  },
  {
    id: 'negative-is-no-card',
    rules: ['W1'],
    actsAsIf: 'a negative card is no card at all',
    changes: { isOut: (pile) => (pile.at(0) ?? -1) < 0 },
  },
  varying(({ winningCard }) => ({
    id: 'compares-as-text',
    rules: ['W1'],
    actsAsIf: `cards are compared as text, so that ${winningCard === 'high' ? '8 beats 11' : '11 beats 8'}`,
    changes: { compare: (a, b) => Number(`${a}` > `${b}`) - Number(`${a}` < `${b}`) },
    ownTestPoints: 0.5,
  })),
  {
    id: 'ignores-sign',
    rules: ['W1'],
    actsAsIf: "a card's minus sign is ignored",
    changes: { compare: (a, b) => Math.abs(a) - Math.abs(b) },
    ownTestPoints: 0.5,
  },
  {
    id: 'one-is-an-ace',
    rules: ['W1'],
    actsAsIf: 'a card of value 1 is a high ace',
    changes: { compare: (a, b) => (a === 1 ? 14 : a) - (b === 1 ? 14 : b) },
  },
  {
    id: 'values-wrap-at-13',
    rules: ['W1'],
    actsAsIf: 'values wrap round after 13, as if the numbers stood for cards in suits',
    changes: { compare: (a, b) => (a % 13) - (b % 13) },
  },
  {
    id: 'values-overflow',
    rules: ['W1'],
    actsAsIf: 'very large values are cut down to 32 bits',
    changes: { compare: (a, b) => (a | 0) - (b | 0) },
  },
  {
    id: 'results-swapped',
    rules: ['W1'],
    actsAsIf: '1 means that B wins and -1 that A wins',
    changes: { report: (outcome) => -outcome },
  },
  {
    id: 'deals-b-first',
    rules: ['W2'],
    actsAsIf: 'the first card is dealt to B',
    changes: { deal: (deck) => RULES.deal(deck).reverse() },
  },
  {
    id: 'deals-halves',
    rules: ['W2'],
    actsAsIf: 'A gets the first half of the deck and B the second',
    changes: { deal: (deck) => cutAt(deck, Math.ceil(deck.length / 2)) },
  },
  {
    id: 'deals-smaller-half-to-a',
    rules: ['W2'],
    actsAsIf: 'A gets the first half of the deck and B the second',
    changes: { deal: (deck) => cutAt(deck, Math.floor(deck.length / 2)) },
  },
  {
    id: 'deals-onto-stacks',
    rules: ['W2'],
    actsAsIf: 'the card dealt last is played first',
    changes: { deal: (deck) => RULES.deal(deck).map((hand) => hand.reverse()) },
    ownTestPoints: 0.5,
  },
  {
    id: 'deals-from-the-end',
    rules: ['W2'],
    actsAsIf: 'the deal starts from the end of the deck',
    changes: { deal: (deck) => RULES.deal([...deck].reverse()) },
  },
  {
    id: 'drops-odd-card',
    rules: ['W2'],
    actsAsIf: 'the last card of an odd deck is never dealt',
    changes: { deal: (deck) => RULES.deal(deck.slice(0, deck.length & ~1)) },
    ownTestPoints: 0.5,
  },
  {
    id: 'odd-card-to-b',
    rules: ['W2'],
    actsAsIf: 'the last card of an odd deck goes to B',
    changes: {
      deal(deck) {
        const [a, b] = RULES.deal(deck);
        return [a.slice(0, b.length), [...b, ...a.slice(b.length)]];
      },
    },
  },
  {
    id: 'missing-card-ties',
    rules: ['W2'],
    actsAsIf: 'B is dealt a card that is not there when the deck is odd',
    changes: { deal: dealPastTheEnd },
  },
  varying((variant) => ({
    id: 'missing-card-wins',
    rules: ['W2'],
    actsAsIf: 'B is dealt a card that is not there when the deck is odd',
    changes: {
      deal: dealPastTheEnd,
      compare: (a, b) => (Number.isNaN(a - b) ? -rulebookFor(variant).winningSign : a - b),
    },
  })),
  {
    id: 'deals-52-only',
    rules: ['W2'],
    actsAsIf: 'no more than 52 cards are dealt',
    changes: { deal: (deck) => RULES.deal(deck.slice(0, 52)) },
  },
  {
    id: 'empty-checks-a-first',
    rules: ['W3'],
    actsAsIf: 'A loses when both piles are empty',
    changes: { whenOut: (aIsOut) => (aIsOut ? -1 : 1) },
    ownTestPoints: 0.5,
  },
  {
    id: 'empty-checks-b-first',
    rules: ['W3'],
    actsAsIf: 'B loses when both piles are empty',
    changes: { whenOut: (_, bIsOut) => (bIsOut ? 1 : -1) },
  },
  {
    id: 'empty-player-wins',
    rules: ['W3'],
    actsAsIf: 'the player who runs out of cards wins',
    changes: { whenOut: (aIsOut, bIsOut) => whoeverHasCards(bIsOut, aIsOut) },
  },
  {
    id: 'empty-is-a-draw',
    rules: ['W3'],
    actsAsIf: 'the game is a draw whenever a player runs out of cards',
    changes: { whenOut: () => 0 },
  },
  {
    id: 'last-card-not-played',
    rules: ['W3'],
    actsAsIf: 'a player with one card left is already out',
    changes: { isOut: (pile) => pile.length <= 1 },
  },
  {
    id: 'no-empty-check-after-war',
    rules: ['W3'],
    actsAsIf: 'the battle after a war goes ahead without checking that both have a card',
    changes: { checksForEmpty: (table) => table.wars === 0 },
    ownTestPoints: 0.75,
  },
  varying((variant) => ({
    id: `${worse(variant)}-card-wins`,
    rules: ['W4', 'W1'],
    actsAsIf: `the ${worse(variant)} card wins a battle`,
    changes: { compare: (a, b) => b - a },
  })),
  {
    id: 'loser-takes-spoils',
    rules: ['W4'],
    actsAsIf: 'the loser of a battle takes the spoils',
    changes: { takerOf: (winner, table) => (winner > 0 ? table.b : table.a) },
  },
  {
    id: 'b-lays-first',
    rules: ['W4', 'W5'],
    actsAsIf: "B's battle card enters the spoils before A's",
    changes: {
      layBattle(a, b, table) {
        lay(-1, [b], table);
        lay(1, [a], table);
      },
    },
    ownTestPoints: 0.5,
  },
  varying((variant) => ({
    id: 'winner-gets-own-cards-only',
    rules: ['W4'],
    actsAsIf: 'the winner gets only their own cards back',
    changes: { arrange: onlyCardsOf(1, variant) },
  })),
  varying((variant) => ({
    id: 'winner-gets-losers-cards-only',
    rules: ['W4'],
    actsAsIf: "the winner gets only the loser's cards",
    changes: { arrange: onlyCardsOf(-1, variant) },
    ownTestPoints: 0.5,
  })),
  {
    id: 'spoils-thrown-away',
    rules: ['W4'],
    actsAsIf: 'nobody takes the spoils',
    changes: { arrange: () => [] },
  },
  varying(({ spoilsOrder }) => ({
    id: 'winner-card-first',
    rules: ['W5'],
    actsAsIf:
      spoilsOrder === 'winner-first'
        ? ONLY_LAST_BATTLE
        : "the winner's card goes under the pile first",
    changes: { arrange: (spoils, winner) => (winner > 0 ? spoils : swapLastTwo(spoils)) },
    ownTestPoints: 0.75,
  })),
  varying(({ spoilsOrder }) => ({
    id: 'winner-card-first-always',
    rules: ['W5'],
    actsAsIf:
      spoilsOrder === 'winner-first'
        ? ONLY_LAST_BATTLE
        : "the winner's card goes under the pile first",
    changes: {
      arrange: (spoils, winner) =>
        winner > 0
          ? [...spoils.slice(-2), ...spoils.slice(0, -2)]
          : [...spoils.slice(-2).reverse(), ...spoils.slice(0, -2)],
    },
  })),
  {
    id: 'winners-cards-first',
    rules: ['W5'],
    actsAsIf: "all of the winner's cards go under the pile before the loser's",
    changes: { arrange: ARRANGEMENTS['winner-first'] },
  },
  {
    id: 'loser-card-first',
    rules: ['W5'],
    actsAsIf: "the loser's card goes under the pile first",
    changes: { arrange: (spoils, winner) => (winner > 0 ? swapLastTwo(spoils) : spoils) },
  },
  varying(({ spoilsOrder }) => ({
    id: 'spoils-grouped-by-player',
    rules: ['W5'],
    actsAsIf: `all of A's cards ${spoilsOrder === 'as-laid' ? 'from a war' : 'in the spoils'} go under the pile before any of B's`,
    changes: { arrange: (spoils, _, laidBy) => ARRANGEMENTS['winner-first'](spoils, 1, laidBy) },
  })),
  varying((variant) => ({
    id: `last-battle-${variant.spoilsOrder === 'reversed' ? 'last' : 'first'}`,
    rules: ['W5'],
    actsAsIf: `the two cards that decide a war go under the pile ${variant.spoilsOrder === 'reversed' ? 'after' : 'before'} the rest`,
    changes: { arrange: lastBattleMisplaced(variant) },
    ownTestPoints: 0.75,
  })),
  {
    id: 'spoils-reversed',
    rules: ['W5'],
    actsAsIf: 'the spoils go under the pile in reverse order',
    changes: { arrange: ARRANGEMENTS.reversed },
  },
  {
    id: 'spoils-sorted-high-first',
    rules: ['W5'],
    actsAsIf: 'the spoils are sorted, highest first',
    changes: { arrange: (spoils) => [...spoils].sort((one, other) => other - one) },
  },
  {
    id: 'spoils-sorted-low-first',
    rules: ['W5'],
    actsAsIf: 'the spoils are sorted, lowest first',
    changes: { arrange: (spoils) => [...spoils].sort((one, other) => one - other) },
  },
  {
    id: 'spoils-on-top',
    rules: ['W5'],
    actsAsIf: "the spoils go on top of the winner's pile",
    changes: { collect: (pile, cards) => pile.putOnTop(cards) },
    ownTestPoints: 0.5,
  },
  {
    id: 'spoils-on-top-reversed',
    rules: ['W5'],
    actsAsIf: "the spoils go on top of the winner's pile",
    changes: { collect: (pile, cards) => pile.putOnTop([...cards].reverse()) },
  },
  {
    id: 'spoils-never-emptied',
    rules: ['W5'],
    actsAsIf: 'the spoils are not emptied once they have been taken',
    changes: { clearSpoils: (table) => (table.spoils = stale(table.spoils)) },
  },
  {
    id: 'spoils-not-emptied-after-war',
    rules: ['W5'],
    actsAsIf: 'the spoils are not emptied after a war has been won',
    changes: { clearSpoils: (table) => (table.spoils = table.wars > 0 ? stale(table.spoils) : []) },
  },
  varying(({ warCards }) => ({
    id: 'war-interleaved',
    rules: ['W6'],
    actsAsIf: `the war cards are laid down in turn: ${Array(warCards).fill('A, B').join(', ')}`,
    changes: {
      layWar: (a, b, table) =>
        a.forEach((card, index) => RULES.layWar([card], b.slice(index, index + 1), table)),
    },
    ownTestPoints: 0.75,
  })),
  varying(({ warCards }) => ({
    id: 'war-b-first',
    rules: ['W6'],
    actsAsIf: `B lays down the ${counted(warCards, 'war card')} before A`,
    changes: {
      layWar(a, b, table) {
        lay(-1, b, table);
        lay(1, a, table);
      },
    },
    ownTestPoints: 0.5,
  })),
  varying(({ warCards }) => ({
    id: 'war-cards-reversed',
    rules: ['W6'],
    actsAsIf: `each player's ${spelled(warCards)} war cards enter the spoils in reverse order`,
    changes: { layWar: (a, b, table) => RULES.layWar(a.reverse(), b.reverse(), table) },
  })),
  {
    id: 'war-one-card',
    rules: ['W6'],
    actsAsIf: 'each player lays down one card in a war',
    changes: { warCards: 1 },
  },
  varying(({ warCards }) => ({ ...warOf(warCards - 1), ownTestPoints: 0.5 })),
  varying(({ warCards }) => warOf(warCards + 1)),
  varying(({ warCards }) => ({
    id: 'war-cards-lost',
    rules: ['W6'],
    actsAsIf: `the ${spelled(2 * warCards)} war cards never reach the spoils`,
    changes: { layWar: () => {} },
    ownTestPoints: 0.75,
  })),
  {
    id: 'tied-cards-lost',
    rules: ['W6'],
    actsAsIf: 'the two tied cards never reach the spoils',
    changes: { layBattle: (a, b, table) => a !== b && RULES.layBattle(a, b, table) },
  },
  {
    id: 'earlier-war-lost',
    rules: ['W6'],
    actsAsIf: 'a second war forgets the spoils of the first',
    changes: {
      layWar(a, b, table) {
        table.spoils = table.spoils.slice(-2);
        RULES.layWar(a, b, table);
      },
    },
    ownTestPoints: 0.75,
  },
  {
    id: 'whole-war-lost',
    rules: ['W6'],
    actsAsIf: 'the winner of a war takes only the two deciding cards',
    changes: { layWar: (_a, _b, table) => (table.spoils = []) },
  },
  varying((variant) => ({
    id: 'tie-goes-to-a',
    rules: ['W6'],
    actsAsIf: 'A wins a tied battle',
    changes: { compare: tiesGoTo(1, variant) },
  })),
  varying((variant) => ({
    id: 'tie-goes-to-b',
    rules: ['W6'],
    actsAsIf: 'B wins a tied battle',
    changes: { compare: tiesGoTo(-1, variant) },
  })),
  {
    id: 'tie-is-a-draw',
    rules: ['W6'],
    actsAsIf: 'a tied battle ends the game in a draw',
    changes: { afterTie: () => 0 },
  },
  {
    id: 'tie-starts-no-war',
    rules: ['W6'],
    actsAsIf: 'the next battle follows a tie with no war cards laid down',
    changes: { afterTie: () => 'battle' },
  },
  {
    id: 'second-tie-is-a-draw',
    rules: ['W6'],
    actsAsIf: 'a tie straight after a war ends the game in a draw',
    changes: { afterTie: (table) => (table.wars > 0 ? 0 : 'war') },
  },
  {
    id: 'second-tie-starts-no-war',
    rules: ['W6'],
    actsAsIf: 'a tie straight after a war starts no new war',
    changes: { afterTie: (table) => (table.wars > 0 ? 'battle' : 'war') },
  },
  varying(({ warCards: count }) => ({
    id: `war-needs-${spelled(count + 1)}`,
    rules: ['W7'],
    actsAsIf: `a player needs ${counted(count + 1)} to fight a war`,
    changes: { isShort: (pile, warCards) => pile.length <= warCards },
    ownTestPoints: 0.75,
  })),
  varying(({ warCards: count }) => ({
    id: `war-needs-${spelled(count - 1)}`,
    rules: ['W7'],
    actsAsIf: `${counted(count - 1)} ${count === 2 ? 'is' : 'are'} enough to fight a war`,
    changes: { isShort: (pile, warCards) => pile.length < warCards - 1 },
    ownTestPoints: 0.75,
  })),
  {
    id: 'short-war-checks-a-first',
    rules: ['W7'],
    actsAsIf: 'A loses when neither can fight the war',
    changes: { whenShort: (aIsShort) => (aIsShort ? -1 : 1) },
    ownTestPoints: 0.5,
  },
  {
    id: 'short-war-checks-b-first',
    rules: ['W7'],
    actsAsIf: 'B loses when neither can fight the war',
    changes: { whenShort: (_, bIsShort) => (bIsShort ? 1 : -1) },
  },
  {
    id: 'short-war-more-cards-wins',
    rules: ['W7'],
    actsAsIf: 'whoever holds more cards wins when neither can fight the war',
    changes: { whenShort: (_a, _b, table) => Math.sign(table.a.length - table.b.length) },
  },
  {
    id: 'short-war-is-a-draw',
    rules: ['W7'],
    actsAsIf: 'the game is a draw when only one player cannot fight the war',
    changes: { whenShort: () => 0 },
  },
  {
    id: 'short-player-wins',
    rules: ['W7'],
    actsAsIf: 'the player who cannot fight the war wins',
    changes: { whenShort: (aIsShort, bIsShort) => whoeverHasCards(bIsShort, aIsShort) },
  },
  {
    id: 'short-war-plays-on',
    rules: ['W7'],
    actsAsIf: 'a player with too few cards lays down what they have and plays on',
    changes: { whenShort: () => undefined },
  },
  varying(({ warCards }) => ({
    id: 'short-war-result-ignored',
    rules: ['W7'],
    actsAsIf: 'the result of a war that cannot be fought is ignored, and the game goes on',
    changes: {
      afterTie: ({ a, b }) => (Math.min(a.length, b.length) < warCards ? 'battle' : 'war'),
    },
  })),
  {
    id: 'skips-war-battles',
    rules: ['W8'],
    actsAsIf: 'the battle after a war is not counted',
    changes: { countBattle: (table) => (table.count += table.wars > 0 ? 0 : 1) },
    ownTestPoints: 0.75,
  },
  {
    id: 'skips-tied-battles',
    rules: ['W8'],
    actsAsIf: 'a tied battle is not counted',
    changes: { countBattle: (table, isTie) => (table.count += isTie ? 0 : 1) },
  },
  {
    id: 'counts-the-war',
    rules: ['W8'],
    actsAsIf: 'laying down the war cards counts as a battle',
    changes: { countWar: (table) => table.count++ },
    ownTestPoints: 0.5,
  },
  varying(({ warCards }) => ({
    id: 'counts-each-war-card',
    rules: ['W8'],
    actsAsIf: `each ${warCards > 1 ? `of the ${spelled(warCards)} war cards` : 'war card'} counts as a battle`,
    changes: { countWar: (table) => (table.count += warCards) },
  })),
  {
    id: 'war-restarts-count',
    rules: ['W8'],
    actsAsIf: 'the count of battles starts again after a war',
    changes: { countWar: (table) => (table.count = 0) },
  },
  {
    id: 'never-counts',
    rules: ['W8'],
    actsAsIf: 'the count of battles never goes up',
    changes: { countBattle: () => {} },
  },
  {
    id: 'no-limit',
    rules: ['W9'],
    actsAsIf: 'there is no battle limit',
    changes: { isAtLimit: () => false },
  },
  varying(({ battleLimit }) => ({
    id: `limit-${battleLimit - 1}`,
    rules: ['W9'],
    actsAsIf: 'the game stops one battle early',
    changes: { isAtLimit: (count) => count >= battleLimit - 1 },
    ownTestPoints: 0.25,
  })),
  varying(({ battleLimit }) => ({
    id: `limit-${battleLimit + 1}`,
    rules: ['W9'],
    actsAsIf: 'the game stops one battle late',
    changes: { isAtLimit: (count) => count > battleLimit },
  })),
  varying(({ battleLimit }) => ({
    id: 'limit-far-too-low',
    rules: ['W9'],
    actsAsIf: `the game stops long before battle ${grouped(battleLimit)}`,
    changes: { isAtLimit: (count) => count >= battleLimit / 2 },
  })),
  varying(({ battleLimit }) => ({
    id: 'limit-far-too-high',
    rules: ['W9'],
    actsAsIf: `the game goes on well past battle ${grouped(battleLimit)}`,
    changes: { isAtLimit: (count) => count >= 2 * battleLimit },
  })),
  varying(({ battleLimit }) => ({
    id: 'empty-before-limit',
    rules: ['W9'],
    actsAsIf: `you check for an empty pile before you check for battle ${grouped(battleLimit)}, or check for that battle one too late`,
    changes: { limitInBattle: () => 'second' },
    ownTestPoints: 0.25,
  })),
  varying(({ battleLimit }) => ({
    id: 'short-war-before-limit',
    rules: ['W9'],
    actsAsIf: `after a tie you check for too few cards before you check for battle ${grouped(battleLimit)}`,
    changes: { limitInWar: 'never' },
    ownTestPoints: 0.75,
  })),
  {
    id: 'limit-ignored-during-wars',
    rules: ['W9'],
    actsAsIf: 'the battle limit is not checked while a war is going on',
    changes: {
      limitInWar: 'never',
      limitInBattle: (table) => (table.wars > 0 ? 'never' : 'first'),
    },
  },
  {
    id: 'limit-bigger-pile-wins',
    rules: ['W9'],
    actsAsIf: 'whoever holds more cards wins at the limit',
    changes: { atLimit: (table) => Math.sign(table.a.length - table.b.length) },
  },
  {
    id: 'empties-the-deck',
    rules: ['W10'],
    actsAsIf: 'findWinner may change the array that it is given',
    changes: { afterGame: (deck) => (deck.length = 0) },
    ownTestPoints: 0.5,
  },
  {
    id: 'reverses-the-deck',
    rules: ['W10'],
    actsAsIf: 'findWinner may change the array that it is given',
    changes: { afterGame: (deck) => deck.reverse() },
  },
  {
    id: 'keeps-the-count',
    rules: ['W10'],
    actsAsIf: 'the count of battles is kept from one game to the next',
    changes: { setUp: (previous) => ({ ...emptyTable(), count: previous?.count ?? 0 }) },
  },
  {
    id: 'keeps-the-piles',
    rules: ['W10'],
    actsAsIf: 'the piles are kept from one game to the next',
    changes: {
      setUp: (previous) => ({ ...emptyTable(), ...(previous && { a: previous.a, b: previous.b }) }),
    },
  },
  {
    id: 'keeps-the-spoils',
    rules: ['W10'],
    actsAsIf: 'the spoils are kept from one game to the next',
    changes: {
      setUp: (previous) => ({
        ...emptyTable(),
        ...(previous && { spoils: previous.spoils, laidBy: previous.laidBy }),
      }),
    },
  },
];
