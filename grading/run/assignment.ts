// All that the harness knows of an assignment. `tests/assignment.ts` exports one as ASSIGNMENT.
import type { Command } from 'commander';
import type { Inspection } from '../inspect/inspection';
import { applyPolicy } from '../results/policy';
import type { Part, Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import type { StudentCode } from './student-code';
import type { Suite } from './suite';
import { typeCheck } from './type-notes';

/** What an assignment's own commands can ask of the harness. */
export interface CommandTools {
  /** From the named file, or else the ones in force. */
  settings(file?: string): Promise<Settings>;
  /** Lends out the code of some files, in a sandbox. With no path it is the solution's, or at home the student's. */
  withCode<T>(
    files: string | string[],
    path: string | undefined,
    use: (code: StudentCode, inspect: (file: string) => Inspection) => Promise<T>,
  ): Promise<T>;
}

export interface Assignment {
  title: string;
  parts: Part[];
  /** The folder of code that students are given, and that replaces any copy of theirs. */
  providedFolder?: string;
  /** What each rule is about, in a few words, by its id. */
  topics: Record<string, string>;
  /** Its own words for taking an item out of a collection, by which slips in loops are known. */
  takingMethods?: string[];
  /** Every part's checks, with the points that their author gave them. */
  suiteFor(settings: Settings): Suite;
  addCommands?(program: Command, tools: CommandTools): void;
}

/** The assignment's own checks, and those that every assignment gets. */
export function suiteOf(assignment: Assignment, settings: Settings): Suite {
  const { tests, feedback } = assignment.suiteFor(settings);
  const parts = assignment.parts.filter(({ id }) => !settings.dropParts.includes(id));
  return { tests, feedback: [...feedback, ...typeCheck(parts)] };
}

/** The points as the course has set them. */
export function rubricOf(assignment: Assignment, settings: Settings): Rubric {
  const { parts, topics } = assignment;
  return applyPolicy({ parts, topics, ...suiteOf(assignment, settings) }, settings);
}
