export interface Named {
  name: string;
  files: Record<string, string>;
}

export interface KnownMistake extends Named {
  part: string;
  /** The first must be in its diagnosis. */
  rules: string[];
  /** The share of its part's points that it must keep. */
  keepsShare?: number;
}

/** Submissions whose right grade is known. */
export interface KnownWork {
  correct: Named[];
  starter: Named;
  constants: Named[];
  mistakes: KnownMistake[];
}

/** One row of `war check`. */
export interface Verdict {
  claim: string;
  /** What was looked at. */
  measured: string;
  faults: string[];
}
