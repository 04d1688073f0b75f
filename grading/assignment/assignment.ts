// All that the harness knows of an assignment. Nearly all of it is read off the assignment's folder.
// `tests/assignment.ts` and `tests/secret/assignment.ts` can each export an ASSIGNMENT that says more.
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

/** The part in which students write tests. */
export interface OwnTestsPart {
  id: string;
  title: string;
  file: string;
  /** By file, the exports that the grader answers for. The default is all that the staff's tests use. */
  tested?: Record<string, string[]>;
  /** The ids of the rules that say which tests count, and what they earn. */
  rules?: { counts: string; earns: string };
  /** Tells how the right result of a call comes about, if that is known. It is shown beside a wrong expectation. */
  explain?(call: Call, context: Context): string | undefined;
}

/** A program of the staff's, which is the solution but for its `files`. */
export interface StaffProgram {
  files: Files;
  /** Modules that its files import and that keep nothing between calls, such as a model. */
  helpers?: Files;
}

export interface KnownMistake extends MistakeLabel, StaffProgram {
  /** Puts it on the list of wrong programs that the students' own tests have to catch. */
  ownTest?: {
    id: string;
    points: number;
    rules?: string[];
    /** The default is made from its main rule. */
    name?: string;
    /** Whether the mistake comes into play in a call, whatever the result. The default goes by the edited line. */
    isReachedBy?(call: Call): boolean;
  };
  /** The share of its part's points that it must keep, for `war check`. */
  keepsShare?: number;
}

/** What an assignment's own commands can ask of the harness. */
export interface CommandTools {
  /** With the settings from the named file, or else the ones in force. */
  context(settingsFile?: string): Promise<Context>;
  /** Lends out a submission, in a sandbox. With no path it is the solution, or at home the student's. */
  withCode<T>(path: string | undefined, use: (code: Code) => T | Promise<T>): Promise<T>;
}

/** What the handout has too. */
export interface PublicAssignment {
  title: string;
  parts: ProgramPart[];
  ownTests?: OwnTestsPart;
  /** What each rule is about, in a few words, by its id. */
  topics: Record<string, string>;
  /** The code that students are given, which replaces any copy of theirs. */
  provided: Files;
  /** The provided classes as the assignment's own modules have them. */
  names: Names;
  /** Adds commands to the student's, each of which gets an npm script. */
  addHomeCommands?(program: Command, tools: CommandTools, settings: Settings): void;
}

export interface Assignment extends PublicAssignment {
  folder: string;
  /** What the `rules` setting may hold. */
  rulesSchema?: RulesSchema;
  /** The texts that students start from, by their paths in `starter/`. README.md is the assignment text. */
  starterFor(settings: Settings): Files;
  /** What a student would hand in, by the paths in `solution/`. */
  solutionFor(settings: Settings): Files;
  /** The test files and their helpers, by their paths from the assignment's folder. */
  testsFor(settings: Settings): Files;
  mistakesFor(settings: Settings): KnownMistake[];
  /** More correct programs, on which a student's tests have to pass as they do on the solution. */
  correctFor?(settings: Settings): StaffProgram[];
  /** Submissions whose right grade is known, for `war check`. */
  knownWorkFor?(settings: Settings): KnownWork;
  /** JSON that the hooks and commands get as `extras`, at home too. It must hold no secret. */
  extrasFor?(
    settings: Settings,
    solution: Code,
    names: Names,
    visibleCalls: (part: string) => Call[],
  ): unknown;
  /** A paragraph for the assignment text, to follow its table of points. */
  pointsNoteFor?(rubric: Rubric): string | undefined;
  /** Checks what the text, as students get it, says of the rules. */
  checkText?(settings: Settings, text: string): Verdict;
  /** Adds commands to `war`. */
  addCommands?(program: Command, tools: CommandTools): void;
}

/** A function of these is given the folder's own files, and gives them as they are under the settings. */
type Restated = 'starterFor' | 'solutionFor' | 'testsFor';

/** What an ASSIGNMENT may hold. A part is told by its file, and the parts come in the order given. */
export type AssignmentOptions = Partial<
  Omit<Assignment, 'folder' | 'provided' | 'names' | 'parts' | 'ownTests' | Restated> & {
    parts: (Partial<ProgramPart> & { file: string })[];
    ownTests: Partial<OwnTestsPart>;
  } & Record<Restated, (settings: Settings, files: Files) => Files>
>;

/** Every file that a student writes. */
export function partFilesOf(
  { parts, ownTests }: PublicAssignment,
  { dropParts }: Settings,
): string[] {
  return [...parts, ...(ownTests ? [ownTests] : [])]
    .filter(({ id }) => !dropParts.includes(id))
    .map(({ file }) => file);
}
