import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../support/errors';
import { writeAtomically } from '../../support/files';

const LOCK = /^\.lock-(\d+)-(.*)$/;
const HOST = os.hostname().replace(/[^\w.-]/g, '_');
const ownLocks = new Set<string>();

/**
 * Keeps other runs out of a folder, until the function that it returns is called. Each run writes
 * its own lock file and then looks for others, so the file of a killed run can simply be deleted.
 */
export async function lock(folder: string): Promise<() => void> {
  const mine = path.join(folder, `.lock-${process.pid}-${HOST}`);
  if (ownLocks.has(mine)) throw inUse(folder, mine);
  const isNew = !fs.existsSync(folder);
  writeAtomically(mine, '');
  ownLocks.add(mine);
  const release = (): void => {
    process.off('exit', release);
    ownLocks.delete(mine);
    fs.rmSync(mine, { force: true });
    if (isNew && fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  };
  process.once('exit', release);

  let rival = rivalIn(folder, mine);
  // Of two runs that start together, one waits for the other to give way.
  if (rival !== undefined && mine < rival) {
    await setTimeout(300);
    rival = rivalIn(folder, mine);
  }
  if (rival === undefined) return release;
  release();
  throw inUse(folder, rival);
}

function rivalIn(folder: string, mine: string): string | undefined {
  for (const name of fs.readdirSync(folder)) {
    const [, pid, host] = LOCK.exec(name) ?? [];
    const file = path.join(folder, name);
    if (pid === undefined || file === mine) continue;
    if (host !== HOST || isRunning(Number(pid))) return file;
    fs.rmSync(file, { force: true });
  }
  return undefined;
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only checks that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function inUse(folder: string, lockFile: string): UsageError {
  return new UsageError(
    `Another run is writing to ${folder}. Wait for it to finish. If none is running, delete ${lockFile}.`,
  );
}
