// Most short decks end up going round in a circle. Diagnosis plays thousands of such games.
import { type Rulebook, RULES, type Table } from './rulebook';

function isSame(one: number[], other: number[]): boolean {
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) if (!Object.is(one[i], other[i])) return false;
  return true;
}

/**
 * Called before each battle with the number played. Once the table repeats, it adds as many whole
 * rounds of the cycle as fit before the limit, and returns the new number.
 */
export function cycleSkipper(
  table: Table,
  rules: Rulebook,
  most: number,
): (battles: number) => number {
  let seen: Table | undefined;
  let seenAt = 0;
  let isDone = false;
  return (battles) => {
    if (isDone || table.spoils.length > 0 || table.wars > 0 || table.a.length > 100) return battles;
    if (!seen || !isSame(table.a, seen.a) || !isSame(table.b, seen.b)) {
      // Looking back twice as far each time finds a cycle of any length.
      if (battles >= 2 * seenAt)
        [seen, seenAt] = [{ ...table, a: [...table.a], b: [...table.b] }, battles];
      return battles;
    }
    isDone = true;
    const length = battles - seenAt;
    const counted = table.count - seen.count;
    // A count that a war resets does not go up evenly.
    if (counted !== length && rules.countWar !== RULES.countWar) return battles;
    while (battles + length < most && !rules.isAtLimit(table.count + counted)) {
      battles += length;
      table.count += counted;
    }
    return battles;
  };
}
