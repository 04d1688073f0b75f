// Sample: does not compile.
export class War {
  static findWinner(deck: readonly number[]): number {
    if (deck.length === 0 {
      return 0;
    }
    return 1;
  }
}
