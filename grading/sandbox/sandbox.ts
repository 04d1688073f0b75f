import { ChildProcess, type Death } from './child-process';
import type { Answer, Module, Question, Reply, Request, Work } from './protocol';
import { scriptFor } from './scripts';

const MAX_WALL_TIME_FACTOR = 64;
const MAX_MISHAPS = 2;

/** Starts afresh whenever a request is sent again, and answers that attempt's questions. */
export type Answerer = () => (question: Question) => Answer | Promise<Answer>;

type Ending = 'done' | 'timeout' | 'starved' | Death['died'];

let spare: ChildProcess | undefined;
let replacesSpare = false;

/** Starts a process ahead of need. It runs no student code until a sandbox takes it. */
export function prepareSpare(always: boolean): void {
  spare ??= new ChildProcess();
  replacesSpare = always;
}

function takeProcess(): ChildProcess {
  const child = spare ?? new ChildProcess();
  spare = replacesSpare ? new ChildProcess() : undefined;
  return child;
}

export async function endSpare(): Promise<void> {
  await spare?.end();
  spare = undefined;
}

/** Runs one student's code, in as many processes in turn as it takes. */
export class Sandbox {
  /** CPU time of the requests that ran to their end. */
  cpuMs = 0;
  private child: ChildProcess | undefined;
  private sent = new Set<string>();
  private reportsEachReply = false;
  private wallTimeFactor = 1;

  /**
   * One reply for each piece of work, up to the first that had to be stopped.
   * Throws if the machine, not the student, is why there is no reply.
   */
  async run(modules: Record<string, Module>, work: Work, answerer?: Answerer): Promise<Reply[]> {
    const isOneCall = 'calls' in work && work.calls.length === 1;
    for (let mishaps = 0; ;) {
      const replies: Reply[] = [];
      const { ending, detail } = await this.attempt(modules, work, replies, answerer);
      // After a runaway, the process's memory and state can no longer be trusted.
      if (ending !== 'done' || replies.at(-1)?.fault?.kind === 'memory') await this.end();

      if (ending === 'done') return replies;
      if (ending === 'starved') {
        if (this.wallTimeFactor >= MAX_WALL_TIME_FACTOR)
          throw new Error('This machine is too busy to grade on.');
        this.wallTimeFactor *= 2;
      } else if (ending === 'unknown') {
        if (++mishaps > MAX_MISHAPS)
          throw new Error(`A sandbox process ended by itself: ${detail}`);
      } else if (ending === 'timeout' || this.reportsEachReply || isOneCall) {
        const kind = ending === 'memory' ? 'memory' : 'time';
        return [...replies, { fault: { kind, message: '', stack: '' } }];
      } else {
        // The process died with replies unsent, so it is not yet known which piece was to blame.
        this.reportsEachReply = true;
      }
    }
  }

  async end(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    this.sent.clear();
    await child?.end();
  }

  private async attempt(
    modules: Record<string, Module>,
    work: Work,
    replies: Reply[],
    answerer?: Answerer,
  ): Promise<{ ending: Ending; detail?: string }> {
    const child = (this.child ??= takeProcess());
    const answer = answerer?.();
    let limitMs = ('calls' in work ? work.calls[0] : work.tests.plan.limits).cpuMs;
    child.send(JSON.stringify(this.request(modules, work)));
    for (;;) {
      const message = await child.receive(limitMs * this.wallTimeFactor);
      if ('died' in message) return { ending: message.died, detail: message.detail };
      if ('need' in message) for (const part of scriptFor(message.need)) child.send(part);
      if ('ask' in message) child.send(JSON.stringify(await answer!(message)));
      if (!('replies' in message)) continue;
      replies.push(...message.replies);
      if ('end' in message) {
        this.cpuMs += message.cpuMs ?? 0;
        return { ending: message.end };
      }
      limitMs = message.nextLimitMs;
    }
  }

  private request(modules: Record<string, Module>, work: Work): Request {
    const unsent = Object.entries(modules).filter(([name]) => !this.sent.has(name));
    for (const [name] of unsent) this.sent.add(name);
    return {
      modules: Object.fromEntries(unsent),
      work,
      wallTimeFactor: this.wallTimeFactor,
      reportsEachReply: this.reportsEachReply,
    };
  }
}
