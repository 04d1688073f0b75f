/** Keeps the score of one player's game of ten-pin bowling. */
export class Bowling {
  /** Records a roll that knocked down this many pins. */
  roll(pins: number): void {
    throw new Error('TODO: write roll');
  }

  /** Gives the score of the finished game. */
  score(): number {
    throw new Error('TODO: write score');
  }
}
