// Decides how much room code gets beyond a job's usual limits. Speed is not graded, but code that
// never ends must stay cheap to stop, so the room is earned: by right answers, and by a slow pace.
import type { Limits } from '../sandbox/protocol';
import type { Job } from './student-code';

/** Correct code may take 5 s in plain Node. Counting steps can triple that, and a busy machine double it. */
export const ROOM_FOR_SLOW_CODE: Limits = { steps: 1e12, cpuMs: 30_000 };

/** How many times its average finished call the code may spend on one call. */
const TIMES_THE_AVERAGE: Limits = { steps: 10_000, cpuMs: 2000 };
/** Until it has finished a few calls, nothing is known of the code's pace. */
const ASSUMED_STEPS = 10_000;
const MAX_STOPS = 2;
const MAX_STOPS_IN_ALL = 4;

export class Patience {
  isRightSoFar = true;
  /** The code has finished a job that it could not within the usual limits. */
  hasNeededRoom = false;
  private readonly finished = { calls: 1, steps: ASSUMED_STEPS, cpuMs: 0 };
  private readonly stopped: Job[] = [];
  private stopsDespiteRoom = 0;

  /** Nothing, for code that has been stopped too often on jobs that are no larger. */
  roomFor(job: Job): Limits | undefined {
    // Wrong code is often slow because of its mistake, so it keeps only the room that it had earned.
    if (!this.isRightSoFar && !this.hasNeededRoom) return undefined;
    const stops = this.stopped.filter(({ steps }) => steps <= job.steps).length;
    const allowed = this.hasNeededRoom || isLarge(job) ? MAX_STOPS : 1;
    const isUsedUp = stops >= allowed || this.stopsDespiteRoom >= MAX_STOPS_IN_ALL;
    return isUsedUp ? undefined : this.earned(job);
  }

  /** Whether a stop on this job is better put down to slowness than to an endless loop. */
  isTooSlow(job: Job): boolean {
    const isHard = (each: Job): boolean => this.earned(each).cpuMs >= ROOM_FOR_SLOW_CODE.cpuMs;
    const endless = this.stopped.filter((each) => !isHard(each));
    return this.isRightSoFar && isHard(job) && endless.length < MAX_STOPS;
  }

  noteFinished(calls: number, steps: number, cpuMs: number): void {
    this.finished.calls += calls;
    this.finished.steps += steps;
    this.finished.cpuMs += cpuMs;
  }

  noteStop(job: Job, hadRoom: boolean): void {
    this.stopped.push(job);
    if (hadRoom) this.stopsDespiteRoom++;
  }

  private earned(job: Job): Limits {
    const limit = (kind: keyof Limits): number => {
      const byPace = (TIMES_THE_AVERAGE[kind] * this.finished[kind]) / this.finished.calls;
      const earned = Math.max(byPace, (job.room ?? job)[kind]);
      return Math.min(Math.round(earned), ROOM_FOR_SLOW_CODE[kind]);
    };
    return { steps: limit('steps'), cpuMs: limit('cpuMs') };
  }
}

function isLarge({ room }: Job): boolean {
  return room?.cpuMs === ROOM_FOR_SLOW_CODE.cpuMs;
}
