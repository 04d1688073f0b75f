import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { noteRefusedFlags } from '../support/v8-flags';
import { sandboxFlags } from './flags';
import { LENGTH_BYTES, MEMORY, type Message } from './protocol';
import { childScript } from './scripts';

/** A grader that runs as root can name a lesser user for student code. */
const USER = Number(process.env.WAR_SANDBOX_UID) || undefined;

const WATCH_EVERY_MS = 20;
const MAX_MESSAGE_CHARACTERS = 32e6;

/** A process that is busy with a long call would not notice that the grader has gone. */
const running = new Set<ChildProcessWithoutNullStreams>();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Why a process ended without replying. `unknown` is not the student's doing. */
export type Death = { died: 'memory' | 'time' | 'unknown'; detail: string };

/** One sandbox process: it can read no files, start no programs and see no environment. */
export class ChildProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly inbox: Message[] = [];
  private readonly closed: Promise<void>;
  private partial = '';
  private errors = '';
  private death: Death | undefined;
  private isStarted = false;
  private wake = (): void => {};

  constructor() {
    this.child = spawn(process.execPath, [...sandboxFlags(), '-e', childScript()], {
      env: { TZ: 'UTC' },
      windowsHide: true,
      uid: USER,
      gid: USER,
    });
    running.add(this.child);
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    this.child.stderr.on('data', (text) => (this.errors = (this.errors + text).slice(0, 4000)));
    this.closed = new Promise((resolve) => {
      const end = (detail: unknown): void => {
        running.delete(this.child);
        noteRefusedFlags(this.errors);
        const isMemory = /out of memory|invalid (array length|size)|Fatal JavaScript/i;
        const died = isMemory.test(this.errors) ? 'memory' : 'unknown';
        this.death ??= { died, detail: `${detail} ${this.errors}`.trim() };
        this.wake();
        resolve();
      };
      this.child.on('error', end).on('close', (code, signal) => end(signal ?? `exit ${code}`));
    });
  }

  send(message: string | Buffer): void {
    const { stdin } = this.child;
    const length = Buffer.allocUnsafe(LENGTH_BYTES);
    length.writeUInt32BE(Buffer.byteLength(message));
    // As one write, so that the process is woken once.
    stdin.cork();
    stdin.write(length);
    stdin.write(message);
    stdin.uncork();
  }

  /** The next message. The process is ended if it is silent for much longer than `limitMs`. */
  async receive(limitMs: number): Promise<Message | Death> {
    if (!this.isStarted) {
      // Starting up is never charged to the student.
      await this.wait();
      this.isStarted = this.inbox.shift() !== undefined;
    }
    const watchdog = this.watch(limitMs);
    await this.wait();
    clearInterval(watchdog);
    return this.inbox.shift() ?? this.death!;
  }

  end(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private async wait(): Promise<void> {
    while (this.inbox.length === 0 && !this.death) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  private read(text: string): void {
    if (this.partial.length > MAX_MESSAGE_CHARACTERS) return this.stop('memory');
    const lines = text.split('\n');
    lines[0] = this.partial + lines[0];
    this.partial = lines.pop()!;
    try {
      for (const line of lines) this.inbox.push(JSON.parse(line));
    } catch {
      this.stop('unknown');
    }
    this.wake();
  }

  private stop(died: Death['died']): void {
    this.death ??= { died, detail: 'ended by the grader' };
    void this.end();
  }

  /** Backs up the process's own limits, which cannot interrupt every built-in. */
  private watch(limitMs: number): NodeJS.Timeout {
    let looks = 0;
    let cpuAtFirstLook: number | undefined;
    return setInterval(() => {
      const usage = usageOf(this.child.pid);
      cpuAtFirstLook ??= usage?.cpuMs;
      if (usage && usage.memoryMb > MEMORY.processMb) this.stop('memory');
      else if (usage && usage.cpuMs - cpuAtFirstLook! > limitMs * 1.35 + 50) this.stop('time');
      else if (++looks * WATCH_EVERY_MS > limitMs * 10 + 10_000)
        this.stop(usage ? 'unknown' : 'time');
    }, WATCH_EVERY_MS);
  }
}

/** Only Linux tells one process about another this cheaply. */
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
