import { Bowling } from '../solution/bowling';

/** Plays a game with these rolls, and gives its score. */
export function scoreOf(rolls: number[]): number {
  const game = new Bowling();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}

/** Gives this many rolls that hit nothing. */
export function misses(count: number): number[] {
  return Array(count).fill(0);
}
