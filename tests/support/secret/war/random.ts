/** This picks a whole number below the limit. */
export type Random = (limit: number) => number;

/** The generator is written out, so that no update of a library can change a course's decks. */
export function seeded(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * limit);
  };
}

/** The cards have this many different values, of which the lowest is 2. */
export function randomCards(random: Random, count: number, values: number): number[] {
  return Array.from({ length: count }, () => 2 + random(values));
}

/** Of several items with the highest score, the first is chosen. */
export function best<T>(all: T[], score: (each: T) => number): T | undefined {
  let found: { each: T; points: number } | undefined;
  for (const each of all) {
    const points = score(each);
    if (points > (found?.points ?? -Infinity)) found = { each, points };
  }
  return found?.each;
}
