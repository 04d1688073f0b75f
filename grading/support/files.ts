import fs from 'node:fs';
import path from 'node:path';
import { messageOf, UsageError } from './errors';

const LONGEST_PAUSE_MS = 1000;

const NO_PERMISSION = 'Choose a place that you may write to, or close the program that has it open';
const FILE_IN_THE_WAY = 'there is a file where a folder is needed. Choose another path';
const PATH_FAULTS: Record<string, string> = {
  EACCES: `permission is denied. ${NO_PERMISSION}`,
  EPERM: `permission is denied. ${NO_PERMISSION}`,
  EBUSY: 'another program has it open. Close that program',
  EROFS: 'that disk is read-only. Choose another place',
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
  EISDIR: 'it is a folder. Name a file instead',
  ENOENT: 'its folder cannot be made. Choose another path',
  ENAMETOOLONG: 'the path is too long. Choose a shorter one',
  ELOOP: 'its path has a loop of links. Choose another path',
};

/** Leaves either the old file or the whole new one, whenever the process is killed. */
export function writeAtomically(file: string, data: string | Uint8Array): void {
  const draft = path.join(path.dirname(file), `.${process.pid}.tmp`);
  try {
    makeFolder(path.dirname(file));
    // Renaming would replace a device such as /dev/stdout rather than write to it.
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
      return fs.writeFileSync(file, data);
    }
    try {
      fs.writeFileSync(draft, data);
      rename(draft, file);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  } catch (error) {
    throw explain(error, file);
  }
}

/** This retries, because on Windows a virus scanner or an indexer locks a new file for a moment. */
export function rename(from: string, to: string): void {
  for (let pauseMs = 5; ; pauseMs *= 2) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isLocked = /^(EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? '');
      if (!isLocked || pauseMs > LONGEST_PAUSE_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
}

/** Node's own recursive `mkdir` spins forever where a file system answers ENOENT to everything. */
function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  if (path.dirname(folder) !== folder) makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (!fs.existsSync(folder)) throw error;
  }
}

function explain(error: unknown, file: string): Error {
  const code = (error as NodeJS.ErrnoException).code ?? '';
  if (code in PATH_FAULTS) {
    return new UsageError(`Cannot write ${file}: ${PATH_FAULTS[code]}, then try again.`);
  }
  const isFull = code === 'ENOSPC' || code === 'EDQUOT';
  const advice = isFull
    ? 'the disk is full. Free some space'
    : `${messageOf(error)}. Check the disk`;
  return new Error(`Cannot write ${file}: ${advice}, then run the same command again.`);
}
