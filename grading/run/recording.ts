// What the tests said to the solution, and what it answered. Every other feature is built on this.
import type { RubricTest } from '../results/rubric';
import type { Files } from '../support/tree';
import type { Cost, TimeLimit } from './limits';

/** A series of calls on one fresh load of the code. The two sides take turns, the test first. */
export interface Session {
  /** Equal for sessions in which the same is sent, which are then played only once. */
  key: string;
  sent: string[];
  answers: string[];
  cost: Cost;
}

/** What `graded` can say of how its test is run. */
export interface RunOptions {
  /** The ids of tests. This one is judged only once one of them has passed. */
  after?: string[];
  /** All of its calls share one load, even of a file that is otherwise loaded for every use. */
  keepsState?: boolean;
  /** A call that has to be stopped throws an error that the test may catch. */
  catchesStops?: boolean;
}

/** Where a test is declared. */
export interface TestPlace {
  /** From the assignment's folder, such as `tests/parser.test.ts`. */
  file: string;
  line: number;
  /** Among all the tests of that file. */
  position: number;
  /** The titles of its `describe` blocks, and then its own. */
  titles: string[];
}

export interface RecordedTest extends RubricTest, RunOptions, TestPlace {
  /** It passes only after the tests above it in its file, so those are run first. */
  needsEarlierTests?: boolean;
  /** Absent where the test's file is no longer the one that was recorded. */
  sessions?: Session[];
}

export interface Recording {
  tests: RecordedTest[];
  skipped: TestPlace[];
  /** The messages that the skeletons throw where the student is to write something. */
  placeholders: string[];
}

/** Makes the tests share one object for each session that several of them have. */
export function withSharedSessions(recording: Recording): Recording {
  const byKey = new Map<string, Session>();
  const shared = (session: Session): Session =>
    byKey.get(session.key) ?? byKey.set(session.key, session).get(session.key)!;
  const tests = recording.tests.map((test) => ({ ...test, sessions: test.sessions?.map(shared) }));
  return { ...recording, tests };
}

/** How the file of one part is run. */
export interface SkeletonOptions {
  file: string;
  /** The file is loaded afresh whenever a test names one of its exports, and not once for a test. */
  reloads?: boolean;
  timeLimit?: TimeLimit;
  /** A result of -0 is taken as 0, which Jest's `toBe` would tell apart. */
  ignoresSignOfZero?: boolean;
}

/** All that it takes to run the staff's tests on some code. */
export interface Suite {
  /** The test files and their helpers, by their paths from the assignment's folder. */
  files: Files;
  provided: Files;
  skeletons: SkeletonOptions[];
  /** The seed of fast-check in hidden tests. The handout has none. */
  seed?: number;
  limitScale: number;
  /** What the tests get when they import the harness's package. */
  harness: object;
}
