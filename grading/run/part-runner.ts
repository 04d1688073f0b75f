import type { Program } from '../compile/program';
import { type Callee, CHEAP_TO_LOAD, isRunaway } from '../sandbox/protocol';
import type { Sandbox } from '../sandbox/sandbox';
import { isPastDeadline } from './budget';
import { compileProblem, explain, tooSlow } from './explain';
import { inputOf, LimitedCalls } from './limited-calls';
import type { Attempt, Job } from './student-code';

const LOADING_CPU_MS = 2000;

/** Calls into one of the student's files, within that file's own budget. */
export class PartRunner {
  private readonly callee: Callee;
  private readonly graded: LimitedCalls;
  private probing: LimitedCalls | undefined;
  private readonly known = new Map<string, Attempt>();
  /** Inputs that were sent ahead, whether or not they finished, and that no test has come to yet. */
  private readonly sentAhead = new Set<string>();
  private loading: Attempt | undefined;
  private isFirst = true;

  constructor(
    private readonly program: Program,
    driver: string,
    private readonly sandbox: Sandbox,
    private readonly scale: number,
  ) {
    this.callee = { entry: program.entry, driver, state: program.state };
    this.graded = new LimitedCalls(program, this.callee, sandbox, scale);
  }

  noteWrongAnswer(): void {
    this.graded.noteWrongAnswer();
  }

  async runAhead(jobs: Job[]): Promise<void> {
    this.loading ??= await this.load();
    // A file that is loaded only once would keep what a call that is cut short leaves behind.
    if (this.loading.problem || this.loading.steps! > CHEAP_TO_LOAD) return;
    const fresh = new Map(jobs.map((job) => [inputOf(job), job]));
    for (const input of fresh.keys())
      if (this.known.has(input) || this.sentAhead.has(input)) fresh.delete(input);
    const inputs = [...fresh.keys()];
    (await this.graded.runAhead([...fresh.values()])).forEach((attempt, index) => {
      this.sentAhead.add(inputs[index]);
      if (attempt) this.known.set(inputs[index], attempt);
    });
  }

  async call(jobs: Job[], probing = false): Promise<Attempt[]> {
    const { isFirst } = this;
    this.isFirst = false;
    this.loading ??= await this.load();
    if (this.loading.problem) return [this.loading];

    // Calls are repeatable, so each input runs once, unless a call depends on the one before.
    const isSequence = jobs.some((job) => job.keepState !== undefined);
    const keys = jobs.map((job, index) => (isSequence ? `${index}` : inputOf(job)));
    const known = isSequence ? new Map<string, Attempt>() : this.known;
    const needed = new Map<string, Job>();
    for (const [index, key] of keys.entries()) {
      if (!known.has(key)) needed.set(key, jobs[index]);
      else if (isRunaway(known.get(key)!.problem)) break;
      else if (!probing && this.sentAhead.delete(key)) this.graded.noteAnswer();
    }
    if (needed.size > 0) {
      const calls = probing ? (this.probing ??= this.graded.forFeedback()) : this.graded;
      const fresh = await calls.run([...needed.values()]);
      [...needed.keys()].slice(0, fresh.length).forEach((key, i) => known.set(key, fresh[i]));
    }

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
    const { modules, errors } = this.program;
    if (errors.length > 0) return [{ problem: compileProblem(errors[0]) }];
    if (isPastDeadline()) return [{ problem: tooSlow('time') }];
    const calls = jobs.map((job) => ({
      input: inputOf(job),
      trial: job.trial,
      items: job.items,
      steps: job.steps * this.scale,
      cpuMs: job.cpuMs * this.scale,
    }));
    // Only unedited code has been called, and to that a trial makes no difference.
    const known = calls.map(({ input, steps, items = Infinity }) => {
      const attempt = this.known.get(input);
      const isWithin = (attempt?.steps ?? Infinity) <= steps && (attempt!.items ?? 0) <= items;
      return isWithin ? attempt : undefined;
    });
    const needed = calls.filter((_, index) => !known[index]);
    const batch = { ...this.callee, calls: needed, spareStops: needed.length };
    const replies = needed.length > 0 ? await this.sandbox.run(modules, batch) : [];
    const attempts: Attempt[] = [];
    let next = 0;
    for (const attempt of known) {
      if (attempt) attempts.push(attempt);
      else {
        const { value, fault, trial, steps, items } = replies[next++];
        attempts.push({
          value,
          steps,
          items,
          trial,
          problem: fault && explain(fault, this.program),
        });
        if (next === replies.length && isRunaway(fault)) break;
      }
    }
    return attempts;
  }

  private async load(): Promise<Attempt> {
    const { modules, errors } = this.program;
    if (errors.length > 0) return { problem: compileProblem(errors[0]) };
    const calls = [{ steps: 0, cpuMs: LOADING_CPU_MS * this.scale }];
    const [{ fault, output, steps }] = await this.sandbox.run(modules, { ...this.callee, calls });
    if (!fault) return { output, steps };
    const problem = explain(fault, this.program, 'As it was being imported, your file');
    return { problem: { ...problem, kind: 'file' }, output };
  }
}
