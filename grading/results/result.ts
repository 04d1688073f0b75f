import type { Visibility } from './rubric';

/** Only `graded` comes with a score. */
export type Status = 'graded' | 'missing' | 'unreadable' | 'grader-error';

/** A line in one of the student's own files. */
export interface Location {
  file: string;
  line: number;
}

export const showLocation = ({ file, line }: Location): string => `${file}:${line}`;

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
  /** It failed only because the code that it needs has not been written yet. */
  toDo?: boolean;
  /** It was not judged, because the test with this id has to pass first. */
  waitsFor?: string;
}

export interface PartResult {
  id: string;
  title: string;
  file: string;
  score: number;
  maxScore: number;
  notStarted: boolean;
  /**
   * Present if the score counts a repair. `keeps` is the share of `repairedScore` that is kept, and
   * `slips` has the place of each slip if there are several. The edit itself is in `review`.
   */
  repair?: Location & {
    ownScore: number;
    repairedScore: number;
    keeps: number;
    slips?: Location[];
  };
  /** Present if a rule holds the part to a share of its points. Its tests' scores are scaled to fit. */
  cap?: { ownScore: number; share: number; reason: string };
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

/** A table that sets the student's own run beside the right one, at the first difference or up to it. */
export interface Comparison {
  headings: string[];
  rows: string[][];
}

/** Where a student should look. */
export interface Lead {
  part: string;
  /** At most two, and none where the fault is in no rule, as for a syntax error. */
  rules: string[];
  /** At most three, the likeliest first, each with its text and what is odd about it. */
  lines: (Location & { code?: string; remark?: string })[];
  /** The rules in words, such as "R2 (centuries)". */
  title: string;
  /** All of it as plain text for a fixed-width font, the comparison and the lines included. */
  message: string;
  /** The input that shows the fault, with what was expected and what came back. */
  example?: string;
  comparison?: Comparison;
  /** A test that the student can paste, to see the fault for themselves. */
  tryIt?: string;
  /** How many steps of some fixed examples come before their first differences. It rises as bugs are mended. */
  progress?: number;
}

/** Whole lines of a student's file that a repair changes. `line` is the first of them. */
export interface ChangedPlace extends Location {
  before: string;
  after: string;
}

/** For staff only: why a person should look at a result. It never changes a score. */
export interface Review {
  kind: string;
  part?: string;
  /** The evidence, and then what to do. */
  message: string;
  location?: Location;
  /** For a `repair`, each place that it changes. A stored result may lack them. */
  edits?: ChangedPlace[];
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
  /** The best first. Drawn from all the tests, hidden ones included. */
  leads: Lead[];
  /** Drawn from the visible tests alone. */
  visibleLeads: Lead[];
  review: Review[];
}
