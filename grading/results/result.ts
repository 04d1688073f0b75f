import type { Visibility } from './rubric';

/** Only `graded` comes with a score. */
export type Status = 'graded' | 'missing' | 'unreadable' | 'grader-error';

/** A line in one of the student's own files. */
export interface Location {
  file: string;
  line: number;
}

export interface TestResult {
  id: string;
  part: string;
  name: string;
  rules: string[];
  visibility: Visibility;
  /** `error` means that the test gave no verdict, which is never the student's doing. */
  status: 'passed' | 'failed' | 'error';
  score: number;
  maxScore: number;
  /** Plain text for a fixed-width font: the summary, then any trace. Empty for a pass. */
  message: string;
  /** The message's first paragraph. */
  summary: string;
  /** Equal on tests that failed for one reason, such as a syntax error. */
  cause?: string;
  location?: Location;
  /** What the student's code printed, capped. */
  output?: string;
}

export interface PartResult {
  id: string;
  title: string;
  file: string;
  score: number;
  maxScore: number;
  notStarted: boolean;
}

export interface Diagnosis {
  part: string;
  rules: string[];
  /** Ids of the known mistakes that fit: more than one where they behave alike. */
  mistakes: string[];
  /** Completes "your code acts as if…". */
  actsAsIf: string;
  message: string;
}

/** Something worth knowing that has no points of its own. */
export interface Note {
  kind: 'assumed' | 'type-error' | 'place-to-look' | 'own-tests' | 'no-feedback';
  part?: string;
  visibility: Visibility;
  message: string;
  location?: Location;
}

export interface Result {
  formatVersion: 1;
  status: Status;
  /** Why there is no score. For a grader error this is meant for staff. */
  reason?: string;
  score: number | null;
  maxScore: number;
  parts: PartResult[];
  tests: TestResult[];
  /** Drawn from all the tests, hidden ones included. */
  diagnosis: Diagnosis[];
  /** Drawn from the visible tests alone. */
  visibleDiagnosis: Diagnosis[];
  notes: Note[];
}
