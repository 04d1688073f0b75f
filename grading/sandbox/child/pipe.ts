// The process never returns to Node's event loop, so nothing that a student schedules ever runs.
import { readSync, writeSync } from 'node:fs';
import type { Message } from '../protocol';

const buffer = Buffer.allocUnsafe(1 << 16);

/** Waits for one line. The grader never sends a second before it has had a reply. */
export function receive(): string {
  const chunks: Buffer[] = [];
  for (;;) {
    const length = orExit(() => readSync(0, buffer));
    if (length === 0) process.exit(0);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    if (buffer[length - 1] === 10) return Buffer.concat(chunks).toString();
  }
}

export function send(message: Message | string): void {
  const bytes = Buffer.from(`${typeof message === 'string' ? message : JSON.stringify(message)}\n`);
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
