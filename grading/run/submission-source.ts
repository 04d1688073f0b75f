import type { Submission } from '../submission/submission';
import type { Outcomes } from '../results/outcome';
import type { Settings } from '../results/settings';

/** Where a run of the suite gets its submissions and leaves its raw results. */
export interface Desk {
  settings: Settings;
  /** How many submissions this run grades. */
  seats: number;
  next(partFiles: string[]): Promise<Submission>;
  finished(outcomes: Outcomes): void;
}

/** Set by the `war` command before it starts Jest in its own process. */
export const current: { desk?: Desk } = {};
