// Runs a student's own test file against implementations that stay outside the sandbox.
import type { Program } from '../2-compile/program';
import { isRunaway } from '../4-sandbox/protocol';
import type { Answer, DeclaredTest, Limits, Reply, TestPlan } from '../4-sandbox/protocol';
import type { Sandbox } from '../4-sandbox/sandbox';
import { shareAfter } from './budget';
import { explain, fileProblem } from './explain';
import type { Implementation, OwnTest, OwnTests, OwnTestsSpec, Problem } from './student';

const TEST_LIMITS: Limits = { steps: 60_000_000, cpuMs: 2000 };
const MAX_STOPS = 20;
const MAX_CALLS = 100_000;
const MAX_CPU_MS = 120_000;
const NOT_REACHED = 'It was not reached: the tests before it used up the time for this file.';

interface Exchange {
  argument: unknown;
  answer: string;
}

export class OwnTestRunner implements OwnTests {
  problem?: Problem;
  tests: OwnTest[] = [];
  private readonly plan: TestPlan;
  private readonly cpuDeadline: number;
  /** What the tests asked the first correct implementation, and what it said. */
  private recording: Exchange[] = [];

  constructor(
    private readonly spec: OwnTestsSpec,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
    scale: number,
  ) {
    this.cpuDeadline = sandbox.cpuMs + MAX_CPU_MS * scale;
    const limits = { steps: TEST_LIMITS.steps * scale, cpuMs: TEST_LIMITS.cpuMs * scale };
    this.plan = {
      entry: program.entry,
      subject: [spec.subject.owner, spec.subject.method],
      skip: [],
      shrink: spec.shrink ?? false,
      limits,
      hurried: { ...limits, from: 0 },
    };
  }

  /** Finds out which tests count. */
  async vet(): Promise<this> {
    const error = this.program.errors.find(({ location }) => location.file === this.spec.file);
    if (error) return Object.assign(this, { problem: fileProblem(error.message, error.location) });

    const [first, ...others] = this.spec.correct;
    // A runaway ends its run, so the file is run again without it.
    while (this.judge(await this.run(() => this.recorder(first)))) continue;
    for (const correct of this.problem ? [] : others) {
      const answers = await this.answersUntilDifferent(correct);
      this.judge(await this.rerun(correct, answers.known, []));
    }
    return this;
  }

  async catches(wrong: Implementation): Promise<boolean> {
    const counted = [...this.tests.keys()].filter((i) => this.tests[i].status === 'passed');
    if (counted.length === 0 || this.sandbox.cpuMs > this.cpuDeadline) return false;
    // Runs are repeatable, so with the same answers every test would pass again.
    const { known, differs } = await this.answersUntilDifferent(wrong);
    if (!differs) return false;
    const [, ...replies] = await this.rerun(wrong, known, counted);
    return counted.some((index) => replies[index]?.fault);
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
    const isLastRun = stopped === undefined || this.plan.skip.length >= MAX_STOPS;
    (loading.value as DeclaredTest[]).forEach((declared, index) => {
      const isSettled = this.tests[index] && this.tests[index].status !== 'passed';
      if (isSettled || (!replies[index] && !isLastRun)) return;
      this.tests[index] = this.verdict(declared, replies[index]);
    });
    if (this.tests[0] && loading.output) {
      this.tests[0].output = loading.output + (replies[0]?.output ?? '');
    }
    if (isLastRun) return false;

    this.plan.skip.push(stopped);
    const share = shareAfter(this.plan.skip.length);
    const { steps, cpuMs } = this.plan.limits;
    this.plan.hurried = { steps: steps * share, cpuMs: cpuMs * share, from: stopped };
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

  private recorder(implementation: Implementation): ReturnType<Implementation> {
    const answerTo = implementation();
    const recording: Exchange[] = (this.recording = []);
    return async (argument): Promise<Answer> => {
      if (recording.length >= MAX_CALLS) {
        return { refused: `The file makes more than ${MAX_CALLS} calls in all.` };
      }
      const answer = await answerTo(argument);
      recording.push({ argument, answer: JSON.stringify(answer) });
      return answer;
    };
  }

  private async answersUntilDifferent(
    implementation: Implementation,
  ): Promise<{ known: string[]; differs: boolean }> {
    const answerTo = implementation();
    const known: string[] = [];
    for (const { argument, answer } of this.recording) {
      known.push(JSON.stringify(await answerTo(argument)));
      if (known.at(-1) !== answer) return { known, differs: true };
    }
    return { known, differs: false };
  }

  private rerun(subject: Implementation, known: string[], decisive: number[]): Promise<Reply[]> {
    const resumed: Implementation = () => {
      const answerTo = subject();
      let missed = this.recording.slice(0, known.length);
      return async (argument) => {
        // An implementation with state has to see the calls that were answered in advance.
        for (const earlier of missed) await answerTo(earlier.argument);
        missed = [];
        return answerTo(argument);
      };
    };
    return this.run(resumed, known, decisive);
  }

  private run(
    subject: Implementation,
    answers: string[] = [],
    decisive: number[] = [],
  ): Promise<Reply[]> {
    const tests = { plan: this.plan, decisive, answers };
    return this.sandbox.run(this.program.modules, { tests }, subject);
  }
}
