// What judging and diagnosing need to know about a part in which the student writes a program.
import type { Inspection } from '../inspect/inspection';
import type { Pointer } from '../inspect/side-effects';
import type { Notes } from '../inspect/watched';
import type { Comparison, Location } from '../results/result';
import type { Attempt, Job, Problem, StudentCode, Target } from '../run/student-code';

export type { Notes, Pointer };

/** A probe is one question for the student's code: an input, and what to ask about it. */
export interface Exercise<Probe> {
  part: string;
  target: Target;
  /** What the student's file has to export, in words. */
  exported: string;
  /** What an input is called, and what the table of the right steps is. Both start a sentence. */
  words: { input: string; trace: string };
  show(probe: Probe): string;
  /** Different for different probes. */
  key(probe: Probe): string;
  size(probe: Probe): number;
  job(probe: Probe): Job;
  /** The driver's value in words. Answers are right when these words match. */
  read(value: unknown, probe: Probe): string;
  /** A Jest test that the student can paste. */
  testFor(probe: Probe, expected: string): string;
  /** The names in `exported`, so that a slip in one can be repaired. */
  entry?: { owner: string; method?: string };
  /** More cases for feedback to choose from. They carry no points. */
  extraCases?(oracle: Oracle<Probe>): Case<Probe>[];
  /** How many moves the right answer takes to reach. An edit that goes on far longer is given up. */
  movesFor?(probe: Probe, oracle: Oracle<Probe>): number | undefined;
  /** Another probe with the same right answer, which a table of known probes would not hold. */
  disguise?(probe: Probe): Probe | undefined;
  /** Finds where a run of the student's code first leaves the rules. */
  watch?(evidence: Evidence<Probe>): Promise<Difference<Probe> | undefined>;
  /** Lines that deal with a rule, for when nothing points at a line more exactly. */
  linesFor?(rule: string, evidence: Evidence<Probe>): Promise<Pointer[]>;
}

export interface Case<Probe> {
  probe: Probe;
  expected: string;
}

export interface Observation<Probe> extends Case<Probe> {
  got: string;
  problem?: Problem;
}

/** What is known of a program that fails a test. */
export interface Evidence<Probe> {
  student: StudentCode;
  exercise: Exercise<Probe>;
  oracle: Oracle<Probe>;
  inspection: Inspection;
  /** Each from the smallest to the largest. */
  wrong: Observation<Probe>[];
  right: Observation<Probe>[];
  /** Runs the code as it is, within limits that only a runaway reaches. */
  run(probes: Probe[]): Promise<Attempt[]>;
  /** Runs the code while it takes notes, starting from those given. */
  watch(probes: Probe[], notes?: Notes): Promise<(Attempt & { notes: Notes })[]>;
  /** The line of a place that the notes name. */
  locationOf(site: number): Location | undefined;
}

export interface Difference<Probe> {
  shown: Observation<Probe>;
  /** The likelier first. */
  rules: string[];
  /** Absent where the student's own run could not be seen. */
  comparison?: Comparison;
  remark?: string;
  lines?: Pointer[];
}

export interface MistakeLabel {
  id: string;
  rules: string[];
  /** Completes "your code acts as if…". */
  actsAsIf: string;
}

/** Knows the right answers. It is a model when grading, and a recording in the handout. */
export interface Oracle<Probe> {
  mistakes: MistakeLabel[];
  /** Each mistake alone, and then each pair that can occur together. */
  suspects(): string[][];
  /** What code with the mistakes of the suspect at this position would answer. */
  answer(suspect: number, probe: Probe): string;
  /** The right steps as a table. */
  explain(probe: Probe): { table: string; steps?: unknown } | undefined;
}

/** Answers of code that gives no value. */
export const NEVER_ENDS = 'no result: the code never ends';
export const THROWS = 'an exception';

/** What a driver returns when the student's file lacks its export. */
export const NO_EXPORT = 'no export';
