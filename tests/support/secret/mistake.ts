export interface Mistake<Rulebook> {
  id: string;
  /** The first rule is the main one. */
  rules: string[];
  /** This completes "your code acts as if…". It describes behaviour, and never gives code. */
  actsAsIf: string;
  /** The mistake replaces these entries of the rulebook. */
  changes: Partial<Rulebook>;
  /** A mistake that has these points is on Part 3's list of wrong programs. */
  ownTestPoints?: number;
}
