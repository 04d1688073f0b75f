import type { Submission } from '../submission/submission';
import type { Outcomes } from '../results/outcome';
import type { Settings } from '../results/settings';

/** Where a run of the suite gets its submissions and leaves its raw results. */
export interface SubmissionSource {
  settings: Settings;
  /** How many submissions this run grades. */
  capacity: number;
  next(partFiles: string[]): Promise<Submission>;
  finished(outcomes: Outcomes): void;
}
