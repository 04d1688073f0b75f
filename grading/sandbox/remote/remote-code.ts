// This is the test's side of the boundary. It makes stand-ins for modules whose code runs in a
// sandbox.
import { type Clock, START } from '../clock';
import { Connection } from './connection';
import { ON_TEST } from './handles';
import type { Message } from './message';
import type { Names } from './names';

/** Sends a message of one session, and gives the code's next message. */
export type Channel = (message: string) => string;

export interface RemoteOptions {
  /** Starts a session, on a fresh load of the code. */
  open(): Channel;
  names: Names;
  /** Without the test's clock, the code's timers and promise callbacks never run. */
  clock?: Clock;
  /** These files are loaded afresh whenever a test names one of their exports. */
  reloaded?: string[];
  /** Returns the globals that the test has replaced, by names such as `console.log`. */
  spies?(): Record<string, unknown>;
  /** This is called with an error that fails the test although it did not reach the test's own code. */
  fail?(error: unknown): void;
}

const isFailedCheck = (error: unknown): boolean =>
  error instanceof Error && ('matcherResult' in error || error.name === 'AssertionError');

class Session {
  private readonly connection: Connection;
  private spied: Record<string, unknown> = {};
  private timer: { id: number; due: number } | undefined;
  private lastTimer: number | undefined;
  private isSettling = false;

  constructor(private readonly options: RemoteOptions) {
    const { clock } = options;
    this.connection = new Connection({
      names: options.names,
      onObjects: ON_TEST,
      exchange: options.open(),
      beforeRequest: () => this.sendSpies(),
      sending: () => ({
        now: clock?.time || undefined,
        start: clock?.start === START ? undefined : clock?.start,
      }),
      received: (message) => this.scheduleWork(message),
      thrown(error) {
        if (!isFailedCheck(error)) return error;
        // The error holds the expected value, and the code must not be able to swallow it.
        options.fail?.(error);
        return new Error("A check in the test's callback failed.");
      },
    });
  }

  request(op: string, ...operands: unknown[]): unknown {
    return this.connection.request(op, ...operands);
  }

  private sendSpies(): void {
    const [before, now] = [this.spied, this.options.spies?.() ?? {}];
    this.spied = now;
    for (const name of Object.keys({ ...before, ...now }))
      if (before[name] !== now[name]) this.request('spy', name, now[name]);
  }

  /** The code's promise callbacks run when the test's do, and its timers are on the test's clock. */
  private scheduleWork({ op, isAsync, timerDue, lastTimerDue, stopped }: Message): void {
    const { clock } = this.options;
    if (!clock || op || stopped) return;
    if (isAsync && !this.isSettling) {
      this.isSettling = true;
      void Promise.resolve().then(() => this.settle());
    }
    // This timer does nothing, but it tells `runOnlyPendingTimers` how far to go.
    if (this.lastTimer !== undefined) clock.cancel(this.lastTimer);
    this.lastTimer = lastTimerDue === undefined ? undefined : clock.at(lastTimerDue, () => {});
    if (timerDue === this.timer?.due) return;
    if (this.timer) clock.cancel(this.timer.id);
    this.timer = undefined;
    if (timerDue === undefined) return;
    const fire = (): void => {
      this.timer = undefined;
      this.settle();
    };
    this.timer = { due: timerDue, id: clock.at(timerDue, fire) };
  }

  private settle(): void {
    this.isSettling = false;
    try {
      this.request('settle');
    } catch (error) {
      this.options.fail?.(error);
    }
  }
}

export class RemoteCode {
  private session: Session | undefined;

  constructor(private readonly options: RemoteOptions) {}

  /** Nothing is loaded until the test uses an export. */
  standInFor(file: string): Record<string, unknown> {
    const exported = (name: string): unknown => this.sessionFor(file).request('export', file, name);
    const names = (): string[] => this.sessionFor(file).request('exports', file) as string[];
    return new Proxy(
      {},
      {
        get: (_, key) =>
          key === '__esModule' ||
          (typeof key === 'string' && key !== 'then' ? exported(key) : undefined),
        has: (_, key) => names().includes(key as string),
        ownKeys: names,
        getOwnPropertyDescriptor: (_, key) => ({
          get: () => exported(key as string),
          enumerable: true,
          configurable: true,
        }),
      },
    );
  }

  private sessionFor(file: string): Session {
    if (!this.session || this.options.reloaded?.includes(file))
      this.session = new Session(this.options);
    return this.session;
  }
}
