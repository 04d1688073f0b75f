// All that a test can do with a submission. Student code itself never runs beside the tests.
import type { Answer, FaultKind, Limits } from '../sandbox/protocol';
import type { Feedback } from '../results/outcome';
import type { Location } from '../results/result';

export interface Target {
  /** The student's file. */
  file: string;
  /** Path of the trusted module that calls into it. See `Driver`. */
  driver: string;
}

export interface Job extends Limits {
  input: unknown;
  /** For feedback: how many array items it may copy before it is given up. */
  items?: number;
  /** Higher limits, for code that has been right so far. See `Patience`. */
  room?: Limits;
  /** Runs on the modules as the job before left them, where normally they are loaded afresh. */
  keepState?: boolean;
}

/** Why there is no value, in words for the student. */
export interface Problem extends Feedback {
  /** `file`: no input was involved, because the file as a whole cannot be used. */
  kind: FaultKind | 'file';
  /** The compiler gave up on the file. Parsing it again, or any edit of it, would waste seconds. */
  isHopeless?: boolean;
}

export interface Attempt {
  value?: unknown;
  problem?: Problem;
  output?: string;
  /** From `tryOut`: the job's `trial`, as the code left it. */
  trial?: object;
  /** How many it took, if it finished. */
  steps?: number;
  /** How many array items it copied. */
  items?: number;
}

/** Makes an implementation with fresh state. */
export type Implementation = () => (argument: unknown) => Answer | Promise<Answer>;

export interface OwnTestsSpec {
  file: string;
  /** The file that tests import, and the one method of one class that the grader answers for. */
  subject: { file: string; owner: string; method: string };
  /** A test counts if it passes on all of these. */
  correct: Implementation[];
  shrink?: boolean;
}

export interface OwnTest {
  name: string;
  /** `failed` is an ordinary failure. `refused` is a test that broke a rule or a limit. */
  status: 'passed' | 'failed' | 'refused' | 'skipped';
  reason?: string;
  location?: Location;
  output?: string;
  /** It is marked `.only`, which the grader ignores. */
  isOnly?: boolean;
  /** It passes whatever the subject answers, and completes no `expect`. */
  checksNothing?: boolean;
  /** The last call of the subject before it failed. */
  lastCall?: { argument: unknown; value: unknown };
}

export interface OwnTests {
  /** Set if the file as a whole cannot run. */
  problem?: Problem;
  tests: OwnTest[];
  /** Whether a test that counts fails on this implementation. */
  catches(wrong: Implementation): Promise<boolean>;
  /** The evidence, if the file catches these by guessing answers and not by knowing them. */
  guessing(wrongs: Implementation[]): Promise<string | undefined>;
  /** Its time is used up, so it catches nothing more. */
  readonly isOutOfTime: boolean;
  /** How often one run of the file calls the subject. */
  calls: number;
  /** The runner other than Jest from which the file imports. */
  otherRunner?: string;
}

export interface StudentCode {
  readonly files: Record<string, string>;
  /** The same submission with some files replaced. It has budgets of its own. */
  edited(changed: Record<string, string>): StudentCode;
  /**
   * For feedback on edited code: each job runs within just its own limits, with its `trial` in
   * `$$trial`. There is an attempt for each, up to the first that is stopped by time or memory.
   */
  tryOut(target: Target, jobs: (Job & { trial: object })[]): Promise<Attempt[]>;
  /**
   * One attempt for each job, up to the first that had to be stopped.
   * `probing` is for feedback: it leaves the budget, and so the score, as it is.
   */
  call(target: Target, jobs: Job[], probing?: boolean): Promise<Attempt[]>;
  /** Says that these jobs are likely to be called, since many at once are far quicker. */
  runAhead?(target: Target, jobs: Job[]): Promise<void>;
  /** From now on this file gets less room for being slow. */
  noteWrongAnswer?(target: Target): void;
  ownTests(spec: OwnTestsSpec): Promise<OwnTests>;
  typeErrors(files: string[]): { message: string; location: Location }[];
}
