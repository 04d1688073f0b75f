// This worker thread owns the sandbox processes. A test's call has to block until its answer comes,
// and Node can only wait for a child process in a thread whose event loop is running.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type MessagePort, workerData } from 'node:worker_threads';
import { END_OF_BATCH, LENGTH_BYTES, MEMORY, SEND_AGAIN } from './protocol';

export type Order =
  | { start: number; args: string[]; user?: number }
  | { end: number }
  /** The process is ended if it uses much more than `silenceMs` of CPU time without answering. */
  | { send: number; batch: string; silenceMs: number };

/** This says why a process ended. `unknown` is not the student's doing. */
export interface Death {
  cause: 'memory' | 'time' | 'unknown';
  detail: string;
}

export interface Report {
  text: string;
  pid?: number;
  death?: Death;
}

const WATCH_EVERY_MS = 20;
const MAX_CHARACTERS = 100e6;
const OUT_OF_MEMORY = /out of memory|invalid (array length|size)|Fatal JavaScript/i;

const { port, signal } = workerData as { port: MessagePort; signal: Int32Array };

/** Reads a process's usage from /proc. Other systems than Linux have no way that is as cheap. */
function usageOf(pid: number | undefined): { cpuMs: number; memoryMb: number } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [user, system] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13);
    const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1];
    return { cpuMs: (Number(user) + Number(system)) * 10, memoryMb: Number(resident) / 1024 };
  } catch {
    return undefined;
  }
}

class Child {
  private readonly process: ChildProcessWithoutNullStreams;
  private text = '';
  private tail = '\n';
  private errors = '';
  private death: Death | undefined;
  private isStarted = false;
  private isClosed = false;
  private waiting: { silenceMs: number; looks: number; cpuMs?: number } | undefined;

  constructor(args: string[], user: number | undefined) {
    const options = { env: { TZ: 'UTC' }, windowsHide: true, uid: user, gid: user };
    this.process = spawn(process.execPath, args, options);
    this.process.stdin.on('error', () => {});
    this.process.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    this.process.stderr.on('data', (text) => (this.errors = (this.errors + text).slice(0, 4000)));
    const close = (how: unknown): void => {
      const cause = OUT_OF_MEMORY.test(this.errors) ? 'memory' : 'unknown';
      this.death ??= { cause, detail: `${how} ${this.errors}`.trim() };
      this.isClosed = true;
      this.report();
    };
    this.process.on('error', close).on('close', (code, name) => close(name ?? `exit ${code}`));
  }

  send(batch: string, silenceMs: number): void {
    this.waiting = { silenceMs, looks: 0 };
    if (this.isClosed) return this.report();
    const bytes = Buffer.from(' '.repeat(LENGTH_BYTES) + batch);
    bytes.writeUInt32BE(bytes.length - LENGTH_BYTES);
    this.process.stdin.write(bytes);
  }

  end(cause: Death['cause'] = 'unknown'): void {
    this.death ??= { cause, detail: 'The grader ended it.' };
    this.process.kill('SIGKILL');
  }

  /** The process keeps to its own limits, but it cannot interrupt a built-in. */
  watch(): void {
    const { waiting } = this;
    // Starting up is never charged to the student.
    if (!waiting || !this.isStarted || ++waiting.looks < 2) return;
    const usage = usageOf(this.process.pid);
    waiting.cpuMs ??= usage?.cpuMs;
    if (usage && usage.memoryMb > MEMORY.processMb) this.end('memory');
    else if (usage && usage.cpuMs - waiting.cpuMs! > waiting.silenceMs) this.end('time');
    else if (!usage && waiting.looks * WATCH_EVERY_MS > waiting.silenceMs * 4) this.end('time');
  }

  private read(chunk: string): void {
    const text = this.isStarted ? chunk : chunk.slice(END_OF_BATCH.length + 1);
    this.isStarted = true;
    this.text += text;
    this.tail = (this.tail + text).slice(-3);
    if (this.waiting) Object.assign(this.waiting, { looks: 0, cpuMs: undefined });
    if (this.text.length > MAX_CHARACTERS) this.end('memory');
    else if ([`\n${END_OF_BATCH}\n`, `\n${SEND_AGAIN}\n`].includes(this.tail)) this.report();
  }

  private report(): void {
    if (!this.waiting) return;
    const { text, death } = this;
    [this.text, this.tail, this.waiting] = ['', '\n', undefined];
    port.postMessage({ text, death, pid: this.process.pid } satisfies Report);
    Atomics.store(signal, 0, 1);
    Atomics.notify(signal, 0);
  }
}

const children = new Map<number, Child>();

port.on('message', (order: Order) => {
  if ('start' in order) children.set(order.start, new Child(order.args, order.user));
  else if ('send' in order) children.get(order.send)!.send(order.batch, order.silenceMs);
  else {
    children.get(order.end)?.end();
    children.delete(order.end);
  }
});
setInterval(() => children.forEach((child) => child.watch()), WATCH_EVERY_MS);
