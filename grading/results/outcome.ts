// The raw results of a run of the suite, before any points are given.
import type { ChangedPlace, Diagnosis, Lead, Location, Note, Review } from './result';

export interface Repair {
  location: Location;
  /** The lines before and after, for staff. */
  edit: string;
  /** The same lines as they stand in the file, for the class report. */
  edits?: ChangedPlace[];
  /** The ids of the tests that the repaired program passes. */
  passed: string[];
}

export interface Feedback {
  /** For a wrong answer: the input, what was expected and what came back. */
  summary: string;
  detail?: string;
  /** Equal for failures that have one reason. */
  cause?: string;
  location?: Location;
  /** The code has not been written yet. */
  notStarted?: boolean;
  output?: string;
  notes?: Omit<Note, 'visibility' | 'part'>[];
  diagnosis?: Diagnosis[];
  leads?: Omit<Lead, 'title'>[];
  /** Any test or check can ask for a person. Equal entries are listed once. */
  review?: Review[];
  repair?: Repair;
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

/** A test that failed without feedback did not judge the student: it broke. */
export function failedWith(error: unknown, text: string): Outcome {
  const feedback = (error as { feedback?: Feedback } | undefined)?.feedback;
  return typeof feedback?.summary === 'string'
    ? { status: 'failed', feedback }
    : { status: 'error', reason: text };
}
