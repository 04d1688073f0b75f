// Finds out which tests in a student's file count, and which wrong programs those catch.
import { Program } from '../compile/program';
import type { Code } from '../run/code';
import { compileProblem, explain, missingFile, type Problem } from '../run/explain';
import { isPastDeadline } from '../run/limits';
import { isAlike } from '../run/replay';
import { type DeclaredTest, isRunaway, type TestPlan } from '../sandbox/protocol';
import { memoize } from '../support/memoize';
import { type Ending, type FileRun, LOADING, runFile, type RunnableFile } from './file-run';
import type { Implementation } from './implementation';
import { isHeavy, limitsAt, MAX_FILE_SECONDS } from './limits';
import { RecordedRun } from './recorded-run';
import { testedBy } from './tested-imports';

/**
 * So many tests may be stopped on a correct program, and on each wrong one, before the rest are
 * given up.
 */
const MAX_STOPS = { correct: 100, wrong: 3 };

/** The subject is the code that a test file is about. */
export interface Subject extends Pick<TestPlan, 'file' | 'tested' | 'reloaded'> {
  /** A test counts if it passes on all of these. */
  correct: Implementation[];
  maxStops?: number;
}

export interface OwnTest extends DeclaredTest {
  position: number;
  /** Only a test that has `passed` counts. */
  status: 'passed' | 'failed' | 'stopped' | 'not-run' | 'skipped';
  /** This run decided its status. */
  run?: FileRun;
  ending?: Ending;
}

/** An attempt is what came of running the file on a wrong program. */
export interface Attempt {
  /** This test counts, and was seen to fail. */
  caughtBy?: OwnTest;
  /** This test got a different answer, and passed all the same. */
  overlookedBy?: OwnTest;
  stoppedIn?: OwnTest;
  ranOutOfTime?: boolean;
}

/** A failure is what Jest would report as one. A test that had to be stopped has not failed. */
export const hasFailed = (ending: Ending | undefined): boolean =>
  ['threw', 'threw-value', 'recursion'].includes(ending?.fault?.kind ?? '');

const hasLoadedCleanly = ({ endings, declared }: FileRun): boolean =>
  !endings.get(LOADING)!.fault && !declared.some(({ loadFault }) => loadFault);

export class TestFile {
  readonly program: Program;
  /** With a problem, no test can run. */
  problem?: Problem;
  readonly compiles: boolean;
  tests: OwnTest[] = [];
  private readonly started = performance.now();
  private seconds = MAX_FILE_SECONDS.forCorrect;
  /** The tests at these positions are not run again. */
  private readonly excluded: number[] = [];
  private readonly recordings = new Map<string, RecordedRun>();
  private latest: FileRun | undefined;
  private loadsCleanly = true;

  constructor(
    private readonly code: Code,
    readonly subject: Subject,
  ) {
    const { file, tested } = subject;
    const exists = Object.hasOwn(code.files, file);
    const imports = exists ? testedBy(file, tested, code.files) : undefined;
    this.program = new Program([file], code.sources, imports);
    const error = this.program.errorIn(file);
    // A helper that does not compile fails only the tests that use it.
    if (error?.location.file === file) this.problem = compileProblem(error);
    else if (!exists) this.problem = missingFile(file);
    this.compiles = !this.problem;
    if (this.compiles) this.findCountedTests();
    this.seconds = MAX_FILE_SECONDS.inAll;
  }

  get source(): string {
    return this.code.files[this.subject.file] ?? '';
  }

  get isOutOfTime(): boolean {
    const seconds = (performance.now() - this.started) / 1000;
    return seconds > this.seconds * this.code.environment.limitScale || isPastDeadline();
  }

  /**
   * This is the run on the first correct implementation, without the tests that had to be stopped.
   */
  get recorded(): RecordedRun {
    return this.recordedWithout([]);
  }

  get counted(): OwnTest[] {
    return this.tests.filter(({ status }) => status === 'passed');
  }

  get leftOut(): OwnTest[] {
    return this.tests.filter(({ status }) => status !== 'passed' && status !== 'skipped');
  }

  /** At these positions the test itself had to be stopped, and not the code that it called. */
  get endlessTests(): number[] {
    return this.tests
      .filter(({ ending }) => isRunaway(ending?.fault))
      .map(({ position }) => position);
  }

  /**
   * A fault outside the tests can move a test to another position, and it is then found by its
   * name.
   */
  endingIn({ declared, endings }: FileRun, { position, name }: OwnTest): Ending | undefined {
    if (declared.length === this.tests.length) return endings.get(position);
    const earlier = this.tests.slice(0, position).filter((each) => each.name === name).length;
    return endings.get([...declared.keys()].filter((at) => declared[at].name === name)[earlier]);
  }

  tryOn(wrong: Implementation): Attempt {
    if (this.counted.length === 0) return {};
    const heavy = this.tests
      .filter(
        ({ position, ending }) =>
          ending && isHeavy(ending.usage) && !this.excluded.includes(position),
      )
      .map(({ position }) => position);
    const hasLightTests =
      heavy.length > 0 && this.counted.some((test) => !heavy.includes(test.position));
    const quick = hasLightTests ? this.tryWithout(heavy, wrong) : {};
    return quick.caughtBy ? quick : this.tryWithout([], wrong);
  }

  /** This run is for feedback, and has no say in which tests count. */
  runOn(implementation: Implementation, plan: Partial<TestPlan> = {}): FileRun {
    const file = this.runnable({ skip: this.excluded, ...plan });
    return runFile(file, () => implementation(file.plan.limits), {
      goesOnAfterStops: true,
      earlier: this.latest,
    });
  }

  private tryWithout(skip: number[], wrong: Implementation, stops = 0): Attempt {
    if (this.isOutOfTime) return { ranOutOfTime: true };
    const recorded = this.recordedWithout(skip);
    const run = recorded.on(wrong, this.hasCaughtIn(recorded));
    const caughtBy = this.catcherIn(run, recorded);
    if (caughtBy || this.isOutOfTime) return { caughtBy, ranOutOfTime: !caughtBy };
    const stoppedIn = this.tests[run.stoppedTest ?? LOADING];
    if (stoppedIn) {
      // A stop catches nothing, and may spoil what follows, so the other tests get a separate run.
      const others = [...skip, stoppedIn.position];
      return {
        ...(stops < MAX_STOPS.wrong && this.tryWithout(others, wrong, stops + 1)),
        stoppedIn,
      };
    }
    const differing = run.exchanges.find(
      ({ answer }, index) =>
        !isAlike(answer.message, recorded.run.exchanges[index]?.answer.message ?? ''),
    );
    return { overlookedBy: this.counted.find(({ position }) => position === differing?.test) };
  }

  private readonly hasCaughtIn = memoize(
    (recorded: RecordedRun) =>
      (run: FileRun, test: number): boolean =>
        (test === LOADING || hasFailed(run.endings.get(test))) && !!this.catcherIn(run, recorded),
  );

  /**
   * A test may need an earlier one, so it has to pass in the recording with the same tests left
   * out.
   */
  private catcherIn(run: FileRun, { run: recorded }: RecordedRun): OwnTest | undefined {
    const failsToLoad =
      hasFailed(run.endings.get(LOADING)) ||
      run.declared.some(({ loadFault }) => loadFault === 'threw');
    // As in Jest, a failure outside the tests fails them all.
    if (failsToLoad && this.loadsCleanly) return this.counted[0];
    return this.counted.find((test) => {
      const before = recorded.endings.get(test.position);
      return before && !before.fault && hasFailed(this.endingIn(run, test));
    });
  }

  private runnable(plan: Partial<TestPlan>): RunnableFile {
    const { file, tested, reloaded } = this.subject;
    const { sandbox, limitScale: scale } = this.code.environment;
    const { program } = this;
    const usual = { program: program.id, file, tested, reloaded, limits: limitsAt(scale) };
    return {
      ...{ sandbox, program, scale, isOutOfTime: () => this.isOutOfTime },
      plan: { ...usual, skip: [], shrink: false, ...plan },
    };
  }

  private recordedWithout(others: number[]): RecordedRun {
    const skip = [...new Set([...this.excluded, ...others])].sort((one, other) => one - other);
    if (!this.recordings.has(`${skip}`)) {
      const recorded = new RecordedRun(
        this.runnable({ skip }),
        this.subject.correct[0],
        this.latest,
      );
      this.recordings.set(`${skip}`, recorded);
      if (others.length === 0) this.latest = recorded.run;
    }
    return this.recordings.get(`${skip}`)!;
  }

  /**
   * The file is run again until no test has to be stopped on any of the correct implementations.
   */
  private findCountedTests(): void {
    const { correct, file, maxStops = MAX_STOPS.correct } = this.subject;
    for (let isLastRound = false; ;) {
      const { recorded } = this;
      const { fault, output } = recorded.run.endings.get(LOADING)!;
      if (fault) {
        const who = `Before any test could run, ${file}`;
        this.problem = { ...explain(fault, this.program, [], who), output };
        this.tests = [];
        return;
      }
      const limits = limitsAt(this.code.environment.limitScale);
      const others =
        recorded.run.stoppedTest === undefined && !this.isOutOfTime ? correct.slice(1) : [];
      const runs = [recorded.run, ...others.map((each) => recorded.on(each, undefined, limits))];
      const isSettled = ({ position }: OwnTest): boolean => this.excluded.includes(position);
      const earlier = this.tests;
      this.tests = recorded.run.declared.map((test, position) => ({
        ...test,
        position,
        status: 'not-run',
      }));
      this.tests = this.tests.map((test) =>
        isSettled(test) ? earlier[test.position] : this.judged(test, runs),
      );
      this.loadsCleanly = runs.every(hasLoadedCleanly);

      const stopped = runs.flatMap((run) => run.stoppedTest ?? []).filter((at) => at in this.tests);
      if (isLastRound || (stopped.length === 0 && !this.isOutOfTime)) return;
      this.excluded.push(...stopped);
      this.recordings.clear();
      isLastRound = this.excluded.length >= maxStops || this.isOutOfTime;
      if (!isLastRound) continue;
      this.excluded.push(
        ...this.tests.filter(({ status }) => status === 'not-run').map(({ position }) => position),
      );
      this.seconds = MAX_FILE_SECONDS.inAll;
    }
  }

  private judged(test: OwnTest, runs: FileRun[]): OwnTest {
    if (test.mode !== 'run') return { ...test, status: 'skipped' };
    for (const run of runs) {
      // A test is not even declared where its `describe` block fails.
      const failure = run.declared.findIndex(({ loadFault }) => loadFault);
      const ending =
        this.endingIn(run, test) ??
        (run.stoppedTest === undefined ? run.endings.get(failure) : undefined);
      if (!ending) return test;
      if (ending.fault)
        return { ...test, run, ending, status: hasFailed(ending) ? 'failed' : 'stopped' };
    }
    return { ...test, run: runs[0], ending: runs[0].endings.get(test.position), status: 'passed' };
  }
}
