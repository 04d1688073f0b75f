// An assignment needs these to write its tests as entries of tables. Each entry becomes a Jest
// test.
import { inspect } from 'node:util';
import type {
  Exercise,
  Oracle,
  TableAssignment,
  TableCase,
  TableSuite,
  TestSpec,
} from '../assignment/table-assignment';
import type { Visibility } from '../results/rubric';
import { DEFAULT_SETTINGS } from '../results/settings';
import { Failure } from '../run/failure';
import { indent } from '../support/indent';
import { fromRoot } from '../support/paths';

interface Driver {
  run(student: never, input: never, plain: (value: unknown) => unknown): unknown;
}

/** A driver returns this when the student's file lacks its export. */
export const NO_EXPORT = 'no export';
const MAX_TEXT = 200;

/** This leaves a value that JSON carries faithfully, and describes any other. */
function plain(value: unknown): unknown {
  if (typeof value === 'string') return value.slice(0, MAX_TEXT);
  if (Number.isFinite(value) || typeof value === 'boolean' || value === null) return value;
  return { odd: inspect(value, { breakLength: Infinity }).slice(0, MAX_TEXT) };
}

/** This writes a value from the student's code so that `"1"` and `1` look different. */
export function showValue(value: unknown): string {
  return (value as { odd?: string } | null)?.odd ?? JSON.stringify(value);
}

export function casesOf<Probe>(specs: TestSpec<Probe>[]): TableCase<Probe>[] {
  return specs.flatMap(({ cases }) => cases);
}

export function exerciseChecks<Probe>(
  exercise: Exercise<Probe>,
  oracle: Oracle<Probe>,
  visible: TestSpec<Probe>[],
  hidden?: { specs: TestSpec<Probe>[]; moreEvidence?: unknown },
): TableSuite {
  const testsOf = (specs: TestSpec<Probe>[], visibility: Visibility): TableSuite['tests'] =>
    specs.map((spec) => ({ ...spec, part: exercise.part, visibility, exercise, oracle }));
  return { tests: [...testsOf(visible, 'visible'), ...testsOf(hidden?.specs ?? [], 'hidden')] };
}

export function joinSuites(...suites: TableSuite[]): TableSuite {
  return { tests: suites.flatMap(({ tests }) => tests) };
}

/**
 * This gives the body of the test with some id. `steps` are the right steps, by the keys of probes.
 */
export function caseRunner(
  { tests }: TableSuite,
  driver: Driver,
  code: object,
  steps: Record<string, string | undefined> = {},
): (id: string) => void {
  return (id) => {
    const { exercise, cases } = tests.find((test) => test.id === id)!;
    const { target, words } = exercise;
    const smallestFirst = cases.toSorted(
      (one, other) => exercise.size(one.probe) - exercise.size(other.probe),
    );
    for (const { probe, expected } of smallestFirst) {
      const value = driver.run(code as never, exercise.job(probe).input as never, plain);
      if (value === NO_EXPORT)
        throw new Failure(`${target.file} does not export ${exercise.exported}.`);
      const got = exercise.read(value, probe);
      if (got === expected) continue;
      const table = steps[exercise.key(probe)];
      const lines = [
        `${words.input} ${exercise.show(probe)}: expected ${expected}, got ${got}.`,
        table && `${words.trace}:\n${indent(table)}`,
        exercise.testFor(probe, expected),
      ];
      throw new Failure(lines.filter(Boolean).join('\n'));
    }
  };
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- only the tables know these paths
const load = (file: string): Driver => require(file);

/** This declares the entries as tests of the solution, for plain Jest in a checkout. */
export function registerSuite(
  assignment: TableAssignment,
  jest: { test(title: string, body: () => void): void; [other: string]: unknown },
): void {
  const suite = assignment.suiteFor(DEFAULT_SETTINGS);
  for (const { id, name, exercise } of suite.tests) {
    const { file, driver } = exercise.target;
    const run = (): void => caseRunner(suite, load(driver), load(fromRoot('solution', file)))(id);
    jest.test(`${id}: ${name}`, run);
  }
}

/**
 * The harness records the programs of the known mistakes, so of a model it needs only the words.
 */
export function liveOracle<Probe, Rulebook>(
  mistakes: (Oracle<Probe>['mistakes'][0] & { changes: Partial<Rulebook> })[],
  ...[, , explain]: [
    right: Rulebook,
    answerBy: (rules: Rulebook, probe: Probe) => string,
    explain: Oracle<Probe>['explain'],
  ]
): Oracle<Probe> {
  return { mistakes, explain };
}

// The handout has the harness's own recording, so an assignment has nothing to record or replay.
export const record: (...ignored: unknown[]) => object = () => ({});
export const readRecording = (): { oracles: Record<string, object> } => ({ oracles: {} });
export const replay: <Probe>(
  exercise: Exercise<Probe>,
  recorded: object,
) => Oracle<Probe> = () => ({
  mistakes: [],
  explain: () => undefined,
});
