// An assignment can give its tests as entries of tables, with a driver that calls the student's code.
import type { Part, RubricTest } from '../results/rubric';
import type { Settings } from '../results/settings';
import type { Files } from '../support/tree';
import type { Assignment } from './assignment';
import type { KnownPart, KnownWork, Named } from './known-work';

/** A probe is one question for the student's code: an input, and what to ask about it. */
export interface Exercise<Probe> {
  part: string;
  /** `file` is the student's file. `driver` is the path of the module whose `run` calls it. */
  target: { file: string; driver: string };
  /** This says in words what the student's file has to export. */
  exported: string;
  /** These are the names of an input and of the table of the right steps. Both start a sentence. */
  words: { input: string; trace: string };
  show(probe: Probe): string;
  /** Different probes must have different keys. */
  key(probe: Probe): string;
  size(probe: Probe): number;
  /** Gives the driver's input. The limits are not used, since they come from what the solution costs. */
  job(probe: Probe): { input: unknown; steps?: number; cpuMs?: number };
  /** Gives the driver's value in words. An answer is right when these words match. */
  read(value: unknown, probe: Probe): string;
  /** Gives a Jest test that the student can paste. */
  testFor(probe: Probe, expected: string): string;
}

export interface TableCase<Probe> {
  probe: Probe;
  expected: string;
}

export interface TestSpec<Probe> extends Pick<RubricTest, 'id' | 'name' | 'rules' | 'points'> {
  cases: TableCase<Probe>[];
}

export interface Oracle<Probe> {
  mistakes: { id: string; rules: string[]; actsAsIf: string }[];
  /** Gives the right steps as a table. */
  explain(probe: Probe): { table: string } | undefined;
}

export interface TableTest<Probe = unknown> extends TestSpec<Probe>, RubricTest {
  exercise: Exercise<Probe>;
  oracle: Oracle<Probe>;
}

export interface TableSuite {
  tests: TableTest[];
}

/** `tests/public/at-home.ts` exports this. Its suite has the visible tests alone. */
export interface TableAssignment extends Pick<Assignment, 'title' | 'topics' | 'addCommands'> {
  parts: Part[];
  providedFolder?: string;
  takingMethods?: string[];
  suiteFor(settings: Settings): TableSuite;
}

/** `tests/assignment.ts` exports this. */
export interface StaffTableAssignment
  extends
    TableAssignment,
    Pick<Assignment, 'rulesSchema' | 'starterFor' | 'solutionFor' | 'pointsNoteFor' | 'checkText'> {
  knownWorkFor(settings: Settings): KnownWork & {
    starter?: Named;
    mistakes: (KnownPart & { rules: string[]; files: Files; keepsShare?: number })[];
  };
  /**
   * `seedFor` and `recordFor` are accepted and not used, since the harness makes the recording
   * itself.
   */
  seedFor?(settings: Settings): number;
  recordFor?(settings: Settings): Promise<unknown>;
}
