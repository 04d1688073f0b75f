import type { Deck } from '../../../public/war/deck';
import { type Move, play } from '../model';
import type { Rulebook } from '../rulebook';
import { withHalfTheSpoils } from './honest-ways';
import { cover, favouriteOf, handsOf, leadersBy, LOOKS } from './looks';
import { type Random, randomCards } from './random';

const WARS_FOR_EACH_RESULT = 4;
const WAR_DRAWS = 600;

/** One or two wars, with perhaps a battle before them, cut off anywhere near the end. */
function warDeck(random: Random, { warCards }: Rulebook): Deck {
  const wars = Array.from({ length: 1 + random(2) }, () => {
    const [tied, ...laid] = randomCards(random, 1 + 2 * warCards, 8);
    return [tied, tied, ...laid];
  });
  const deck = [
    ...randomCards(random, 2 * random(2), 8),
    ...wars.flat(),
    ...randomCards(random, 2, 8),
  ];
  return deck.slice(0, deck.length - 2 * random(2) * random(warCards + 1));
}

/** Games that end before any card is played twice, and that no glance at the hands foretells. */
export function findWars(random: Random, rules: Rulebook): Deck[] {
  const decks = Array.from({ length: WAR_DRAWS }, () => warDeck(random, rules)).filter((deck) => {
    let drawn = 0;
    const watch = (move: Move): void => {
      drawn += { deal: 0, battle: 1, war: rules.warCards }[move.kind];
    };
    const { result } = play(deck, { ...rules, endless: deck.length }, { watch });
    return drawn <= deck.length / 2 && play(deck, withHalfTheSpoils(rules)).result === result;
  });
  return [1, 0, -1].flatMap((result) =>
    cover(
      decks.filter((deck) => play(deck, rules).result === result),
      WARS_FOR_EACH_RESULT,
      (deck) => {
        const [a, b] = handsOf(deck, rules);
        const opens = a.findIndex((card, index) => card !== b[index]);
        const guesses = [
          ...leadersBy(LOOKS, deck, rules),
          favouriteOf(deck, rules),
          a[opens] - b[opens],
        ];
        // A tally of the battles won gets a draw wrong only after a battle has been won.
        const isLong = deck.length > 6 + 2 * rules.warCards;
        return [
          ...guesses.map((lead) => Math.sign(lead) !== result),
          isLong,
          !isLong,
          ...Array(4).fill(opens === 0),
        ];
      },
    ),
  );
}
