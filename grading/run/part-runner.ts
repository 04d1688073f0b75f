import type { Program } from '../compile/program';
import { type Call, isRunaway } from '../sandbox/protocol';
import type { Sandbox } from '../sandbox/sandbox';
import { memoize } from '../support/memoize';
import { RunawayBudget } from './budget';
import { explain, fileProblem } from './explain';
import type { Attempt, Job, Problem } from './student-code';

const LOADING_CPU_MS = 2000;
/** Code like this can keep state where loading its modules afresh would not clear it. */
const TOUCHES_GLOBALS = /\bglobal(This)?\b|\.prototype\b(?!\.hasOwnProperty)/;

const keyOf = memoize((job: Job) => JSON.stringify(job.input));

/** Calls into one of the student's files, within that file's own budget. */
export class PartRunner {
  private readonly budget: RunawayBudget;
  private readonly ownGlobals: boolean;
  private probingBudget: RunawayBudget | undefined;
  private readonly known = new Map<string, Attempt>();
  private loading: Attempt | undefined;
  private lastRunaway: Problem | undefined;

  constructor(
    private readonly program: Program,
    private readonly driver: string,
    private readonly sandbox: Sandbox,
    private readonly scale: number,
  ) {
    this.budget = new RunawayBudget(scale);
    this.ownGlobals = Object.values(program.modules).some(({ code }) => TOUCHES_GLOBALS.test(code));
  }

  async call(jobs: Job[], probing = false): Promise<Attempt[]> {
    const isFirst = this.loading === undefined;
    this.loading ??= await this.load();
    if (this.loading.problem) return [this.loading];

    // Calls are repeatable, so each input runs once, unless a call depends on the one before.
    const isSequence = jobs.some((job) => job.keepState);
    const keys = jobs.map((job, index) => (isSequence ? `${index}` : keyOf(job)));
    const known = isSequence ? new Map<string, Attempt>() : this.known;
    const needed = new Map<string, Job>();
    for (const [index, key] of keys.entries()) {
      if (!known.has(key)) needed.set(key, jobs[index]);
      else if (isRunaway(known.get(key)!.problem)) break;
    }
    const budget = probing ? (this.probingBudget ??= this.budget.copy()) : this.budget;
    const fresh = await this.run([...needed.values()], budget);
    [...needed.keys()].slice(0, fresh.length).forEach((key, i) => known.set(key, fresh[i]));

    const attempts: Attempt[] = [];
    for (const key of keys) {
      attempts.push(known.get(key)!);
      if (isRunaway(attempts.at(-1)!.problem)) break;
    }
    const output = (this.loading.output ?? '') + (attempts[0]?.output ?? '');
    if (isFirst && output) attempts[0] = { ...attempts[0], output };
    return attempts;
  }

  async tryOut(jobs: (Job & { trial: object })[]): Promise<Attempt[]> {
    const { entry, modules, errors } = this.program;
    if (errors.length > 0) return [{ problem: fileProblem(errors[0].message, errors[0].location) }];
    const calls = jobs.map((job) => ({ ...job, entry, driver: this.driver }));
    const replies = await this.sandbox.run(modules, { calls });
    return replies.map(({ value, fault, trial }) => ({
      value,
      trial,
      problem: fault && explain(fault, this.program),
    }));
  }

  private async load(): Promise<Attempt> {
    const { entry, modules, errors } = this.program;
    if (errors.length > 0) return { problem: fileProblem(errors[0].message, errors[0].location) };
    const call: Call = { entry, steps: 0, cpuMs: LOADING_CPU_MS * this.scale };
    const [{ fault, output }] = await this.sandbox.run(modules, { calls: [call] });
    if (!fault) return { output };
    const problem = explain(fault, this.program, 'As it was being imported, your file');
    return { problem: { ...problem, kind: 'file' }, output };
  }

  private async run(jobs: Job[], budget: RunawayBudget): Promise<Attempt[]> {
    if (jobs.length === 0) return [];
    if (budget.isSpent) return [{ problem: this.givenUp() }];
    const { entry, modules } = this.program;
    const calls = jobs.map((job) => ({
      ...job,
      ...budget.limits(job),
      entry,
      ownGlobals: this.ownGlobals,
      driver: this.driver,
    }));
    const cpuBefore = this.sandbox.cpuMs;
    const replies = await this.sandbox.run(modules, { calls });
    budget.spend(this.sandbox.cpuMs - cpuBefore);
    return replies.map(({ value, fault, output }, index) => {
      budget.record(jobs[index], fault);
      const problem = fault && explain(fault, this.program);
      if (isRunaway(fault)) this.lastRunaway = problem;
      return { value, problem, output };
    });
  }

  private givenUp(): Problem {
    const summary =
      'Not run: your code had already used up its time on earlier tests. ' +
      'Fix the endless loop, or the slowest part of the code, first.';
    return { kind: 'time', summary, cause: this.lastRunaway?.cause ?? 'resources' };
  }
}
