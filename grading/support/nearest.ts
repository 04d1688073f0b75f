import { distance } from 'fastest-levenshtein';

/** Returns the few known words that a mistyped or half-remembered one is most like. */
export function nearest(word: string, known: readonly string[], most = 3): string[] {
  const typed = word.toLowerCase().slice(0, 100);
  const gap = (each: string): number =>
    distance(typed, each.toLowerCase()) / (each.toLowerCase().includes(typed) ? 10 : 1);
  return known.toSorted((one, other) => gap(one) - gap(other)).slice(0, most);
}
