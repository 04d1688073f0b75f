// What crosses between the grader and a sandbox process. The process sends lines of JSON. The grader
// sends the length of each message before it, since a code cache is not text.

export const LENGTH_BYTES = 4;

export interface Module {
  /** CommonJS code, which may use the hooks below. */
  code: string;
  /** What each `import` in the code leads to. */
  links: Record<string, Link>;
  /** It is the student's. The assignment's own modules keep nothing from one call to the next. */
  isOwn: boolean;
}

/** Where a call could leave something that no reset clears, from the narrowest to the widest. */
export const STATES = ['nowhere', 'own modules', 'anywhere'] as const;
export type State = (typeof STATES)[number];

export type Link =
  | { module: string }
  /** Importing works, but using it fails with this message. */
  | { unavailable: string }
  /** Supplied from inside the sandbox. */
  | { provided: string }
  /** The code that a test file tests. The grader answers for one method, and this for the rest. */
  | { subject: Link; constants?: Link };

/** The names by which compiled code reaches the sandbox's runtime. */
export const HOOKS = {
  step: '$$step',
  copied: '$$copied',
  topLevel: '$$topLevel',
  switches: '$$on',
  expecting: '$$expecting',
  onReset: '$$onReset',
} as const;

export const MODULE_PARAMETERS = ['exports', 'require', 'module', ...Object.values(HOOKS)];

export interface Limits {
  /** Turns of a loop plus function calls. */
  steps: number;
  cpuMs: number;
}

/** Calls run the `run` export of a trusted driver on the exports of the student's module. */
export interface Callee {
  driver: string;
  entry: string;
  /** Whatever could hold something is loaded afresh, and built-ins are searched if they could. */
  state: State;
}

export interface Call extends Limits {
  /** As JSON. Without one, the module is only loaded. */
  input?: string;
  /** How many array items it may copy. Past that it is stopped, as by the step limit. */
  items?: number;
  /** Reuses the modules that the call before this one loaded. */
  keepState?: boolean;
  /** Edited code finds this in `$$trial`, and its numbered fields also in `$$on`. */
  trial?: object;
}

export interface Batch extends Callee {
  calls: Call[];
  /** It goes on after this many stops by steps. Any other stop ends it. */
  spareStops?: number;
}

/** All that a test file's context is told. It is the same for every implementation. */
export interface TestPlan {
  entry: string;
  /** The one function that is tested, as `[class, method]`. The grader answers for it. */
  subject: [string, string];
  /** Tests not to run, by position. */
  skip: number[];
  /** Whether fast-check shrinks a failure, which changes no verdict. */
  shrink: boolean;
  limits: Limits;
  /** Lower limits for the tests from this position on. */
  reducedLimits: Limits & { from: number };
}

export interface TestRun {
  plan: TestPlan;
  /** The run ends at the first failure among these or, if there are none, at the first runaway. */
  decisive: number[];
  /** Answers to the first calls, which are known in advance because runs are repeatable. */
  answers: string[];
}

export type Work = Batch | { tests: TestRun };

export interface Request {
  /** Those that this process has not been sent yet. */
  modules: Record<string, Module>;
  work: Work;
  /** Wall time allowed for each millisecond of CPU time. */
  wallTimeFactor: number;
  /** Reports each reply at once, so that a crash can be put down to the right piece of work. */
  reportsEachReply: boolean;
}

export type ScriptName = 'runtime' | 'jest' | 'jest-mock' | 'fast-check' | 'assert';

export type BundleName = ScriptName | 'child';

export type FaultKind =
  'threw' | 'threw-value' | 'unavailable' | 'exit' | 'recursion' | 'steps' | 'time' | 'memory';

/** The message of a stop by steps that was for copying. */
export const TOO_MANY_ITEMS = 'It copies too much.';

export interface Fault {
  kind: FaultKind;
  message: string;
  stack: string;
  /** It happened while the file was being imported. */
  loading?: boolean;
}

/** The outcome of one call, of loading a test file, or of one test. */
export interface Reply {
  value?: unknown;
  fault?: Fault;
  /** As the code left it. */
  trial?: object;
  /** How many a call, an import or a test took. */
  steps?: number;
  /** How many array items a call copied, if any. */
  items?: number;
  /** The call changed a built-in, so these globals cannot be used again. */
  isSoiled?: boolean;
  /** How often a test file had called the subject when this piece of it ended. */
  calls?: number;
  /** How many `expect`s a test completed. */
  assertions?: number;
  output?: string;
}

/** Stands in for a value that JSON cannot carry, such as `undefined` or a promise. */
export interface Odd {
  odd: string;
}

export interface Question {
  ask: unknown;
  /** The test has said beforehand that it fails on any answer but this. */
  expected: number | null;
}

export type Message =
  /** The subject was called with this argument. The process waits for an `Answer`. */
  | Question
  /** The process waits for two messages: this script, and V8's code cache for it. */
  | { need: ScriptName }
  /** `starved`: wall time ran out before CPU time did. `timeout`: CPU time ran out. */
  | { replies: Reply[]; end: 'done' | 'timeout' | 'starved'; cpuMs?: number }
  /** The work goes on, with a piece that has this CPU limit. */
  | { replies: Reply[]; nextLimitMs: number };

export type Answer =
  | { value: unknown; argumentAfter?: unknown[]; output?: string }
  | { error: string; output?: string }
  /** The test broke the rules, whether or not it catches the error. */
  | { refused: string };

export interface DeclaredTest {
  name: string;
  mode: 'run' | 'skip' | 'todo';
  /** It is marked `.only`, which is ignored. */
  isOnly?: boolean;
}

/** Test runners whose `test`, `describe` and hooks are taken to mean Jest's. */
export const OTHER_RUNNERS = ['node:test', 'vitest', 'mocha', 'bun:test', 'jest', 'jest-circus'];

/** Top-level code that takes more steps than this is run once, not for every call. */
export const CHEAP_TO_LOAD = 20_000;

export const MEMORY = { heapMb: 256, processMb: 326, typedArraysMb: 64 } as const;

/** For one run of a whole test file. It has as much time as `slowTests` tests at their limit. */
export const TEST_FILE = { tests: 5000, slowTests: 5, items: 200_000 } as const;

export function limitsOfTest(plan: TestPlan, index: number): Limits {
  return index < plan.reducedLimits.from ? plan.limits : plan.reducedLimits;
}

/** Whether the code had to be stopped, as opposed to failing by itself. */
export function isRunaway(fault: { kind: string } | undefined): boolean {
  return fault?.kind === 'steps' || fault?.kind === 'time' || fault?.kind === 'memory';
}
