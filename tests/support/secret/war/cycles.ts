// Many short decks go round in a circle, and the search for a variant's decks plays thousands of
// them.
import type { Pile } from './pile';
import { type Rulebook, RULES, type Table } from './rulebook';

function holds(pile: Pile, cards: number[]): boolean {
  return pile.length === cards.length && cards.every((card, i) => Object.is(card, pile.at(i)));
}

/**
 * The model calls the result before each battle. Once the table repeats, it adds as many whole
 * rounds of the cycle as fit before the limit, and returns the new number.
 */
export function cycleSkipper(table: Table, rules: Rulebook): (battles: number) => number {
  let seen: { a: number[]; b: number[]; count: number } | undefined;
  let seenAt = 0;
  let isDone = false;
  return (battles) => {
    if (isDone || table.spoils.length > 0 || table.wars > 0 || table.a.length > 100) return battles;
    if (!seen || !holds(table.a, seen.a) || !holds(table.b, seen.b)) {
      // Looking back twice as far each time finds a cycle of any length.
      if (battles >= 2 * seenAt)
        [seen, seenAt] = [{ a: table.a.cards(), b: table.b.cards(), count: table.count }, battles];
      return battles;
    }
    isDone = true;
    const length = battles - seenAt;
    const counted = table.count - seen.count;
    // A count that a war resets does not go up evenly.
    if (counted !== length && rules.countWar !== RULES.countWar) return battles;
    while (battles + length < rules.endless && !rules.isAtLimit(table.count + counted)) {
      battles += length;
      table.count += counted;
    }
    return battles;
  };
}
