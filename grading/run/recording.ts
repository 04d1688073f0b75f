// A recording holds what the tests sent to the solution, and what it answered. Every other feature
// is built on it.
import type { RubricTest } from '../results/rubric';
import type { Files } from '../support/tree';
import type { Cost, TimeLimit } from './limits';

/**
 * A session is a series of calls on one fresh load of the code. The two sides take turns, the test
 * first.
 */
export interface Session {
  /** Sessions that send the same messages have the same key, and are played only once. */
  key: string;
  sent: string[];
  answers: string[];
  cost: Cost;
}

/** These options of `graded` say how its test is run. */
export interface RunOptions {
  /** The test is judged only once one of the tests with these ids has passed. */
  after?: string[];
  /** All of the test's calls share one load, even of a file that is otherwise loaded for every use. */
  keepsState?: boolean;
  /** A call that has to be stopped throws an error that the test may catch. */
  catchesStops?: boolean;
}

/** This says where a test is declared. */
export interface TestPlace {
  /** The path is from the assignment's folder, such as `tests/parser.test.ts`. */
  file: string;
  line: number;
  /** This is the test's index among all the tests of that file. */
  position: number;
  /** The titles of the test's `describe` blocks come first, and then its own. */
  titles: string[];
}

export interface RecordedTest extends RubricTest, RunOptions, TestPlace {
  /** The test passes only after the tests above it in its file, so those are run first. */
  needsEarlierTests?: boolean;
  /** The sessions are absent if the test's file is no longer the one that was recorded. */
  sessions?: Session[];
}

export interface Recording {
  tests: RecordedTest[];
  skipped: TestPlace[];
  /** The skeletons throw these messages where the student is to write something. */
  placeholders: string[];
  /** These tell, by file, whether a student's is still the skeleton. */
  skeletonHashes: Record<string, string>;
}

/** Makes the tests share one object for each session that several of them have. */
export function withSharedSessions(recording: Recording): Recording {
  const byKey = new Map<string, Session>();
  const shared = (session: Session): Session =>
    byKey.get(session.key) ?? byKey.set(session.key, session).get(session.key)!;
  const tests = recording.tests.map((test) => ({ ...test, sessions: test.sessions?.map(shared) }));
  return { ...recording, tests };
}

/** These options say how the file of one part is run. */
export interface SkeletonOptions {
  file: string;
  /** The file is loaded afresh whenever a test names one of its exports, and not once for a test. */
  reloads?: boolean;
  timeLimit?: TimeLimit;
  longestArray?: number;
  /** A result of -0 is taken as 0, which Jest's `toBe` would tell apart. */
  ignoresSignOfZero?: boolean;
}

/** A suite holds all that it takes to run the staff's tests on some code. */
export interface Suite {
  /** These are the test files and their helpers, by their paths from the assignment's folder. */
  files: Files;
  provided: Files;
  skeletons: SkeletonOptions[];
  /** fast-check uses this seed in hidden tests. The handout has none. */
  seed?: number;
  limitScale: number;
  /** The tests get this when they import the harness's package. */
  harness: object;
}
