// Outcomes are the raw results of a run of the suite, before any points are given.
import type { ChangedPlace, Diagnosis, Lead, Location, Note, Review } from './result';

export interface Repair {
  location: Location;
  /** This shows staff the lines before and after the repair. */
  edit: string;
  /** These are the same lines as they stand in the file, for the class report. */
  edits?: ChangedPlace[];
  /** The repaired program passes the tests with these ids. */
  passed: string[];
  /** If the repair mends several slips, these are their places. `location` is the first. */
  slips?: Location[];
}

/** With a cap, a part earns no more than a share of its points, whichever of its tests pass. */
export interface Cap {
  share: number;
  /** This tells the student which rule applies, in a sentence or two. */
  reason: string;
}

export interface Feedback {
  /** For a wrong answer, this gives the input, what was expected and what came back. */
  summary: string;
  detail?: string;
  /** Failures that have the same reason have the same cause. */
  cause?: string;
  location?: Location;
  /** The code has not been written yet. */
  notStarted?: boolean;
  /** The test with this id has to pass before this one can be judged. */
  waitsFor?: string;
  output?: string;
  notes?: Omit<Note, 'visibility' | 'part'>[];
  diagnosis?: Diagnosis[];
  /** A lead that names rules gets its title from them. */
  leads?: (Omit<Lead, 'title'> & { title?: string })[];
  /** Any test or check can ask for a person. Equal entries are listed once. */
  review?: Review[];
  repair?: Repair;
  /**
   * Each repair mends the slips of the one before it, and more. The one that gives the most points
   * counts.
   */
  repairs?: Repair[];
  /** No repair of this many slips was looked for, since under that policy it could not have counted. */
  untriedSlips?: number;
  /** No repair counts for the part, and the `review` entries of this feedback give both scores. */
  barsRepair?: boolean;
  cap?: Cap;
  /** The part's file holds a fair amount of the student's own code. */
  isAttempt?: boolean;
}

export type Outcome =
  | { status: 'passed'; output?: string }
  | { status: 'failed'; feedback: Feedback }
  | { status: 'error'; reason: string };

export type Outcomes = Record<string, Outcome | undefined>;

export function titleOf({ id, name }: { id: string; name: string }): string {
  return `${id}: ${name}`;
}

export function idOf(title: string): string {
  return title.split(':')[0];
}

/** A test that failed without feedback is an error of the grader's, and no verdict on the student. */
export function failedWith(error: unknown, text: string): Outcome {
  const feedback = (error as { feedback?: Feedback } | undefined)?.feedback;
  return typeof feedback?.summary === 'string'
    ? { status: 'failed', feedback }
    : { status: 'error', reason: text };
}
