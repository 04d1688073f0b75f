import type { Visibility } from './rubric';

/** Only `graded` comes with a score. */
export type Status = 'graded' | 'missing' | 'unreadable' | 'grader-error';

/** A location is a line in one of the student's own files. */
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
  /** This is plain text for a fixed-width font: the summary, then any trace. It is empty for a pass. */
  message: string;
  /** This is the message's first paragraph. */
  summary: string;
  /** Tests that failed for one reason, such as a syntax error, have the same cause. */
  cause?: string;
  location?: Location;
  /** The student's code printed this. Long output is cut short. */
  output?: string;
  /** The test failed only because the code that it needs has not been written yet. */
  toDo?: boolean;
  /** The test was not judged, because the test with this id has to pass first. */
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
   * This is present if the score counts a repair. `keeps` is the share of `repairedScore` that is
   * kept, and `slips` has the place of each slip if there are several. The edit itself is in
   * `review`.
   */
  repair?: Location & {
    ownScore: number;
    repairedScore: number;
    keeps: number;
    slips?: Location[];
  };
  /**
   * This is present if a rule limits the part to a share of its points. Its tests' scores are
   * scaled to fit.
   */
  cap?: { ownScore: number; share: number; reason: string };
}

export interface Diagnosis {
  part: string;
  rules: string[];
  /** These are the ids of the known mistakes that fit. There are several if they behave alike. */
  mistakes: string[];
  /** This completes the sentence "your code acts as if…". */
  actsAsIf: string;
  message: string;
}

/** This table sets the student's own run beside the right one, at the first difference or up to it. */
export interface Comparison {
  headings: string[];
  rows: string[][];
}

/** A lead tells a student where to look. */
export interface Lead {
  part: string;
  /** There are at most two rules, and none if the fault breaks no rule, as with a syntax error. */
  rules: string[];
  /** There are at most three lines, the likeliest first. Each has its text and what is odd about it. */
  lines: (Location & { code?: string; remark?: string })[];
  /** The title names the rules in words, such as "R2 (centuries)". */
  title: string;
  /** This is the whole lead as plain text for a fixed-width font, with the comparison and the lines. */
  message: string;
  /** This gives the input that shows the fault, with what was expected and what came back. */
  example?: string;
  comparison?: Comparison;
  /** The student can paste this test, to see the fault for themselves. */
  tryIt?: string;
  /**
   * This counts the steps of some fixed examples before their first differences. It rises as bugs
   * are mended.
   */
  progress?: number;
}

/** A repair changes these whole lines of a student's file. `line` is the first of them. */
export interface ChangedPlace extends Location {
  before: string;
  after: string;
}

/** A review tells staff why a person should look at a result. It never changes a score. */
export interface Review {
  kind: string;
  part?: string;
  /** The message gives the evidence, and then what to do. */
  message: string;
  location?: Location;
  /** For a `repair`, these are the places that it changes. A stored result may lack them. */
  edits?: ChangedPlace[];
}

/** A note is worth knowing, but has no points of its own. */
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
  /** This says why there is no score. For a grader error, it is meant for staff. */
  reason?: string;
  score: number | null;
  maxScore: number;
  parts: PartResult[];
  tests: TestResult[];
  /** This draws on all the tests, hidden ones included. */
  diagnosis: Diagnosis[];
  /** This draws on the visible tests alone. */
  visibleDiagnosis: Diagnosis[];
  notes: Note[];
  /** These draw on all the tests, hidden ones included. The best comes first. */
  leads: Lead[];
  /** These draw on the visible tests alone. */
  visibleLeads: Lead[];
  review: Review[];
}
