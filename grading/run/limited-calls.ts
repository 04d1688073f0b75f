// Runs jobs on one program within its budget, and gives slow code a second try with more room.
import type { Program } from '../compile/program';
import {
  type Call,
  type Callee,
  type Fault,
  isRunaway,
  type Limits,
  type Reply,
} from '../sandbox/protocol';
import type { Sandbox } from '../sandbox/sandbox';
import { memoize } from '../support/memoize';
import { PART_CPU_MS, RunawayBudget } from './budget';
import { explain, notRun, tooSlow } from './explain';
import { Patience } from './patience';
import type { Attempt, Job, Problem } from './student-code';

/** Ordinary code stays far below these, and they are cheap to reach. */
const AHEAD = { shareOfSteps: 0.01, steps: 200_000, items: 100_000, cpuMs: 100, spareStops: 5 };

const writtenOut = memoize((input: object) => JSON.stringify(input));

/** Most inputs are put to every student, so each is written out once. */
export function inputOf({ input }: Job): string {
  return Object(input) === input ? writtenOut(input as object) : JSON.stringify(input ?? null);
}

export class LimitedCalls {
  private budget: RunawayBudget;
  /** Feedback has none. */
  private patience: Patience | undefined = new Patience();
  private lastRunaway: Problem | undefined;
  /** Not once that has cost a process. */
  private mayRunAhead = true;

  constructor(
    private readonly program: Program,
    private readonly callee: Callee,
    private readonly sandbox: Sandbox,
    private readonly scale: number,
  ) {
    this.budget = new RunawayBudget(scale);
  }

  /** Starts where these stand, stays cheap, and leaves their budget as it is. */
  forFeedback(): LimitedCalls {
    const copy = new LimitedCalls(this.program, this.callee, this.sandbox, this.scale);
    copy.budget = this.budget.copy().cutTo(PART_CPU_MS.feedback);
    copy.patience = undefined;
    copy.lastRunaway = this.lastRunaway;
    return copy;
  }

  noteWrongAnswer(): void {
    this.budget.cutTo(PART_CPU_MS.afterAWrongAnswer);
    this.patience!.isRightSoFar = false;
  }

  /** A test has come to an answer that was run ahead. */
  noteAnswer(): void {
    this.budget.noteAnswer();
  }

  /** The attempts that `run` would give, for those jobs that finish well within their limits. */
  async runAhead(jobs: Job[]): Promise<(Attempt | undefined)[]> {
    if (jobs.length < 2 || !this.mayRunAhead || this.budget.isSpent) return [];
    const limitsOf = ({ steps }: Job): Call => ({
      steps: Math.floor(Math.min(steps * AHEAD.shareOfSteps, AHEAD.steps) * this.scale),
      items: AHEAD.items,
      cpuMs: AHEAD.cpuMs * this.scale,
    });
    const { replies, cpuMs } = await this.send(jobs, limitsOf, AHEAD.spareStops);
    // These stops are too brief to spoil the timing.
    this.notePace(replies, cpuMs);
    const { fault } = replies.at(-1)!;
    if (isRunaway(fault) && fault!.kind !== 'steps') this.mayRunAhead = false;
    return replies.map((reply, index) =>
      isRunaway(reply.fault) ? undefined : this.attemptOf(reply, jobs[index]),
    );
  }

  /** One attempt for each job, up to the first that had to be stopped. */
  async run(jobs: Job[]): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    while (attempts.length < jobs.length && !isRunaway(attempts.at(-1)?.problem)) {
      if (this.budget.isSpent) return [...attempts, { problem: this.givenUp() }];
      // Slow code gets its jobs one by one, so that its room and its budget keep up with it.
      const count = this.patience?.hasNeededRoom ? 1 : Infinity;
      attempts.push(...(await this.runSome(jobs, attempts.length, count)));
    }
    return attempts;
  }

  private async runSome(all: Job[], from: number, count: number): Promise<Attempt[]> {
    const { budget, patience } = this;
    const jobs = all.slice(from, from + count);
    const roomAtOnce = patience?.hasNeededRoom ? this.roomFor(jobs[0]) : undefined;
    const limitsOf = (job: Job): Limits => roomAtOnce ?? budget.limits(job);
    const replies = await this.sendTimed(jobs, limitsOf);
    const last = replies.length - 1;
    const [job, { fault }] = [jobs[last], replies[last]];

    if (patience && isRunaway(fault)) {
      const room = this.roomFor(job);
      const kind = fault!.kind === 'steps' ? 'steps' : 'cpuMs';
      const isWorthIt = fault!.kind !== 'memory' && !!room && room[kind] >= 2 * limitsOf(job)[kind];
      if (isWorthIt) {
        // A job that builds on those before it needs them to be run again too.
        const again = job.keepState ? all.slice(0, from + last + 1) : [job];
        const reply = (await this.sendTimed(again, () => room)).at(-1)!;
        patience.hasNeededRoom ||= !isRunaway(reply.fault);
        // Of two stops the first says more: given room, an endless loop may run out of memory.
        if (!isRunaway(reply.fault) || patience.isTooSlow(job)) replies[last] = reply;
      }
      if (isRunaway(replies[last].fault)) patience.noteStop(job, isWorthIt || !!roomAtOnce);
    }
    replies.forEach((reply, index) => budget.record(jobs[index], reply.fault));
    return replies.map((reply, index) => this.attemptOf(reply, jobs[index]));
  }

  private roomFor(job: Job): Limits | undefined {
    const room = this.patience?.roomFor(job);
    return room && { steps: room.steps * this.scale, cpuMs: room.cpuMs * this.scale };
  }

  /** The time of a batch that had to be stopped says nothing of the code's pace. */
  private async sendTimed(jobs: Job[], limitsOf: (job: Job) => Call): Promise<Reply[]> {
    const { replies, cpuMs } = await this.send(jobs, limitsOf);
    if (!isRunaway(replies.at(-1)!.fault)) this.notePace(replies, cpuMs);
    return replies;
  }

  private notePace(replies: Reply[], cpuMs: number): void {
    const finished = replies.filter((reply) => !isRunaway(reply.fault));
    const steps = finished.reduce((sum, reply) => sum + (reply.steps ?? 0), 0);
    if (finished.length > 0) this.patience?.noteFinished(finished.length, steps, cpuMs);
  }

  private async send(
    jobs: Job[],
    limitsOf: (job: Job) => Call,
    spareStops = 0,
  ): Promise<{ replies: Reply[]; cpuMs: number }> {
    const calls = jobs.map((job): Call => {
      const { steps, cpuMs, items = job.items } = limitsOf(job);
      return { input: inputOf(job), steps, cpuMs, items, keepState: job.keepState };
    });
    const cpuBefore = this.sandbox.cpuMs;
    const replies = await this.sandbox.run(this.program.modules, {
      ...this.callee,
      calls,
      spareStops,
    });
    const cpuMs = this.sandbox.cpuMs - cpuBefore;
    const { fault } = replies.at(-1)!;
    this.budget.spend(
      cpuMs + (fault?.kind === 'time' ? limitsOf(jobs[replies.length - 1]).cpuMs : 0),
    );
    return { replies, cpuMs };
  }

  private attemptOf({ value, fault, output, steps, items }: Reply, job: Job): Attempt {
    return { value, output, steps, items, problem: fault && this.problemOf(fault, job) };
  }

  private problemOf(fault: Fault, job: Job): Problem {
    if (!isRunaway(fault)) return explain(fault, this.program);
    const isSlow = this.patience?.isTooSlow(job);
    return (this.lastRunaway = isSlow ? tooSlow(fault.kind) : explain(fault, this.program));
  }

  private givenUp(): Problem {
    const isSlow = this.patience?.isRightSoFar && this.budget.isOutOfTime;
    return notRun(isSlow ? tooSlow('time') : this.lastRunaway);
  }
}
