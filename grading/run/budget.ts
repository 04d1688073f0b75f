import { type Fault, isRunaway, type Limits } from '../sandbox/protocol';

/** A step limit under this is reached so soon that reaching it costs nothing. */
const CHEAP_STEPS = 20_000_000;
const LOWEST_SHARE = 0.1;
const MAX_STOPS_IN_A_ROW = 8;
/** For all the calls of one part. */
export const PART_CPU_MS = { right: 600_000, afterAWrongAnswer: 60_000, feedback: 10_000 };
/** A host that gives up on a long run can name the second by which the calls must have ended. */
const deadlineS = (): number => Number(process.env.WAR_DEADLINE_SECONDS) || Infinity;

/** It counts from the start of the process, so it is for one submission and not for a class. */
export const isPastDeadline = (): boolean => process.uptime() > deadlineS();

/** Each costly stop halves the limits, down to a tenth. */
export function shareAfter(stops: number): number {
  return Math.max(2 ** -stops, LOWEST_SHARE);
}

/** Keeps code that runs away on every call from using its full limits on every call. */
export class RunawayBudget {
  /** Code that has hit such a limit gets a fifth of it from then on. */
  private hadCheapStop = false;
  private stops = 0;
  private stopsInARow = 0;
  private cpuMsLeft: number;

  constructor(private readonly scale: number) {
    this.cpuMsLeft = PART_CPU_MS.right * scale;
  }

  limits({ steps, cpuMs }: Limits): Limits {
    const share = shareAfter(this.stops);
    const cheap = this.hadCheapStop ? steps / 5 : steps;
    return {
      steps: (steps <= CHEAP_STEPS ? cheap : Math.max(CHEAP_STEPS, steps * share)) * this.scale,
      cpuMs: cpuMs * share * this.scale,
    };
  }

  record(job: Limits, fault: Fault | undefined): void {
    if (!isRunaway(fault)) this.noteAnswer();
    else if (fault?.kind === 'steps' && job.steps <= CHEAP_STEPS) this.hadCheapStop = true;
    else {
      this.stops++;
      this.stopsInARow++;
    }
  }

  noteAnswer(): void {
    this.stopsInARow = 0;
  }

  spend(cpuMs: number): void {
    this.cpuMsLeft -= cpuMs;
  }

  cutTo(cpuMs: number): this {
    this.cpuMsLeft = Math.min(this.cpuMsLeft, cpuMs * this.scale);
    return this;
  }

  get isOutOfTime(): boolean {
    return this.cpuMsLeft < 0 || isPastDeadline();
  }

  get isSpent(): boolean {
    return this.stopsInARow >= MAX_STOPS_IN_A_ROW || this.isOutOfTime;
  }

  /** A separate budget that starts where this one stands. */
  copy(): RunawayBudget {
    return Object.assign(new RunawayBudget(this.scale), this);
  }
}
