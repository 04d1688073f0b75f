// Runs a student's own test file against implementations that stay outside the sandbox.
import type { Program } from '../../compile/program';
import {
  type DeclaredTest,
  isRunaway,
  type Limits,
  OTHER_RUNNERS,
  type Reply,
  type TestPlan,
} from '../../sandbox/protocol';
import type { Sandbox } from '../../sandbox/sandbox';
import { isPastDeadline, shareAfter } from '../budget';
import { explain, fileProblem } from '../explain';
import { describeCalls } from './describe-calls';
import { findGuessing } from './guessing';
import { RecordedRun, type RunnableFile } from './recorded-run';
import type { Implementation, OwnTest, OwnTests, OwnTestsSpec, Problem } from '../student-code';

const TEST_LIMITS: Limits = { steps: 60_000_000, cpuMs: 2000 };
const MAX_STOPS = 20;
/** Stops by time or memory, which take longer than those by steps. */
const MAX_COSTLY_STOPS = 5;
const MAX_CPU_MS = 120_000;
const GUESSING_CPU_MS = 40_000;
/** A test that takes more steps than this is rerun only where the quick ones do not suffice. */
export const SLOW_STEPS = 150_000;
const MAX_SLOW_TESTS = 12;
const NOT_REACHED = 'It was not reached: the tests before it used up the time for this file.';

export class OwnTestRunner implements OwnTests {
  problem?: Problem;
  tests: OwnTest[] = [];
  calls = 0;
  readonly otherRunner: string | undefined;
  private costlyStops = 0;
  private plan: TestPlan;
  private readonly file: RunnableFile = {
    run: (tests, subject) => this.sandbox.run(this.program.modules, { tests }, subject),
    hasExpectedWrongly: false,
  };
  private cpuDeadline: number;
  /** Ways to run the file, from the quickest to the whole of it. Each is recorded on first use. */
  private selections: { skip: number[]; recorded?: RecordedRun }[] = [];

  constructor(
    private readonly spec: OwnTestsSpec,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
    private readonly scale: number,
  ) {
    const links = program.modules[program.entry]?.links ?? {};
    this.otherRunner = OTHER_RUNNERS.find((name) => name in links);
    this.cpuDeadline = sandbox.cpuMs + MAX_CPU_MS * scale;
    const limits = { steps: TEST_LIMITS.steps * scale, cpuMs: TEST_LIMITS.cpuMs * scale };
    this.plan = {
      entry: program.entry,
      subject: [spec.subject.owner, spec.subject.method],
      skip: [],
      shrink: spec.shrink ?? false,
      limits,
      reducedLimits: { ...limits, from: 0 },
    };
  }

  get isOutOfTime(): boolean {
    return this.sandbox.cpuMs > this.cpuDeadline || isPastDeadline();
  }

  /** Finds out which tests count. */
  async vet(): Promise<this> {
    const error = this.program.errors.find(({ location }) => location.file === this.spec.file);
    if (error) return Object.assign(this, { problem: fileProblem(error.message, error.location) });

    let whole: RecordedRun;
    // A runaway ends its run, so the file is run again without it.
    do whole = await this.record([]);
    while (this.judge(whole.replies));
    if (this.problem) return this;
    for (const correct of this.spec.correct.slice(1)) this.judge(await whole.repeatOn(correct));
    this.calls = whole.callCount;
    await describeCalls(this.tests, whole);

    const slow = [...this.tests.keys()].filter(
      (index) => (whole.replies[index + 1]?.steps ?? 0) > SLOW_STEPS,
    );
    const allButOne =
      slow.length > 1 ? slow.map((kept) => slow.filter((index) => index !== kept)) : [];
    const shortcuts =
      slow.length > 0 ? [slow, ...(slow.length > MAX_SLOW_TESTS ? [] : allButOne)] : [];
    this.selections = [...shortcuts.map((skip) => ({ skip })), { skip: [], recorded: whole }];
    return this;
  }

  async catches(wrong: Implementation): Promise<boolean> {
    const counted = [...this.tests.keys()].filter((i) => this.tests[i].status === 'passed');
    const whole = this.selections.at(-1)?.recorded;
    if (whole?.hasRunWholeOn(wrong)) return whole.catches(wrong, counted);
    for (const selection of this.selections) {
      if (this.isOutOfTime) break;
      selection.recorded ??= await this.record(selection.skip);
      if (await selection.recorded.catches(wrong, counted)) return true;
      // Before any slow test is rerun, see whether there is anything for it to find.
      const isFirstOfMany = selection === this.selections[0] && this.selections.length > 2;
      if (isFirstOfMany && !(await whole!.notices(wrong))) break;
    }
    return false;
  }

  async guessing(wrongs: Implementation[]): Promise<string | undefined> {
    const whole = this.selections.at(-1)?.recorded;
    const start = this.sandbox.cpuMs;
    const hasTime = (): boolean =>
      this.sandbox.cpuMs - start < GUESSING_CPU_MS * this.scale && !isPastDeadline();
    const evidence = whole && (await findGuessing(this.tests, whole, wrongs, hasTime));
    // The search is not the student's doing, so it costs their tests no time.
    this.cpuDeadline += this.sandbox.cpuMs - start;
    return evidence;
  }

  private record(skip: number[]): Promise<RecordedRun> {
    const plan = { ...this.plan, skip: [...this.plan.skip, ...skip] };
    return RecordedRun.of(plan, this.spec.correct[0], this.file);
  }

  /** Takes in a run's verdicts. Returns whether a runaway cut it short and another is needed. */
  private judge([loading, ...replies]: Reply[]): boolean {
    if (loading.fault) {
      const who = `Before any test could run, ${this.spec.file}`;
      this.problem = { ...explain(loading.fault, this.program, who), output: loading.output };
      this.tests = [];
      return false;
    }
    const stopped = isRunaway(replies.at(-1)?.fault) ? replies.length - 1 : undefined;
    if (stopped !== undefined && replies[stopped].fault!.kind !== 'steps') this.costlyStops++;
    const isLastRun =
      stopped === undefined ||
      this.plan.skip.length >= MAX_STOPS ||
      this.costlyStops > MAX_COSTLY_STOPS;
    (loading.value as DeclaredTest[]).forEach((declared, index) => {
      const isSettled = this.tests[index] && this.tests[index].status !== 'passed';
      if (isSettled || (!replies[index] && !isLastRun)) return;
      this.tests[index] = { ...this.verdict(declared, replies[index]), isOnly: declared.isOnly };
    });
    if (this.tests[0] && loading.output) {
      this.tests[0].output = loading.output + (replies[0]?.output ?? '');
    }
    if (isLastRun) return false;

    const skip = [...this.plan.skip, stopped];
    const share = shareAfter(skip.length);
    const { steps, cpuMs } = this.plan.limits;
    this.plan = {
      ...this.plan,
      skip,
      reducedLimits: { steps: steps * share, cpuMs: cpuMs * share, from: stopped },
    };
    return true;
  }

  private verdict({ name, mode }: DeclaredTest, reply: Reply | undefined): OwnTest {
    if (mode !== 'run') return { name, status: 'skipped' };
    if (!reply) return { name, status: 'refused', reason: NOT_REACHED };
    const { fault, output } = reply;
    if (!fault) return { name, status: 'passed', output };
    const { summary, location } = explain(fault, this.program, 'It');
    const isOrdinary = fault.kind === 'threw';
    const reason = isOrdinary || fault.kind === 'unavailable' ? fault.message : summary;
    return { name, status: isOrdinary ? 'failed' : 'refused', reason, location, output };
  }
}
