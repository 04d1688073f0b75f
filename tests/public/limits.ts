// How much work one call of the student's code may do. docs/limits.md explains the numbers.
import type { Job } from '../../grading/authoring';

type Limits = Omit<Job, 'input'>;

export function warLimits(cards: number): Limits {
  return { steps: 500_000 + 50_000 * cards, cpuMs: 1000 * (1 + Math.floor(cards / 2000)) };
}

export const SIMPLE_WAR_LIMITS: Limits = { steps: 2_000_000, cpuMs: 1000 };
