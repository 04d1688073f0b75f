// Runs each test on the solution, and records the messages and answers. The rubric comes from the
// same run.
import { showLocation } from '../results/result';
import { addPoints } from '../results/rubric';
import { importsOf } from '../submission/imports';
import { messageOf, UsageError } from '../support/errors';
import { hashOf } from '../support/hash';
import { indent } from '../support/indent';
import type { Files } from '../support/tree';
import type { Code } from './code';
import { describeFailure } from './failure';
import { SOLUTION_LIMITS } from './limits';
import { type LiveRun, runLive, TooManyCalls } from './live-run';
import type { RecordedTest, Recording, Session, Suite } from './recording';
import { filesIn } from './run-tests';
import type { Played } from './runner';
import { isHidden, isTestFile, partIdOf } from './test-files';
import { type Declared, TestRun } from './test-run';
import { unsupportedIn } from './unsupported';
import { hashOfSkeleton } from './untouched';

const AS_THE_SOLUTION = {
  opening: { limits: SOLUTION_LIMITS, isTimed: true },
  hasNoSecondTry: true,
};
const NO_COST = { steps: 0, cpuMs: 0, characters: 0 };
/** A shorter time says more about the machine than about the solution. */
const MEASURABLE_MS = 25;
const MAX_MESSAGES = 100_000;
const MAX_ID_LENGTH = 80;
const MAX_FAULTS_SHOWN = 5;

/** The id of a test that states none comes from its titles. */
function idFrom(titles: string[]): string {
  const words = titles
    .join(' ')
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  const id = (words.match(/[a-z\d]+/g) ?? []).join('-');
  const hash = hashOf(titles.join(' ')).slice(0, 6);
  if (id === '') return `test-${hash}`;
  return id.length > MAX_ID_LENGTH ? `${id.slice(0, MAX_ID_LENGTH - hash.length - 1)}-${hash}` : id;
}

function sessionOf({ sent, answers }: Played): Session {
  const total = (field: 'steps' | 'cpuMs'): number =>
    answers.reduce((sum, answer) => sum + (answer[field] ?? 0), 0);
  const cpuMs = total('cpuMs') < MEASURABLE_MS ? 0 : 2 ** Math.ceil(Math.log2(total('cpuMs')));
  const characters = sent.reduce((sum, message) => sum + message.length, 0);
  const cost = { steps: total('steps'), cpuMs, characters };
  const key = hashOf(sent.join('\n')).slice(0, 16);
  return { key, sent, answers: answers.map(({ message }) => message), cost };
}

/** Finds the messages of errors that a skeleton throws and its solution does not. */
function placeholdersIn(starter: Files, solution: Files, skeletons: string[]): string[] {
  const thrown = skeletons.flatMap((file) =>
    Array.from(
      starter[file].matchAll(/throw new \w*Error\(\s*(['"`])(.+?)\1/g),
      (match) => match[2],
    ),
  );
  return [...new Set(thrown)].filter((text) =>
    Object.values(solution).every((source) => !source.includes(text)),
  );
}

/**
 * A test belongs to the last part whose file it uses, since the earlier ones only set its scene.
 * Failing that, it belongs to the last part that its test file imports.
 */
function partOf(suite: Suite, { file, options }: Declared, sessions: Session[]): string {
  const imported = importsOf(suite.files[file]).map((specifier) => partIdOf(specifier));
  const used = sessions.flatMap(filesIn);
  const part =
    suite.skeletons.findLast((each) => used.includes(each.file)) ??
    suite.skeletons.findLast((each) => imported.includes(partIdOf(each.file)));
  return options.part ?? partIdOf((part ?? suite.skeletons[0]).file);
}

function listTests(suite: Suite, file: string, solution: Code): Declared[] {
  const runner = solution.newRunner('', AS_THE_SOLUTION);
  const testRun = new TestRun(suite, file, {
    open() {
      const { ask } = runner.open([], NO_COST);
      return (message) => ask(message).message;
    },
  });
  try {
    return testRun.list();
  } catch (error) {
    const place = testRun.locate(error);
    throw new UsageError(
      `${place ? showLocation(place) : file} fails as the file is loaded. Correct it and try again.\n${indent(messageOf(error))}`,
    );
  }
}

function faultsIn({ file, line, mode, options: { points = 1, id } }: Declared): string[] {
  const faults = [
    mode === 'only' &&
      'The test is marked .only, which would leave the other tests out. Remove the .only.',
    (!(points >= 0) || addPoints([points]) !== points) &&
      `The test has ${points} points. Give it a number such as 2 or 0.25.`,
    id !== undefined &&
      !/^[\w-]+$/.test(id) &&
      `The id "${id}" may hold only letters, digits and hyphens.`,
  ];
  return faults.flatMap((fault) => (fault ? [`${file}:${line}: ${fault}`] : []));
}

/** Throws a `UsageError` if a test cannot be used, or if the solution fails one. */
export async function record(
  suite: Suite,
  solution: Code,
  starter: Files,
  takenIds: string[],
): Promise<Recording> {
  const files = Object.keys(suite.files)
    .filter(isTestFile)
    .sort(
      (one, other) => Number(isHidden(one)) - Number(isHidden(other)) || (one < other ? -1 : 1),
    );
  const faults = [
    ...unsupportedIn(suite.files),
    ...suite.skeletons.flatMap(({ file }) => {
      const problem = solution.problemWith(file);
      return problem ? [`In solution/, ${problem.summary}`] : [];
    }),
  ];
  const declared =
    faults.length > 0 ? [] : files.flatMap((file) => listTests(suite, file, solution));
  const running = declared.filter(({ mode }) => mode !== 'skip');
  faults.push(...running.flatMap(faultsIn));
  const stated = running.flatMap(({ options }) => options.id ?? []);
  const ids = new Set([...takenIds, ...stated]);
  for (const id of stated.filter(
    (each, index) => stated.indexOf(each) < index || takenIds.includes(each),
  ))
    faults.push(`The id ${id} is used twice, for tests or for a part. Rename one.`);

  const tests: RecordedTest[] = [];
  for (const test of faults.length > 0 ? [] : running) {
    const { options, file, line, position, titles } = test;
    const { keepsState, catchesStops, points = 1, rules = [] } = options;
    const attempt = (earlier: number[]): Promise<LiveRun> => {
      const runner = solution.newRunner('', AS_THE_SOLUTION);
      return runLive(suite, { file, position, keepsState }, earlier, runner, {
        cost: NO_COST,
        maxMessages: MAX_MESSAGES,
      });
    };
    const alone = await attempt([]);
    if (alone.failure?.error instanceof TooManyCalls) {
      faults.push(
        `${file}:${line}: The test calls or reads the code over ${MAX_MESSAGES.toLocaleString('en')} times, ` +
          'and each time is a message to the sandbox. Make it smaller, or skip it.',
      );
      break;
    }
    const earlier = tests.filter((each) => each.file === file).map((each) => each.position);
    const live = alone.failure && earlier.length > 0 ? await attempt(earlier) : alone;
    const failure = describeFailure(alone.failure && live.failure ? alone : live, solution, {
      file,
      line,
    });
    if (failure)
      faults.push(`The solution fails "${titles.join(' › ')}":\n${indent(failure.summary)}`);
    if (faults.length >= MAX_FAULTS_SHOWN) break;

    let id = options.id ?? idFrom(titles);
    for (let count = 2; !options.id && ids.has(id); count++) id = `${idFrom(titles)}-${count}`;
    ids.add(id);
    const sessions = live.sessions.map(sessionOf);
    tests.push({
      id,
      points,
      rules,
      file,
      line,
      position,
      titles,
      keepsState,
      catchesStops,
      sessions,
      part: partOf(suite, test, sessions),
      name: options.id ? titles.at(-1)! : titles.join(' › '),
      visibility: options.hidden || isHidden(file) ? 'hidden' : 'visible',
      after: options.after === undefined ? undefined : [options.after].flat(),
      needsEarlierTests: live !== alone || undefined,
    });
  }
  for (const [index, { after = [], file, line, part, visibility }] of tests.entries()) {
    const before = tests.slice(0, index).filter((each) => each.part === part);
    for (const id of after.filter(
      (each) =>
        faults.length === 0 &&
        !before.some(
          (test) => test.id === each && [visibility, 'visible'].includes(test.visibility),
        ),
    ))
      faults.push(
        `${file}:${line}: The test waits for ${id}, which is not an earlier test of its part.`,
      );
  }
  if (faults.length > 0)
    throw new UsageError(`The tests cannot be used as they are.\n\n${faults.join('\n\n')}`);
  if (tests.length === 0)
    throw new UsageError(
      'There is no test to run. Write one in a file such as tests/main.test.ts.',
    );

  const skeletons = suite.skeletons.map(({ file }) => file);
  const skipped = declared.filter(({ mode }) => mode === 'skip');
  return {
    tests,
    skipped: skipped.map(({ file, line, position, titles }) => ({ file, line, position, titles })),
    placeholders: placeholdersIn(starter, solution.files, skeletons),
    skeletonHashes: Object.fromEntries(
      skeletons.map((file) => [file, hashOfSkeleton(starter[file])]),
    ),
  };
}
