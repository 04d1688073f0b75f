export interface Mistake<Rulebook> {
  id: string;
  /** The first is the main one. */
  rules: string[];
  /** Completes "your code acts as if…". It describes behaviour, and never gives code. */
  actsAsIf: string;
  /** The entries of the rulebook that the mistake replaces. */
  changes: Partial<Rulebook>;
  /** Puts it on Part 3's list of wrong implementations, for these points. */
  ownTestPoints?: number;
}

/** Each mistake alone, then each pair that does not replace the same entry twice. */
export function singlesAndPairs<Rulebook>(mistakes: Mistake<Rulebook>[]): Mistake<Rulebook>[][] {
  const pairs = mistakes.flatMap((one, index) =>
    mistakes
      .slice(index + 1)
      .filter((other) => Object.keys(one.changes).every((entry) => !(entry in other.changes)))
      .map((other) => [one, other]),
  );
  return [...mistakes.map((mistake) => [mistake]), ...pairs];
}

export function changesOf<Rulebook>(mistakes: Mistake<Rulebook>[]): Partial<Rulebook> {
  return Object.assign({}, ...mistakes.map((mistake) => mistake.changes));
}
