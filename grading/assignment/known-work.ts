import type { Files } from '../support/tree';

export interface Named {
  name: string;
  files: Files;
}

/** This work covers one part only. */
export interface KnownPart extends Named {
  part: string;
}

/**
 * The right grade of these submissions is known. The solution and the starter need not be among
 * them.
 */
export interface KnownWork {
  correct?: Named[];
  /** These programs always give the same answer, and must earn nothing. */
  constants?: Named[];
  /** These programs guess the answer, and do not work it out. */
  guessers?: KnownPart[];
  /** These programs are honest work that stops half way. */
  halfFinished?: KnownPart[];
  /** These programs are the solutions to earlier terms' rules. */
  past?: KnownPart[];
}

/** A verdict is one row of `war check`. */
export interface Verdict {
  claim: string;
  /** This says what was checked. */
  measured: string;
  faults: string[];
  /** Warnings are worth knowing, but are no reason to hold the assignment back. */
  warnings?: string[];
  /** These figures are shown whatever the verdict. */
  details?: string[];
}
