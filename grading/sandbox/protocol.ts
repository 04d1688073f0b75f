// Defines what crosses between the grader and a sandbox process. The grader sends a batch of lines.
// The process answers each line that needs an answer with one line, and ends the batch with a
// marker.

/** Each line from the grader starts with one of these letters. */
export const LINE = {
  /** A `Definition` follows. It gets no answer. */
  define: 'D',
  /** An `Opening` follows, which starts a session. It gets no answer. */
  open: 'O',
  /** A `TestPlan` follows, which starts a run of a student's test file. */
  runTests: 'T',
  /** A message for the session or the run that is under way follows. */
  message: 'M',
  /** A batch that starts with this line has its answers written together, at its end. */
  buffer: 'B',
} as const;

export const END_OF_BATCH = '.';
/** The code changed a built-in, which later sessions of the batch saw, so it has to be sent again. */
export const SEND_AGAIN = '!';
/** Each batch is preceded by its length. */
export const LENGTH_BYTES = 4;

export interface Module {
  /** This is CommonJS code, which may use the hooks below. */
  code: string;
  /** The module was compiled from this file. */
  file: string;
  /** Students are given this module, so the tests have the same classes as their code. */
  isProvided?: boolean;
  /** The module is the staff's and keeps no state between calls, so it is not loaded again. */
  isStateless?: boolean;
}

export type Link =
  | { file: string }
  /** The import works, but any use of it fails with this message. */
  | { unavailable: string }
  /** The import is of a package or one of Node's modules, which the sandbox may supply. */
  | { package: string }
  /** A student's test file imports the code under test. `own` is the student's version of that code. */
  | { tested: string; own: Link; constants?: Link };

/**
 * This maps each file of a program to the id of its module, and to what each of its imports leads
 * to.
 */
export type ProgramLayout = Record<string, { module: string; links: Record<string, Link> }>;

export type LibraryName =
  'runtime' | 'built-ins' | 'jest' | 'jest-mock' | 'fast-check' | 'node-ports';

export type Definition =
  | { library: LibraryName; code: string }
  | { module: string; definition: Module }
  | { program: string; layout: ProgramLayout };

/** Compiled code reaches the sandbox's runtime by these names. */
export const HOOKS = {
  step: '$$step',
  copied: '$$copied',
  topLevel: '$$topLevel',
  switches: '$$on',
  watcher: '$$watch',
} as const;

export const MODULE_PARAMETERS = ['exports', 'require', 'module', ...Object.values(HOOKS)];

export interface Limits {
  /** A step is a turn of a loop, a function call, or an array item that is copied. */
  steps: number;
  cpuMs: number;
  /** Each use of a test's callback or object is a message, and far slower than a step. */
  callbacks?: number;
}

/** Importing a file has limits of its own, so that it takes nothing from a call's. */
export const IMPORT_LIMITS: Limits = { steps: 200_000_000, cpuMs: 3000 };

export const MEMORY = { heapMb: 256, processMb: 326, typedArraysMb: 64 } as const;

/** A long array can have a reason, so code is stopped only once it has lengthened one this often. */
export const MAX_LENGTHENINGS = 100;

/** An opening starts a session, which is a series of calls on one fresh load of a program. */
export interface Opening {
  program: string;
  limits: Limits;
  /**
   * This says which choice each switch of an edited program takes. The code finds the choices in
   * `$$on`.
   */
  switches?: Record<number, number>;
  /** Watched code is to take these `Notes`. Each answer gives them back as they stand. */
  notes?: object;
  /** The seed chooses the numbers that `Math.random` gives. */
  seed?: number;
  /** Each answer says how much CPU time it took. */
  isTimed?: boolean;
  /** A stop normally ends the batch. With this, only a stop by time or memory does. */
  continuesAfterStop?: boolean;
  /** If the session takes more steps than this, no other follows it in its batch. */
  heavySteps?: number;
  /** The code is stopped if it keeps copying an array that grows beyond this length. */
  longestArray?: number;
  /** The limits are for each call, and not for the whole session. */
  limitsEachCall?: boolean;
}

export type FaultKind =
  | 'threw'
  | 'threw-value'
  | 'recursion'
  // The grader stops the code for each of these, and the code cannot catch that.
  | 'unavailable'
  | 'exit'
  | 'steps'
  | 'time'
  | 'memory'
  | 'growth'
  | 'output';

export interface Fault {
  kind: FaultKind;
  message: string;
  stack: string;
  /** The fault happened while the file was being imported. */
  loading?: boolean;
}

/** An answer gives these details beside its message. None of them affects whether a test passes. */
export interface Details {
  steps?: number;
  /** This is given only with `isTimed`. */
  cpuMs?: number;
  fault?: Fault;
  output?: string;
  /** An import passed over these statements. One in an async function is known by its stack trace. */
  passedOver?: (({ file: string; line: number } | { stack: string }) & { why: FaultKind })[];
  notes?: object;
}

/** A line from the process is a message, and then perhaps a tab and its `Details` as JSON. */
export interface Answer extends Details {
  message: string;
}

/** Tells whether the code had to be stopped at a limit, as opposed to failing by itself. */
export function isRunaway(fault: { kind: string } | undefined): boolean {
  return ['steps', 'time', 'memory', 'growth', 'output'].includes(fault?.kind ?? '');
}

/**
 * The plan is all that a run of a student's test file is told. It is the same for every
 * implementation.
 */
export interface TestPlan {
  program: string;
  file: string;
  /**
   * This maps a file to the exports that the grader answers for, such as `Parser` or
   * `Parser.parse`.
   */
  tested: Record<string, string[]>;
  /** These files are loaded afresh whenever a test names one of their exports. */
  reloaded: string[];
  /** The tests at these positions are not run. */
  skip: number[];
  /** This says whether fast-check shrinks a failure, which changes no verdict. */
  shrink: boolean;
  /** The limits apply to each test. */
  limits: Limits;
}

export interface DeclaredTest {
  name: string;
  mode: 'run' | 'skip' | 'todo';
  /** The test is marked `.only`, which is ignored. */
  isOnly?: boolean;
  /** This is not a test of the student's, but stands for a fault of this kind outside any test. */
  loadFault?: FaultKind;
}

/** This is the last failing run of a property, which is the smallest if the plan shrinks. */
export interface FailedProperty {
  input: string;
  /** The file had sent `from` messages to the code when that run began, and `to` when it ended. */
  from: number;
  to: number;
}

/**
 * A run of a student's test file sends these events. After each it waits for a line, which holds
 * the request that it answers (nothing for another event), a tab and the answer. Lines may be sent
 * ahead. If one does not fit, the run sends its event a second time, and the rest of that batch is
 * dropped.
 */
export type TestEvent =
  /** The test sends a message to the code under test, in the session with this number. */
  | { session: number; message: string }
  /** The file has been loaded. `checks` is how many `expect`s ran outside any test. */
  | { declared: DeclaredTest[]; checks: number }
  /** The test at this position has ended, having completed so many `expect`s. */
  | { ended: number; checks: number; property?: FailedProperty }
  /** `unusedProperties` has a stack trace for each property that was made but never run. */
  | { finished: true; unusedProperties?: string[] };

/** The `test`, `describe` and hooks of these test runners are taken to mean Jest's. */
export const OTHER_RUNNERS = ['node:test', 'vitest', 'mocha', 'bun:test', 'jest', 'jest-circus'];
