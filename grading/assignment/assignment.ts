// These types hold all that the harness knows of an assignment. Nearly all of it is read from the
// assignment's folder. `tests/assignment.ts` and `tests/secret/assignment.ts` can each export an
// ASSIGNMENT that says more.
import type { Command } from 'commander';
import type { MistakeLabel } from '../feedback/diagnosis';
import type { Context, ProgramPart } from '../feedback/part';
import type { Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import type { RulesSchema } from '../results/settings-schema';
import type { Call } from '../run/calls';
import type { Code } from '../run/code';
import type { Names } from '../sandbox/remote/names';
import type { Files } from '../support/tree';
import type { KnownWork, Verdict } from './known-work';

/** In this part, students write tests. */
export interface OwnTestsPart {
  id: string;
  title: string;
  file: string;
  /** The test file is about the parts with these files, so the wrong programs are edits of those. */
  testedFiles: string[];
  /**
   * This maps a file to the exports that students' tests may use. The default is all that the
   * staff's tests use.
   */
  tested?: Record<string, string[]>;
  /** These are the ids of the rules that say which tests count, and what they earn. */
  rules?: { counts: string; earns: string };
  /** Explains the right result of a call, if it can. The text is shown beside a wrong expectation. */
  explain?(call: Call, context: Context): string | undefined;
}

/** A staff program is the solution, with `files` in place of the solution's own. */
export interface StaffProgram {
  files: Files;
  /**
   * The program's files import these modules, such as a model. They must keep no state between
   * calls.
   */
  helpers?: Files;
}

export interface KnownMistake extends MistakeLabel, StaffProgram {
  /** This puts the mistake on the list of wrong programs that the students' own tests have to catch. */
  ownTest?: {
    id: string;
    points: number;
    rules?: string[];
    /** The default name is made from the mistake's main rule. */
    name?: string;
    /**
     * Tells whether a call reaches the mistake, whatever the result. By default, it does if it runs
     * the edited line.
     */
    isReachedBy?(call: Call): boolean;
  };
  /** `war check` requires a program with this mistake to keep this share of its part's points. */
  keepsShare?: number;
}

/** An assignment's own commands reach the harness through these tools. */
export interface CommandTools {
  /** Returns the context under the settings in the named file, or else under the ones in force. */
  context(settingsFile?: string): Promise<Context>;
  /**
   * Calls `use` with a submission in a sandbox. Without a path, it uses the solution, or in the
   * handout the student's own work.
   */
  withCode<T>(path: string | undefined, use: (code: Code) => T | Promise<T>): Promise<T>;
}

/** The handout has this much of the assignment too. */
export interface PublicAssignment {
  title: string;
  parts: ProgramPart[];
  ownTests?: OwnTestsPart;
  /** This maps each rule's id to a few words on what the rule is about. */
  topics: Record<string, string>;
  /** Students are given this code, and it replaces any copy that they send. */
  provided: Files;
  /** These are the provided classes, as the assignment's own modules see them. */
  names: Names;
  /** Adds commands for students. Each gets an npm script in the handout. */
  addHomeCommands?(program: Command, tools: CommandTools, settings: Settings): void;
}

export interface Assignment extends PublicAssignment {
  folder: string;
  /** This says what the `rules` setting may hold. */
  rulesSchema?: RulesSchema;
  /**
   * Returns the texts that students start from, by their paths in `starter/`. README.md is the
   * assignment text.
   */
  starterFor(settings: Settings): Files;
  /** Returns what a student would hand in, by the paths in `solution/`. */
  solutionFor(settings: Settings): Files;
  /** Returns the test files and their helpers, by their paths from the assignment's folder. */
  testsFor(settings: Settings): Files;
  mistakesFor(settings: Settings): KnownMistake[];
  /** Returns more correct programs. A student's tests have to pass on them, as on the solution. */
  correctFor?(settings: Settings): StaffProgram[];
  /** Returns submissions whose right grade is known, for `war check`. */
  knownWorkFor?(settings: Settings): KnownWork;
  /**
   * Returns JSON that the hooks and commands get as `extras`. The handout has it too, so it must
   * hold no secret.
   */
  extrasFor?(
    settings: Settings,
    solution: Code,
    names: Names,
    visibleCalls: (part: string) => Call[],
  ): unknown;
  /** Returns a paragraph for the assignment text, to follow its table of points. */
  pointsNoteFor?(rubric: Rubric): string | undefined;
  /** Checks what the assignment text, as students get it, says of the rules. */
  checkText?(settings: Settings, text: string): Verdict;
  /** Adds commands to `war`. */
  addCommands?(program: Command, tools: CommandTools): void;
}

/**
 * In an ASSIGNMENT, these functions take the folder's own files too, and return them as they are
 * under the settings.
 */
type Restated = 'starterFor' | 'solutionFor' | 'testsFor';

/**
 * An ASSIGNMENT may hold these options. A part is identified by its file, and the parts come in the
 * order given.
 */
export type AssignmentOptions = Partial<
  Omit<Assignment, 'folder' | 'provided' | 'names' | 'parts' | 'ownTests' | Restated> & {
    parts: (Partial<ProgramPart> & { file: string })[];
    ownTests: Partial<Omit<OwnTestsPart, 'testedFiles'>>;
  } & Record<Restated, (settings: Settings, files: Files) => Files>
>;

/** Lists every file that a student writes. */
export function partFilesOf(
  { parts, ownTests }: PublicAssignment,
  { dropParts }: Settings,
): string[] {
  return [...parts, ...(ownTests ? [ownTests] : [])]
    .filter(({ id }) => !dropParts.includes(id))
    .map(({ file }) => file);
}
