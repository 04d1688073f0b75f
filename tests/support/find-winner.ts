import type { Attempt, Code } from '../../grading/authoring';
import type { Deck } from './deck';

interface Exports {
  War: { findWinner(deck: number[]): unknown };
}

/** This plays one deck on a fresh load of a student's code. With `notes`, watched code adds to them. */
export function findWinnerOn(code: Code, deck: Deck, notes?: object): Attempt<unknown> {
  const play = ({ War }: Exports): unknown => War.findWinner([...deck]);
  const cost = { steps: 10_000, cpuMs: 0, characters: 200 + 2 * deck.length };
  return code.use('war.ts', play, notes ? { cost, opening: { notes } } : { cost });
}
