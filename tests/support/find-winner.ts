import type { Attempt, Code } from '../../grading/authoring';
import type { Deck } from './deck';

interface Exports {
  War: { findWinner(deck: number[]): unknown };
}

/** The deck is played on a fresh load of a student's code. */
export function findWinnerOn(code: Code, deck: Deck): Attempt<unknown> {
  const play = ({ War }: Exports): unknown => War.findWinner([...deck]);
  const cost = { steps: 10_000, cpuMs: 0, characters: 200 + 2 * deck.length };
  return code.use('war.ts', play, { cost });
}
