// Loads one test file and runs tests of it, with Jest's own runner, on stand-ins for the solution.
import { setImmediate } from 'node:timers/promises';
import type { Circus } from '@jest/types';
import { expect } from 'expect';
import { addEventHandler, getState, resetState, run, test as declare } from 'jest-circus';
import type { GradedOptions } from '../package';
import type { Location } from '../results/result';
import { Clock } from '../sandbox/clock';
import { type Channel, RemoteCode } from '../sandbox/remote/remote-code';
import { configuredFastCheck, PUBLIC_SEED } from './properties';
import type { Suite, TestPlace } from './recording';
import { StaffModules } from './staff-modules';
import { isHidden } from './test-files';
import { testGlobals } from './test-globals';

export interface TestRunOptions {
  /** Starts a session on the code under test. */
  open(): Channel;
  keepsState?: boolean;
  shrinks?: boolean;
  onPropertyRun?(): void;
}

export interface Declared extends TestPlace {
  mode: 'run' | 'skip' | 'only';
  options: GradedOptions;
}

/** Jest's timeouts measure wall time, so they are turned off and the sandbox's limits apply instead. */
const NO_TIMEOUT = 2 ** 31 - 1;
const MAX_TIMERS = 10_000;
const NEVER_FINISHED =
  'The test never finished: it waits for a promise or a callback that never comes.';
const TIMER_TOO_LATE =
  'The test never finished: the code still waits for a timer, after all the time that the test lets pass.';
const ENDLESS_TIMERS =
  `The test never finished: the code went on after ${MAX_TIMERS.toLocaleString('en')} timers had fired. ` +
  'Look for a loop that waits, and that has no way out.';

function testsIn(block: Circus.DescribeBlock): Circus.TestEntry[] {
  return block.children.flatMap((child) => (child.type === 'test' ? [child] : testsIn(child)));
}

function pathOf(entry: Circus.TestEntry | Circus.DescribeBlock): (typeof entry)[] {
  return entry.parent ? [...pathOf(entry.parent), entry] : [];
}

/** Jest takes a stack trace for each test that is declared, which only `list` has a use for. */
function withoutStacks<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

// `expect.assertions` counts within one test.
addEventHandler(({ name }) => {
  if (name === 'test_start') expect.extractExpectedAssertionsErrors();
});

/** Jest keeps one state for a process, so only one `TestRun` can be in use at a time. */
export class TestRun {
  private readonly clock = new Clock();
  private readonly modules: StaffModules;
  private readonly gradedOptions = new Map<Circus.TestEntry, GradedOptions>();
  /** These errors did not reach the test's own code. */
  private readonly strayErrors: unknown[] = [];
  private interrupt: (error: unknown) => void = () => {};

  constructor(
    suite: Suite,
    private readonly file: string,
    options: TestRunOptions,
  ) {
    const { jestGlobals, all, spies } = testGlobals(this.clock);
    const seed = isHidden(file) ? (suite.seed ?? PUBLIC_SEED) : PUBLIC_SEED;
    const properties = {
      seed,
      shrinks: !!options.shrinks,
      onRun: options.onPropertyRun ?? (() => {}),
    };
    let fastCheck: object | undefined;
    this.modules = new StaffModules({
      ...suite,
      harness: { ...suite.harness, graded: this.graded },
      globals: all,
      packages: {
        '@jest/globals': jestGlobals,
        get 'fast-check'() {
          return (fastCheck ??= configuredFastCheck(properties));
        },
      },
      standInFor: (name) =>
        suite.skeletons.some((each) => each.file === name) ? remote.standInFor(name) : undefined,
    });
    const reloading = suite.skeletons.filter(({ reloads }) => reloads && !options.keepsState);
    const remote = new RemoteCode({
      open: options.open,
      names: this.modules.names,
      clock: this.clock,
      reloaded: reloading.map((each) => each.file),
      spies,
      fail: this.fail,
    });
  }

  /** Throws if the file cannot be loaded. */
  list(): Declared[] {
    return this.load().map((test, position) => {
      const path = pathOf(test);
      const has = (...modes: unknown[]): boolean => path.some(({ mode }) => modes.includes(mode));
      return {
        file: this.file,
        line: this.locate(test.asyncError)?.line ?? 1,
        position,
        titles: path.map(({ name }) => name),
        mode: has('skip', 'todo') ? 'skip' : has('only') ? 'only' : 'run',
        options: this.gradedOptions.get(test) ?? {},
      };
    });
  }

  /** Runs the tests at these positions, and returns what the last of them threw, if it failed. */
  async run(positions: number[]): Promise<{ error: unknown } | undefined> {
    process.on('unhandledRejection', this.fail);
    try {
      const all = withoutStacks(() => this.load());
      const chosen = positions.map((position) => all[position]);
      if (chosen.includes(undefined!)) throw new Error(`The test is no longer in ${this.file}.`);
      this.keepOnly(chosen, getState().rootDescribeBlock);
      Object.assign(getState(), { hasFocusedTests: false, testTimeout: NO_TIMEOUT });
      await this.untilDone(run());
      const errors = [
        ...this.strayErrors,
        ...[...chosen.at(-1)!.errors, ...getState().unhandledErrors].map(
          (each) => [each].flat()[0],
        ),
        ...expect.extractExpectedAssertionsErrors().map(({ error }) => error),
      ];
      return errors.length > 0 ? { error: errors[0] } : undefined;
    } catch (error) {
      return { error };
    } finally {
      process.off('unhandledRejection', this.fail);
    }
  }

  /** Finds the line of the test file at which an error was made. */
  locate(error: unknown): Location | undefined {
    const stack = error instanceof Error ? `${error.stack}` : '';
    return this.modules.locate(stack, (file) => file === this.file) ?? this.modules.locate(stack);
  }

  private load(): Circus.TestEntry[] {
    resetState();
    this.modules.load(this.file);
    return testsIn(getState().rootDescribeBlock);
  }

  private readonly graded = (title: string, options: GradedOptions, body: Circus.TestFn): void => {
    declare(title, body);
    this.gradedOptions.set(getState().currentDescribeBlock.children.at(-1) as never, options);
  };

  private readonly fail = (error: unknown): void => {
    this.strayErrors.push(error);
    this.interrupt(error);
  };

  private keepOnly(chosen: Circus.TestEntry[], block: Circus.DescribeBlock): void {
    block.children = block.children.filter((child) =>
      chosen.some((test) => pathOf(test).includes(child)),
    );
    for (const each of [...block.hooks, ...block.children]) {
      if (each.type === 'describeBlock') this.keepOnly(chosen, each);
      else Object.assign(each, { fn: this.interruptible(each), timeout: undefined });
    }
  }

  /** Jest would wait for ever for a body whose promise never settles. */
  private interruptible({ fn }: Circus.TestEntry | Circus.Hook): Circus.TestFn {
    const body = fn as (done?: Circus.DoneFn) => unknown;
    if (body.length > 0) {
      return (done: Circus.DoneFn) => {
        // Jest objects to a second call of `done`, which an interruption can bring about.
        let isCalled = false;
        const once = (error?: unknown): void => {
          if (!isCalled) done(error as Error);
          isCalled = true;
        };
        this.interrupt = once;
        body(once);
      };
    }
    return () =>
      new Promise<void>((resolve, reject) => {
        this.interrupt = reject;
        Promise.resolve(body()).then(() => resolve(), reject);
      });
  }

  /** Whenever nothing else can happen, the clock moves on to the next timer. */
  private async untilDone(running: Promise<unknown>): Promise<void> {
    let isDone = false;
    const done = running.finally(() => (isDone = true));
    for (let fired = 0; await setImmediate().then(() => !isDone); fired++) {
      try {
        if (fired > MAX_TIMERS) throw new Error(ENDLESS_TIMERS);
        if (!this.clock.fireWhileWaiting(Infinity))
          throw new Error(this.clock.nextDue === undefined ? NEVER_FINISHED : TIMER_TOO_LATE);
      } catch (error) {
        this.fail(error);
      }
    }
    await done;
  }
}
