// Runs one sandbox process, which can read no files, start no programs and see no environment.
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from 'node:worker_threads';
import { delayOfOptimiser } from '../support/v8-flags';
import { bundle } from './bundles';
import { MEMORY } from './protocol';
import type { Order, Report } from './relay';

/** A grader that runs as root can name an unprivileged user for student code. */
const SANDBOX_UID = Number(process.env.WAR_SANDBOX_UID) || undefined;
/** No limit allows a process to be silent for this long, so the relay itself must have failed. */
const STUCK_MS = 60 * 60_000;

const FLAGS = [
  process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission',
  '--no-warnings',
  '--disallow-code-generation-from-strings',
  `--max-old-space-size=${MEMORY.heapMb}`,
  // A small space for new objects means that the memory limit counts what the code keeps, and not
  // its garbage.
  '--max-semi-space-size=4',
  '--stack-size=3000',
  // The CPU time of helper threads would count against the code's limit.
  '--single-threaded',
  // Most code here runs too briefly to repay V8's optimiser.
  delayOfOptimiser(12),
];

let relay: { port: MessagePort; signal: Int32Array } | undefined;
let lastId = 0;
const pids = new Map<number, number>();

function startRelay(): NonNullable<typeof relay> {
  const { port1, port2 } = new MessageChannel();
  const signal = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { port: port2, signal };
  new Worker(bundle('relay'), {
    eval: true,
    execArgv: [],
    workerData,
    transferList: [port2],
  }).unref();
  // A process that is busy with a long call would not notice that the grader has gone.
  process.once('exit', () => pids.forEach(kill));
  return { port: port1, signal };
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has ended already.
  }
}

function order(message: Order): void {
  (relay ??= startRelay()).port.postMessage(message);
}

export class SandboxProcess {
  private readonly id = ++lastId;

  constructor() {
    order({ start: this.id, args: [...FLAGS, '-e', bundle('child')], user: SANDBOX_UID });
  }

  /** Sends a batch, and blocks until the process has answered it or has died. */
  exchange(lines: string[], silenceMs: number): Report {
    const { port, signal } = relay!;
    Atomics.store(signal, 0, 0);
    order({ send: this.id, batch: lines.join('\n'), silenceMs });
    // A wake-up can be left over from the batch before, so the flag itself is what counts.
    while (Atomics.load(signal, 0) === 0) {
      if (Atomics.wait(signal, 0, 0, STUCK_MS) === 'timed-out')
        throw new Error('A sandbox process gave no answer.');
    }
    const report: Report = receiveMessageOnPort(port)!.message;
    if (report.pid && !report.death) pids.set(this.id, report.pid);
    return report;
  }

  end(): void {
    pids.delete(this.id);
    order({ end: this.id });
  }
}

/** These processes have run nothing yet. */
const spares: SandboxProcess[] = [];

/** A caller with time to spare can start processes now, so that later sandboxes need not wait. */
export function keepSpareProcesses(count: number): void {
  while (spares.length < count) spares.push(new SandboxProcess());
}

export const unusedProcess = (): SandboxProcess => spares.pop() ?? new SandboxProcess();
