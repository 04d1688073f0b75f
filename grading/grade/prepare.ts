// Makes the staff's grader for an assignment. What is slow to work out is kept in the cache.
import { dependencies } from '../../package.json';
import type { Assignment, StaffProgram } from '../assignment/assignment';
import { ownTestsGrader } from '../own-tests/staff-grader';
import { expectedCalls } from '../feedback/evidence';
import { applyPolicy } from '../results/policy';
import type { Settings } from '../results/settings';
import type { Call } from '../run/calls';
import { Code, newEnvironment } from '../run/code';
import { record } from '../run/record';
import { type Suite, withSharedSessions } from '../run/recording';
import { sessionsOf } from '../run/run-tests';
import { inUtc } from '../run/time-zone';
import { Sandbox } from '../sandbox/sandbox';
import { cached, cachedAsync } from '../support/cache';
import { hashOf } from '../support/hash';
import { fromRoot } from '../support/paths';
import { readTexts } from '../support/tree';
import { authoredRubric, type Grader } from './grader';
import { mistakeFinder } from './known-mistakes';

/** Anyone with this repository knows this seed, so a course sets its own in the settings. */
const BUILT_IN_SEED = 1_846_203_957;
/** The cached results depend on these folders of the harness. */
const ENGINE = [
  'assignment',
  'authoring',
  'compile',
  'feedback',
  'grade',
  'inspect',
  'own-tests',
  'run',
  'sandbox',
];

export const seedOf = (settings: Settings): number => settings.seed ?? BUILT_IN_SEED;

export interface StaffGrader extends Grader {
  assignment: Assignment;
  solution: Code;
  /**
   * Loads a staff program in the sandbox that all such programs share. No student's code ever runs
   * there.
   */
  codeOf(program: StaffProgram): Code;
  /** Caches a result that depends on nothing but the assignment, its rules and `inputs`. */
  remember<Value>(inputs: unknown, compute: () => Promise<Value>): Promise<Value>;
}

let engine: string | undefined;

function hashOfEngine(): string {
  const sources = (): unknown => ENGINE.map((folder) => readTexts(fromRoot('grading', folder)));
  return (engine ??= hashOf(JSON.stringify([dependencies, sources()])));
}

/** Throws a `UsageError` if the assignment's tests cannot be used. */
export async function prepare(
  assignment: Assignment,
  settings: Settings,
  harness: object,
): Promise<StaffGrader> {
  const { parts, provided, names } = assignment;
  const [starter, solutionFiles] = [
    assignment.starterFor({ ...settings, dropParts: [] }),
    assignment.solutionFor(settings),
  ];
  const files = assignment.testsFor(settings);
  const [seed, { limitScale }] = [seedOf(settings), settings];
  const suite: Suite = { files, provided, skeletons: parts, seed, limitScale, harness };
  const basis = hashOf(
    JSON.stringify([hashOfEngine(), files, starter, solutionFiles, settings.rules]),
  );
  const remember: StaffGrader['remember'] = (inputs, compute) =>
    cachedAsync([basis, inputs], () => inUtc(compute));

  const environment = {
    ...newEnvironment({ ...suite, limitScale: 1 }),
    sandbox: new Sandbox(true),
    hasNoSecondTry: true,
  };
  const solution = new Code(solutionFiles, environment);
  const codeOf = ({ files, helpers }: StaffProgram): Code =>
    new Code({ ...solutionFiles, ...files }, { ...environment, helpers });
  const partIds = [
    ...parts.map(({ id }) => id),
    ...(assignment.ownTests ? [assignment.ownTests.id] : []),
  ];
  const recording = withSharedSessions(
    await remember(['recording', seed], () => record(suite, solution, starter, partIds)),
  );
  environment.placeholders = recording.placeholders;

  const visibleCalls = (part: string): Call[] =>
    sessionsOf(
      recording.tests.filter((test) => test.part === part && test.visibility === 'visible'),
    ).flatMap(expectedCalls);
  let known: unknown;
  const extras = (): unknown =>
    (known ??= cached(
      [basis, 'extras'],
      () => assignment.extrasFor?.(settings, solution, names, visibleCalls) ?? {},
    ));
  const base = {
    assignment,
    settings,
    suite,
    recording,
    names,
    solution,
    codeOf,
    remember,
    extras,
  };
  const ownTests = await ownTestsGrader(base);
  const authored = authoredRubric(assignment, recording, ownTests, true);
  return {
    ...base,
    ownTests,
    authored,
    knownMistakes: mistakeFinder(base),
    rubric: applyPolicy(authored, settings),
    staff: ({ file }) => ({
      skeleton: starter[file] ?? '',
      isRandom: /\brandom\b/.test(solutionFiles[file] ?? ''),
    }),
  };
}
