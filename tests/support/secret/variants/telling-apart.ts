import type { Deck } from '../../deck';
import type { WarMistake } from '../war/catalogue';
import { best } from '../war/random';
import type { Referee } from './referee';

const MAX_ADDED = 8;
const MAX_TRIED = 400;

/**
 * Diagnosis cannot choose between mistakes that fail the same decks, so this finds decks that split
 * them.
 */
export function tellingApart(
  mistakes: WarMistake[],
  decks: Deck[],
  referee: Referee,
  pool: Deck[],
): Deck[] {
  let pairs = mistakes.flatMap((one, index) =>
    mistakes
      .slice(index + 1)
      .filter((other) => one.actsAsIf !== other.actsAsIf)
      .map((other) => [one, other]),
  );
  const splits = (deck: Deck, [one, other]: WarMistake[]): boolean =>
    referee.catches(deck, one) !== referee.catches(deck, other);
  pairs = pairs.filter((pair) => !decks.some((deck) => splits(deck, pair)));

  const decided = pool.filter((deck) => referee.game(deck).ending !== 'limit');
  const tried = decided.filter((_, index) => index % Math.ceil(decided.length / MAX_TRIED) === 0);
  const added: Deck[] = [];
  while (added.length < MAX_ADDED) {
    const deck = best(tried, (each) => pairs.filter((pair) => splits(each, pair)).length)!;
    if (!pairs.some((pair) => splits(deck, pair))) break;
    pairs = pairs.filter((pair) => !splits(deck, pair));
    added.push(deck);
  }
  return added;
}
