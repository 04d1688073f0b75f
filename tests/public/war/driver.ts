// Runs in the sandbox beside the student's code. It reports, and decides nothing.
interface StudentModule {
  War?: { findWinner?: (deck: number[]) => unknown };
}

export interface Played {
  result: unknown;
  /** Present only if the call changed its deck. */
  deckAfter?: unknown[];
}

export function run(
  { War }: StudentModule,
  deck: readonly number[],
  plain: (value: unknown) => unknown,
): Played | 'no export' {
  if (typeof War?.findWinner !== 'function') return 'no export';
  // Plain loops, because the student's code may have replaced the array methods.
  const given: number[] = [];
  for (let i = 0; i < deck.length; i++) given[i] = deck[i];

  const result = plain(War.findWinner(given));

  let isChanged = given.length !== deck.length;
  for (let i = 0; i < deck.length; i++) isChanged ||= given[i] !== deck[i];
  if (!isChanged) return { result };
  const deckAfter: unknown[] = [];
  for (let i = 0; i < given.length && i < 2 * deck.length + 9; i++) deckAfter[i] = plain(given[i]);
  return { result, deckAfter };
}
