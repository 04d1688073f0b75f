import type { Files } from '../support/tree';

export interface Named {
  name: string;
  files: Files;
}

/** Work on one part. */
export interface KnownPart extends Named {
  part: string;
}

/** Submissions whose right grade is known. The solution and the starter need not be among them. */
export interface KnownWork {
  correct?: Named[];
  /** Programs that always give the same answer, and must get nothing. */
  constants?: Named[];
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
