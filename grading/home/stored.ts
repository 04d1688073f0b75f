// The handout stores these facts in place of the assignment's folder. None of them is secret.
import { readFileSync } from 'node:fs';
import type { PublicAssignment } from '../assignment/assignment';
import type { MistakeRecord } from '../feedback/diagnosis';
import type { Settings } from '../results/settings';
import type { Recording } from '../run/recording';
import { fromRoot } from '../support/paths';
import type { Files } from '../support/tree';

export interface Stored {
  /** JSON keeps no functions, so the parts' hooks come from `modules`. */
  assignment: Pick<PublicAssignment, 'title' | 'parts' | 'ownTests' | 'topics' | 'provided'>;
  /** These are `tests/assignment.ts` and the files that it imports. */
  modules: Files;
  /** These are the visible tests and their helpers, as they were handed out. */
  tests: Files;
  settings: Partial<Settings>;
  /** The recording is of the visible tests alone. */
  recording: Recording;
  /** This and `hiddenPoints` are by part. */
  mistakes: Record<string, MistakeRecord[]>;
  hiddenPoints: Record<string, number>;
  extras: unknown;
}

/** These two are in the handout's `grader/`. */
export const STORED_FILE = 'assignment.json';
export const SANDBOX_FILE = 'sandbox.json';

let known: Stored | undefined;

export function stored(): Stored {
  return (known ??= JSON.parse(readFileSync(fromRoot(STORED_FILE), 'utf8')) as Stored);
}
