// What judging and diagnosing need to know about a part in which the student writes a program.
import type { Job, Target } from '../run/student-code';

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
}

export interface Case<Probe> {
  probe: Probe;
  expected: string;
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
  /** The right steps as a table, and the rules that it turns on. */
  explain(probe: Probe): { table: string; rules: string[] } | undefined;
}

/** Answers of code that gives no value. */
export const NEVER_ENDS = 'no result: it never ends';
export const THROWS = 'an exception';

/** What a driver returns when the student's file lacks its export. */
export const NO_EXPORT = 'no export';
