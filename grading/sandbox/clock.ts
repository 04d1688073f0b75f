// Tests and the code that they test have a clock and random numbers that are the same on every run.
// Timers run on that clock, so waiting takes no time.

type Callback = (...args: unknown[]) => void;

export const START = Date.UTC(2020, 0, 1);
const { imul } = Math;

/** Node's `setTimeout` returns an object like this. */
class Timeout {
  constructor(
    private readonly id: number,
    private readonly restart: () => void,
  ) {}

  refresh(): this {
    this.restart();
    return this;
  }

  ref = (): this => this;
  unref = (): this => this;
  hasRef = (): boolean => true;
  [Symbol.toPrimitive] = (): number => this.id;
}

export class Clock {
  /** This is the date at which `time` is 0. A test can set it. */
  start = START;
  /** This counts the milliseconds since the start. Only timers move it. */
  time = 0;
  /** While a test uses fake timers, this is as far as it has asked the clock to move. */
  fakeUntil: number | undefined;
  private reads = 0;
  private seed = 1;
  private lastId = 0;
  private readonly timers = new Map<number, { due: number; fire: () => void }>();

  reset(seed = 1): void {
    [this.time, this.reads, this.seed, this.lastId] = [0, 0, seed, 0];
    this.start = START;
    this.fakeUntil = undefined;
    this.timers.clear();
  }

  /**
   * The time moves a little on every read, so that a loop which waits for the clock comes to an
   * end.
   */
  readonly now = (): number => this.time + ++this.reads / 100;

  readonly dateNow = (): number => this.start + Math.floor(this.now());

  readonly random = (): number => {
    const seed = (this.seed = (this.seed + 0x9e3779b9) | 0);
    const bits = imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
    const mixed = imul(bits ^ (bits >>> 12), 0x297a2d39);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };

  at(due: number, fire: () => void, id = ++this.lastId): number {
    this.timers.set(id, { due, fire });
    return id;
  }

  readonly cancel = (id: number): void => void this.timers.delete(Number(id));

  get nextDue(): number | undefined {
    return this.earliest()?.[1].due;
  }

  get lastDue(): number | undefined {
    let last: number | undefined;
    for (const { due } of this.timers.values()) last = Math.max(last ?? due, due);
    return last;
  }

  /** Fires the earliest timer that is due by the deadline, and says whether there was one. */
  fireNext(deadline: number): boolean {
    const [id, timer] = this.earliest() ?? [];
    if (!timer || timer.due > deadline) return false;
    this.time = Math.max(this.time, timer.due);
    this.timers.delete(id!);
    timer.fire();
    return true;
  }

  /**
   * Does the same for a test that waits. Fake timers do not move by themselves, but they do not hold
   * back a timer with no delay, which here has a delay of 1 ms.
   */
  fireWhileWaiting(deadline: number): boolean {
    const { fakeUntil, time } = this;
    return this.fireNext(fakeUntil === undefined ? deadline : Math.max(fakeUntil, time + 1));
  }

  /** Returns the globals that use this clock. `dateNow` can be given to let a test replace it. */
  globals(dateNow = this.dateNow): Record<string, unknown> {
    const schedule = (
      callback: Callback,
      delay: unknown,
      args: unknown[],
      repeats = false,
    ): Timeout => {
      const id = ++this.lastId;
      const start = (): void =>
        void this.at(this.time + (Number(delay) > 0 ? Number(delay) : 1), fire, id);
      const fire = (): void => {
        if (repeats) start();
        callback(...args);
      };
      start();
      return new Timeout(id, start);
    };
    return {
      setTimeout: (callback: Callback, delay = 0, ...args: unknown[]) =>
        schedule(callback, delay, args),
      setInterval: (callback: Callback, delay = 0, ...args: unknown[]) =>
        schedule(callback, delay, args, true),
      setImmediate: (callback: Callback, ...args: unknown[]) =>
        this.at(this.time, () => callback(...args)),
      clearTimeout: this.cancel,
      clearInterval: this.cancel,
      clearImmediate: this.cancel,
      performance: { now: this.now },
      Date: dateWith(dateNow),
    };
  }

  private earliest(): [number, { due: number; fire: () => void }] | undefined {
    let first: [number, { due: number; fire: () => void }] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
}

/** Returns a `Date` that makes ordinary dates, and takes the present moment from `now`. */
function dateWith(now: () => number): DateConstructor {
  const Native = Date;
  function ClockDate(...args: unknown[]): unknown {
    if (!new.target) return new Native(now()).toString();
    return Reflect.construct(Native, args.length > 0 ? args : [now()], new.target);
  }
  Object.defineProperty(ClockDate, 'name', { value: 'Date' });
  const { prototype, parse, UTC } = Native;
  return Object.assign(ClockDate, { prototype, parse, UTC, now }) as DateConstructor;
}
