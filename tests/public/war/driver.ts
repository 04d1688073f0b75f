// Runs in the sandbox beside the student's code. It reports, and decides nothing.
interface StudentModule {
  War?: { findWinner?: (deck: number[]) => unknown };
}

export interface Played {
  result: unknown;
  /** Present only if the call changed its deck. */
  deckAfter?: unknown[];
}

// The student's code may replace the array methods, so only this one is used, as it is now.
const { slice } = Array.prototype;
const { apply } = Reflect;

export function run(
  { War }: StudentModule,
  deck: readonly number[],
  plain: (value: unknown) => unknown,
): Played | 'no export' {
  if (typeof War?.findWinner !== 'function') return 'no export';
  const given: number[] = apply(slice, deck, []);
  const result = plain(War.findWinner(given));

  const { length } = deck;
  let alike = 0;
  while (alike < length && given[alike] === deck[alike]) alike++;
  if (alike === length && given.length === length) return { result };
  const deckAfter: unknown[] = [];
  for (let i = 0; i < given.length && i < 2 * length + 9; i++) deckAfter[i] = plain(given[i]);
  return { result, deckAfter };
}
