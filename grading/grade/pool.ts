import { type ChildProcess, fork } from 'node:child_process';
import pLimit from 'p-limit';
import type { Submission } from '../submission/submission';
import type { Outcomes } from '../results/outcome';
import type { Result } from '../results/result';
import type { Rubric } from '../results/rubric';
import { score, ungraded } from '../results/score';
import { fromRoot } from '../support/paths';
import { delayOfOptimiser } from '../support/v8-flags';
import type { Settings } from '../results/settings';

export type ToWorker = { folder: string; settings: Settings } | { submission: Submission };
export type FromWorker = { outcomes: Outcomes } | { error: string };

/** A run is a result, with the outcomes from which it can be scored again under another policy. */
export interface Run {
  result: Result;
  outcomes?: Outcomes;
}

/**
 * A worker is replaced after this many submissions, so that nothing that it keeps can grow without
 * bound.
 */
const CAPACITY = 500;
const TRIES = 3;
/** This timeout is far beyond what the sandbox's limits allow a submission. */
const STUCK_MS = 60 * 60_000;

/** No student's code runs in a worker, so these flags have no effect on its limits. */
const FLAGS = [
  // Left alone on a big machine, Node lets a heap reach several times what is in use.
  '--max-old-space-size=1024',
  '--max-semi-space-size=16',
  // Inlining or optimising TypeScript's many large functions takes V8 longer than it saves.
  '--max-inlined-bytecode-size=30',
  '--max-optimized-bytecode-size=5000',
  // Each student has new closures, whose optimised code is lost at every full garbage collection.
  delayOfOptimiser(4),
  // The other workers keep the other cores busy, so helper threads would only wait for each other.
  '--single-threaded-gc',
];

class Worker {
  capacityLeft = CAPACITY;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private errors = '';
  private deliver: (message: FromWorker) => void = () => {};

  constructor(
    folder: string,
    private readonly settings: Settings,
  ) {
    this.child = fork(fromRoot('grading', 'cli', 'worker.ts'), {
      execArgv: [...FLAGS, '--require', fromRoot('grading', 'bin', 'register.js')],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr!.on('data', (text) => (this.errors = (this.errors + text).slice(0, 500)));
    this.child.on('message', (message: FromWorker) => this.deliver(message));
    this.closed = new Promise((resolve) => {
      const end = (how: unknown): void => {
        this.capacityLeft = 0;
        this.deliver({ error: `A grading process ended (${how}). ${this.errors}`.trim() });
        resolve();
      };
      this.child.on('error', end).on('close', (code, signal) => end(signal ?? `exit ${code}`));
    });
    this.send({ folder, settings });
  }

  grade(submission: Submission): Promise<FromWorker> {
    this.capacityLeft--;
    const watchdog = setTimeout(() => this.end(), STUCK_MS * this.settings.limitScale);
    return new Promise<FromWorker>((resolve) => {
      this.deliver = resolve;
      this.send({ submission });
    }).finally(() => clearTimeout(watchdog));
  }

  end(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private send(message: ToWorker): void {
    // A failed send means that the process has ended, which `close` reports.
    this.child.send(message, () => {});
  }
}

/** Grades submissions side by side. Workers start when they are first needed. */
export class GraderPool {
  private readonly running = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly inTurn: pLimit.Limit;
  private isClosed = false;

  /** `folder` is the assignment's folder. */
  constructor(
    private readonly folder: string,
    private readonly rubric: Rubric,
    private readonly settings: Settings,
    workers: number,
  ) {
    this.inTurn = pLimit(workers);
  }

  async grade(submission: Submission): Promise<Result> {
    return (await this.run(submission)).result;
  }

  /**
   * This never rejects. A submission that still fails after retries in new workers gets a grader
   * error.
   */
  run(submission: Submission): Promise<Run> {
    return this.inTurn(async () => {
      let run: Run = { result: ungraded(this.rubric, 'grader-error', 'Grading was interrupted.') };
      for (let tries = 0; tries < TRIES && !this.isClosed; tries++) {
        run = await this.attempt(submission);
        if (run.result.status === 'graded') break;
      }
      return run;
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.running].map((worker) => worker.end()));
  }

  private async attempt(submission: Submission): Promise<Run> {
    let worker = this.idle.pop();
    if (!worker || worker.capacityLeft === 0) worker = new Worker(this.folder, this.settings);
    this.running.add(worker);
    const reply = await worker.grade(submission);
    const result =
      'error' in reply
        ? ungraded(this.rubric, 'grader-error', reply.error)
        : score(this.rubric, reply.outcomes, submission.notes);
    if (result.status === 'graded' && worker.capacityLeft > 0) this.idle.push(worker);
    else await worker.end().then(() => this.running.delete(worker));
    return 'error' in reply ? { result } : { result, outcomes: reply.outcomes };
  }
}
