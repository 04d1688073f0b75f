// The process never returns to Node's event loop, so nothing runs unless the grader asks for it.
import { readSync, writeSync } from 'node:fs';
import { LENGTH_BYTES } from '../protocol';

/** Waits for one batch of lines. */
export function receive(): string[] {
  return read(read(LENGTH_BYTES).readUInt32BE()).toString().split('\n');
}

function read(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let done = 0; done < length;) {
    const count = orExit(() => readSync(0, bytes, done, length - done, null));
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

export function send(text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let sent = 0; sent < bytes.length;) sent += orExit(() => writeSync(1, bytes, sent));
}

/** A broken pipe means that the grader has gone. */
function orExit(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN' && code !== 'EINTR') process.exit(0);
    }
  }
}
