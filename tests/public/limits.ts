// How much work one call of the student's code may do. docs/limits.md explains the numbers.
import { type Job, ROOM_FOR_SLOW_CODE } from '../../grading/authoring';

type Limits = Omit<Job, 'input'>;

/** From here on, a way of keeping the piles that is merely slow can outlast the usual limits. */
const LONG_DECK = 100;

export function warLimits(cards: number): Limits {
  // Room to walk every card 50 times in each of 1,000 battles.
  const steps = 500_000 + 50_000 * cards;
  const cpuMs = 1000 * (1 + Math.floor(cards / 2000));
  const room = cards < LONG_DECK ? { steps: 4 * steps, cpuMs } : ROOM_FOR_SLOW_CODE;
  return { steps, cpuMs, room };
}

export const SIMPLE_WAR_LIMITS: Limits = { steps: 2_000_000, cpuMs: 1000 };
