const FRAMES = 10;
const PINS = 10;

/** Keeps the score of one player's game of ten-pin bowling. */
export class Bowling {
  private readonly rolls: number[] = [];

  /** Records a roll that knocked down this many pins. */
  roll(pins: number): void {
    if (!Number.isInteger(pins) || pins < 0 || pins > PINS) {
      throw new RangeError(`A roll cannot knock down ${pins} pins.`);
    }
    this.rolls.push(pins);
  }

  /** Gives the score of the finished game. */
  score(): number {
    let total = 0;
    let start = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      const [first, second, third] = this.rolls.slice(start);
      if (first === PINS) {
        total += PINS + second + third;
        start += 1;
      } else if (first + second === PINS) {
        total += PINS + third;
        start += 2;
      } else {
        total += first + second;
        start += 2;
      }
    }
    return total;
  }
}
