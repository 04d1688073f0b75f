/**
 * Part 2: a game of War, by rules W1 to W10.
 *
 * Only `findWinner` is graded. `battle` and `war` are the shape that the assignment suggests:
 * change them, or remove them, as you see fit.
 */
export class War {
  // Declare what a game has to remember here.

  /**
   * Plays a whole game. It is static, so to use fields and the methods below, first make an object
   * for this game with `new War()`.
   *
   * @param deck - Any whole numbers, in the order in which they are dealt.
   * @returns 1 if A wins, -1 if B wins, and 0 for a draw.
   */
  static findWinner(deck: readonly number[]): number {
    throw new Error('TODO: write War.findWinner');
  }

  /**
   * Plays one battle, and the war that it may start.
   *
   * @returns The result if the game has ended, or `null` if it goes on.
   */
  private battle(): number | null {
    throw new Error('TODO: write War.battle');
  }

  /**
   * Plays the war that follows a tie.
   *
   * @returns The result if the game has ended, or `null` if it goes on.
   */
  private war(): number | null {
    throw new Error('TODO: write War.war');
  }

  /** Provided: a result in words. */
  static describeResult(result: number): string {
    if (result === 1) return 'A wins';
    if (result === -1) return 'B wins';
    if (result === 0) return 'a draw';
    return `${result}, which is not a result`;
  }

  /** Provided: a pile as text, cut short if it is long. Handy with `console.log`. */
  static describePile(pile: readonly number[]): string {
    const shown = pile.slice(0, 12).join(', ');
    return pile.length > 12 ? `[${shown}, and ${pile.length - 12} more]` : `[${shown}]`;
  }
}

/** A place to try things: `npm run main war.ts`. It is not graded. */
export function main(): void {
  const deck = [3, 2];
  console.log(`Playing ${War.describePile(deck)}.`);
  console.log(`Result: ${War.describeResult(War.findWinner(deck))}.`);
}

// True when this file is run, and false when a test imports it.
if (require.main === module) {
  main();
}
