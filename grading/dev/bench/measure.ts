import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

export interface Measured {
  seconds: number;
  /** The most that the process and its descendants held at once. It is 0 where there is no /proc. */
  peakMb: number;
}

function treeMb(pid: string): number {
  try {
    const resident = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + treeMb(child), resident / 1024);
  } catch {
    return 0;
  }
}

/** Runs Node with these arguments, and fails unless it exits with one of the codes. */
export async function measure(args: string[], cwd: string, codes = [0]): Promise<Measured> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (text) => (errors = (errors + text).slice(-2000)));
  let peakMb = 0;
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, treeMb(`${child.pid}`))), 200);
  const [code] = await once(child, 'close');
  clearInterval(sampler);
  if (!codes.includes(code))
    throw new Error(`node ${args.join(' ')} ended with ${code}:\n${errors}`);
  return { seconds: (performance.now() - start) / 1000, peakMb };
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}
