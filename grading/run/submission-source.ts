import type { Submission } from '../submission/submission';
import type { Assignment } from './assignment';
import type { Outcomes } from '../results/outcome';
import type { Settings } from '../results/settings';

/** Where a run of the suite gets its submissions and leaves its raw results. */
export interface SubmissionSource {
  settings: Settings;
  /** How many submissions this run grades. */
  capacity: number;
  /** Someone waits for each result, so a sandbox is kept ready between them. */
  isWaitedFor?: boolean;
  next(assignment: Assignment): Promise<Submission>;
  /** Outcomes that hold for the submission just given, and so need not be found again. */
  known?(): Outcomes;
  finished(outcomes: Outcomes): void;
}
