import type { StudentCode } from '../run/student-code';

export interface Named {
  name: string;
  files: Record<string, string>;
}

/** Work on one part. */
export interface KnownPart extends Named {
  part: string;
}

export interface KnownMistake extends KnownPart {
  /** The first must be in its diagnosis. */
  rules: string[];
  /** The share of its part's points that it must keep. */
  keepsShare?: number;
  /** Acts as its files would, without a sandbox. Then only a sample of the files is graded. */
  standIn?(): StudentCode;
}

/** Submissions whose right grade is known. */
export interface KnownWork {
  correct: Named[];
  starter: Named;
  constants: Named[];
  mistakes: KnownMistake[];
  /** Programs that guess the answer, and do not work it out. */
  guessers?: KnownPart[];
  /** Honest work that stops half way. */
  halfFinished?: KnownPart[];
  /** The solutions to earlier terms' rules. */
  past?: KnownPart[];
}

/** One row of `war check`. */
export interface Verdict {
  claim: string;
  /** What was looked at. */
  measured: string;
  faults: string[];
  /** Worth knowing, and no reason not to hand out. */
  warnings?: string[];
  /** Figures that are shown whatever the verdict. */
  details?: string[];
}
