// A process that keeps Jest and the compiler warm, and grades what the pool sends, one by one.
import type { Submission } from '../submission/submission';
import { messageOf } from '../support/errors';
import { untrackPromises } from './one-test-at-a-time';
import type { FromWorker, ToWorker } from './pool';
import { runSuite } from './run-suite';

const waiting: Submission[] = [];
let wake = (): void => {};

function send(message: FromWorker): void {
  process.send!(message, undefined, undefined, () => {});
}

async function next(): Promise<Submission> {
  while (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
  return waiting.shift()!;
}

untrackPromises();
process.on('message', (message: ToWorker) => {
  if ('submission' in message) {
    waiting.push(message.submission);
    wake();
  } else {
    runSuite({ ...message, next, finished: (outcomes) => send({ outcomes }) }).catch((error) =>
      send({ error: messageOf(error) }),
    );
  }
});
// Sandboxes end when their pipes close, so leaving is all the cleaning up there is to do.
process.on('disconnect', () => process.exit(0));
// Ctrl-C reaches the whole process group, and the parent decides what it means.
process.on('SIGINT', () => {});
