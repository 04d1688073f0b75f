/** An entry of a catalogue of mistakes. */
export interface Mistake<Rulebook> {
  id: string;
  /** The first is the main one. */
  rules: string[];
  /** Completes "your code acts as if…". It describes behaviour, and never gives code. */
  actsAsIf: string;
  /** The entries of the rulebook that the mistake replaces. */
  changes: Partial<Rulebook>;
  /** Puts it on Part 3's list of wrong implementations, for these points. */
  ownTestPoints?: number;
}
