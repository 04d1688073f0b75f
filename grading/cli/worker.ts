// This process keeps the compiler loaded, and grades what the pool sends, one submission at a time.
import { type Grader, outcomesOf } from '../grade/grader';
import type { FromWorker, ToWorker } from '../grade/pool';
import { messageOf } from '../support/errors';
import { assignmentIn, graderFor } from './assignment';

let grader: Promise<Grader>;

function send(message: FromWorker): void {
  process.send!(message, undefined, undefined, () => {});
}

process.on('message', (message: ToWorker) => {
  if ('folder' in message) {
    grader = graderFor(assignmentIn(message.folder), message.settings);
    // The failure is reported with the first submission.
    grader.catch(() => {});
    return;
  }
  grader
    .then((ready) => outcomesOf(ready, message.submission))
    .then(
      (outcomes) => send({ outcomes }),
      (error) => send({ error: messageOf(error) }),
    );
});
process.on('disconnect', () => process.exit(0));
// Ctrl-C reaches the whole process group, and the parent decides what it means.
process.on('SIGINT', () => {});
