// These are the known mistakes in Part 1. Diagnosis and `war check` both read this one list.
import type { Mistake } from '../mistake';
import type { Card } from '../../../../starter/adt';
import { type Rulebook, RULES, type Side } from './model';

const other = (side: Side): Side => (side === 'player' ? 'computer' : 'player');

function byRank(rank: (card: Card) => number | string): Rulebook['compare'] {
  return (player, computer) =>
    Number(rank(player) > rank(computer)) - Number(rank(player) < rank(computer));
}

function dealOnlyIf(canDeal: (count: number) => boolean): Rulebook['deal'] {
  return (cards, draw) => {
    if (!canDeal(cards.length)) throw new Error('Cannot deal from an empty deck.');
    RULES.deal(cards, draw);
  };
}

/** The winner gets the round's two cards, and this many of those left by earlier rounds. */
function taking(share: (earlier: number, winner: Side) => number): Rulebook['collect'] {
  return (state, winner) => {
    const taken = 2 + share(state.table - 2, winner);
    state.won[winner] += taken;
    state.table -= taken;
  };
}

export const SIMPLE_WAR_MISTAKES: Mistake<Rulebook>[] = [
  {
    id: 'ace-low',
    rules: ['S1', 'S4'],
    actsAsIf: 'the ace is the lowest card',
    changes: { compare: (player, computer) => (player.value % 14) - (computer.value % 14) },
  },
  {
    id: 'faces-equal',
    rules: ['S1', 'S4'],
    actsAsIf: 'the jack, queen and king are worth the same as a ten',
    changes: { compare: byRank(({ value }) => (value === 14 ? 11 : Math.min(value, 10))) },
  },
  {
    id: 'compares-names',
    rules: ['S1', 'S4'],
    actsAsIf: 'cards are compared as text, not by value',
    changes: { compare: byRank((card) => `${card}`) },
  },
  {
    id: 'compares-names-unless-tied',
    rules: ['S1', 'S4'],
    actsAsIf: 'cards are compared as text, not by value',
    changes: {
      compare: (player, computer) =>
        player.value - computer.value && byRank((card) => `${card}`)(player, computer),
    },
  },
  {
    id: 'compares-values-as-text',
    rules: ['S1', 'S4'],
    actsAsIf: 'cards are compared as text, not by value',
    changes: { compare: byRank(({ value }) => `${value}`) },
  },
  {
    id: 'suit-breaks-ties',
    rules: ['S1', 'S5'],
    actsAsIf: 'the suit decides between equal values',
    changes: {
      compare: (player, computer) =>
        player.value - computer.value || byRank(({ suit }) => suit)(player, computer),
    },
  },
  {
    id: 'deals-computer-first',
    rules: ['S2'],
    actsAsIf: 'the first card is dealt to the computer',
    changes: {
      deal: (cards, draw) => RULES.deal(cards, { player: draw.computer, computer: draw.player }),
    },
  },
  {
    id: 'deals-halves',
    rules: ['S2'],
    actsAsIf: 'the player gets the first half of the deck and the computer the second',
    changes: {
      deal: (cards, draw) =>
        cards.forEach((card, index) =>
          draw[index < cards.length / 2 ? 'player' : 'computer'].push(card),
        ),
    },
  },
  {
    id: 'deals-from-the-bottom',
    rules: ['S2'],
    actsAsIf: 'the deal starts from the bottom of the deck',
    changes: { deal: (cards, draw) => RULES.deal(cards.reverse(), draw) },
  },
  {
    id: 'drops-odd-card',
    rules: ['S2'],
    actsAsIf: 'the last card of an odd deck is never dealt',
    changes: { deal: (cards, draw) => RULES.deal(cards.slice(0, cards.length & ~1), draw) },
  },
  {
    id: 'deals-half-the-deck',
    rules: ['S2'],
    actsAsIf: 'the deal stops half way, because the deck shrinks while it is being counted',
    changes: {
      deal: (cards, draw) => RULES.deal(cards.slice(0, Math.ceil(cards.length / 2)), draw),
    },
  },
  {
    id: 'deals-in-pairs',
    rules: ['S2'],
    actsAsIf: 'the deck always has an even number of cards',
    changes: { deal: dealOnlyIf((count) => count % 2 === 0) },
  },
  {
    id: 'deals-52-always',
    rules: ['S2'],
    actsAsIf: 'the deck always has 52 cards',
    changes: { deal: dealOnlyIf((count) => count === 52) },
  },
  {
    id: 'first-dealt-first-played',
    rules: ['S2'],
    actsAsIf: 'the card dealt first is played first',
    changes: { drawFrom: (pile) => RULES.drawFrom(pile.splice(0, 1)) },
  },
  {
    id: 'winning-pile-is-draw-pile',
    rules: ['S3'],
    actsAsIf: 'the winning piles start with the cards that were dealt',
    changes: {
      wonAtStart: (draw) => ({ player: draw.player.length, computer: draw.computer.length }),
    },
  },
  {
    id: 'one-winning-pile',
    rules: ['S3'],
    actsAsIf: 'both sides share one winning pile',
    changes: {
      collect: (state) => {
        state.won.computer = state.won.player += state.table;
        state.table = 0;
      },
    },
  },
  {
    id: 'cards-stay-on-pile',
    rules: ['S4'],
    actsAsIf: 'the cards that are played stay on the draw piles',
    changes: { drawFrom: (pile) => RULES.drawFrom(pile.slice(-1)) },
  },
  {
    id: 'lower-value-takes',
    rules: ['S4'],
    actsAsIf: 'the lower value takes the cards',
    changes: { compare: (player, computer) => computer.value - player.value },
  },
  {
    id: 'wrong-winning-pile',
    rules: ['S4'],
    actsAsIf: "the cards go on the loser's winning pile",
    changes: { collect: (state, winner, cards) => RULES.collect(state, other(winner), cards) },
  },
  {
    id: 'all-to-player',
    rules: ['S4'],
    actsAsIf: "the cards always go on the player's winning pile",
    changes: { collect: (state, _, cards) => RULES.collect(state, 'player', cards) },
  },
  {
    id: 'takes-one-card',
    rules: ['S4'],
    actsAsIf: "the winner gets only one of the round's two cards",
    changes: {
      collect: (state, winner, cards) => {
        state.table--;
        RULES.collect(state, winner, cards);
      },
    },
  },
  {
    id: 'takes-cards-twice',
    rules: ['S4'],
    actsAsIf: "the winner gets the round's two cards twice over",
    changes: {
      collect: (state, winner, cards) => {
        state.table += 2;
        RULES.collect(state, winner, cards);
      },
    },
  },
  {
    id: 'names-wrong-side',
    rules: ['S4'],
    actsAsIf: 'takenBy names the side that lost the round',
    changes: { announce: (winner) => (winner === 'nobody' ? winner : other(winner)) },
  },
  {
    id: 'tie-to-player',
    rules: ['S5'],
    actsAsIf: 'the player wins a tied round',
    changes: { compare: (player, computer) => player.value - computer.value || 1 },
  },
  {
    id: 'tie-to-computer',
    rules: ['S5'],
    actsAsIf: 'the computer wins a tied round',
    changes: { compare: (player, computer) => player.value - computer.value || -1 },
  },
  {
    id: 'tied-cards-lost',
    rules: ['S5'],
    actsAsIf: 'tied cards vanish instead of staying on the table',
    changes: { onTie: (state) => (state.table = 0) },
  },
  {
    id: 'tie-is-shared',
    rules: ['S5'],
    actsAsIf: 'each side keeps its own card after a tie',
    changes: {
      onTie: (state) => {
        state.table = 0;
        state.won.player++;
        state.won.computer++;
      },
    },
  },
  {
    id: 'tie-replaces-table',
    rules: ['S5'],
    actsAsIf: 'a second tie replaces the cards on the table instead of adding to them',
    changes: { onTie: (state) => (state.table = 2) },
  },
  {
    id: 'one-tied-card-stays',
    rules: ['S5'],
    actsAsIf: 'only one of the tied cards stays on the table',
    changes: { onTie: (state) => state.table-- },
  },
  {
    id: 'takes-half-of-everything',
    rules: ['S4', 'S6'],
    actsAsIf:
      'the winner takes only half of the cards, because the table shrinks while it is being counted',
    changes: { collect: taking((earlier) => Math.ceil(earlier / 2) - 1) },
  },
  {
    id: 'table-left',
    rules: ['S6'],
    actsAsIf: 'the winner leaves earlier cards on the table',
    changes: { collect: taking(() => 0) },
  },
  {
    id: 'takes-last-tie-only',
    rules: ['S6'],
    actsAsIf: 'the winner takes the cards of only one earlier tie',
    changes: { collect: taking((earlier) => Math.min(earlier, 2)) },
  },
  {
    id: 'takes-half-the-table',
    rules: ['S6'],
    actsAsIf: 'the winner takes only half of the cards left on the table',
    changes: { collect: taking((earlier) => Math.ceil(earlier / 2)) },
  },
  {
    id: 'only-player-takes-table',
    rules: ['S6'],
    actsAsIf: 'only the player ever takes the cards left on the table',
    changes: { collect: taking((earlier, winner) => (winner === 'player' ? earlier : 0)) },
  },
  {
    id: 'table-thrown-away',
    rules: ['S6'],
    actsAsIf: 'the cards left on the table vanish when a round is won',
    changes: {
      collect: (state, winner, cards) => {
        state.table = 2;
        RULES.collect(state, winner, cards);
      },
    },
  },
  {
    id: 'table-not-cleared',
    rules: ['S6'],
    actsAsIf: 'cards stay on the table after they have been taken',
    changes: {
      collect: (state, winner) => {
        state.won[winner] += state.table;
        state.table -= 2;
      },
    },
  },
  {
    id: 'over-when-both-empty',
    rules: ['S7'],
    actsAsIf: 'the game is over only when both draw piles are empty',
    changes: { isOver: ({ draw }) => draw.player.length + draw.computer.length === 0 },
  },
  {
    id: 'over-one-early',
    rules: ['S7'],
    actsAsIf: 'the game is over while each side still has a card to draw',
    changes: { isOver: ({ draw }) => Math.min(draw.player.length, draw.computer.length) <= 1 },
  },
  {
    id: 'over-needs-no-won-cards',
    rules: ['S7'],
    actsAsIf: 'the game goes on until a side has no won cards either',
    changes: {
      isOver: (state) => RULES.totalOf(state, 'player') * RULES.totalOf(state, 'computer') === 0,
    },
  },
  {
    id: 'won-cards-replayed',
    rules: ['S7', 'S4'],
    actsAsIf: 'won cards go back on the draw pile',
    changes: {
      collect: (state, winner, cards) => {
        for (; state.table > 0; state.table--) state.draw[winner].push(cards[state.table % 2]);
      },
    },
  },
  {
    id: 'no-throw-after-end',
    rules: ['S7'],
    actsAsIf: 'a round after the end does not throw',
    changes: { refuse: () => {} },
  },
  {
    id: 'draws-before-throwing',
    rules: ['S7'],
    actsAsIf: "a round after the end draws the player's card before it throws",
    changes: {
      refuse: (state) => {
        state.draw.player.pop();
        RULES.refuse(state);
      },
    },
  },
  {
    id: 'counts-winning-pile-only',
    rules: ['S8'],
    actsAsIf: 'only the winning piles count at the end',
    changes: { totalOf: (state, side) => state.won[side] },
  },
  {
    id: 'counts-draw-pile-only',
    rules: ['S8'],
    actsAsIf: 'only the draw piles count at the end',
    changes: { totalOf: (state, side) => state.draw[side].length },
  },
  {
    id: 'counts-rounds',
    rules: ['S8'],
    actsAsIf: 'the side that won more rounds wins',
    changes: { totalOf: (state, side) => state.roundsWon[side] * 2 + state.draw[side].length },
  },
  {
    id: 'table-counts-for-player',
    rules: ['S8'],
    actsAsIf: 'cards on the table count for the player',
    changes: {
      totalOf: (state, side) => RULES.totalOf(state, side) + (side === 'player' ? state.table : 0),
    },
  },
  {
    id: 'table-counts-for-computer',
    rules: ['S8'],
    actsAsIf: 'cards on the table count for the computer',
    changes: {
      totalOf: (state, side) =>
        RULES.totalOf(state, side) + (side === 'computer' ? state.table : 0),
    },
  },
  {
    id: 'fewer-cards-wins',
    rules: ['S8'],
    actsAsIf: 'the side with fewer cards wins',
    changes: { totalOf: (state, side) => -RULES.totalOf(state, side) },
  },
  {
    id: 'equal-goes-to-player',
    rules: ['S8'],
    actsAsIf: 'the player wins on equal totals',
    changes: { onEqualTotals: 'player' },
  },
  {
    id: 'equal-goes-to-computer',
    rules: ['S8'],
    actsAsIf: 'the computer wins on equal totals',
    changes: { onEqualTotals: 'computer' },
  },
];
