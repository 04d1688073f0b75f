// Sends recorded sessions to a program, many in one batch, and collects its answers.
import { type Answer, LINE, type Opening } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import type { Runnable, Sandbox } from '../sandbox/sandbox';
import { memoize } from '../support/memoize';
import { gistOf } from './calls';
import type { Session } from './recording';

export interface Replay {
  session: Pick<Session, 'sent' | 'answers'>;
  opening: Omit<Opening, 'program'>;
}

/** After a stop the rest of a batch has to be sent again, so batches are kept small. */
export const MAX_BATCH = { sessions: 100, characters: 200_000 };

/** Whether a test would probably take this answer for the recorded one. */
export const isAlike = (answer: string, recorded: string): boolean =>
  answer === recorded || gistOf(answer) === gistOf(recorded);

/** Whether the message holds nothing but handles, the names of members and `undefined`. */
const HOLDS_NO_DATA =
  /^\{("op":"(export|get)",|("op":"\w+",)?"values":\[(,?\["(ref|undefined)"[^\]]*\])*\](,"objects":\[(,?\["[\d.]+","\w+"\])*\])?[,}](?!"objects))/;

/**
 * A test can pass on what the solution answered, as in `decode(encode(text))`. So a message that holds
 * data, after an answer that did, starts a new piece, which is sent only if the code's answers agree.
 */
const piecesOf = memoize(({ sent, answers }: Replay['session']): string[][] => {
  const pieces: string[][] = [[]];
  let hasAnswered = false;
  sent.forEach((message, index) => {
    if (hasAnswered && !HOLDS_NO_DATA.test(message)) {
      pieces.push([]);
      hasAnswered = false;
    }
    pieces.at(-1)!.push(LINE.message + message);
    hasAnswered ||= index < answers.length && !HOLDS_NO_DATA.test(answers[index]);
  });
  return pieces;
});

export const openingLine = (program: Runnable, opening: Replay['opening']): string =>
  LINE.open + JSON.stringify({ ...opening, program: program.id });

function upToAStop(answers: Answer[]): Answer[] {
  const stop = answers.findIndex(({ message }) => isStop(message));
  return stop < 0 ? answers : answers.slice(0, stop + 1);
}

/** A batch holds sessions that go in one piece, and then the first piece of one more. */
function batchFrom(replays: Replay[]): Replay[] {
  let characters = 0;
  const last = replays.findIndex(({ session }, index) => {
    const [first, ...others] = piecesOf(session);
    characters += first.reduce((sum, line) => sum + line.length, 0);
    return (
      others.length > 0 || index + 1 >= MAX_BATCH.sessions || characters > MAX_BATCH.characters
    );
  });
  return last < 0 ? replays : replays.slice(0, last + 1);
}

/** The answers to the first of these sessions, and to as many more as go in one batch with it. */
export function replaySome(sandbox: Sandbox, program: Runnable, replays: Replay[]): Answer[][] {
  const batch = batchFrom(replays.slice(0, MAX_BATCH.sessions));
  const cpuMs = Math.max(...batch.map(({ opening }) => opening.limits.cpuMs));
  const lines = batch.flatMap(({ session, opening }) => [
    openingLine(program, opening),
    ...piecesOf(session)[0],
  ]);
  sandbox.current = undefined;
  const answers = sandbox.send(program, lines, cpuMs);

  const results: Answer[][] = [];
  for (let next = 0; results.length < batch.length && next < answers.length;) {
    const { length } = piecesOf(batch[results.length].session)[0];
    results.push(upToAStop(answers.slice(next, (next += length))));
  }
  if (results.length < batch.length) return results;

  const [{ session }, last] = [batch.at(-1)!, results.at(-1)!];
  let checked = 0;
  for (const piece of piecesOf(session).slice(1)) {
    for (; checked < last.length; checked++)
      if (!isAlike(last[checked].message, session.answers[checked])) return results;
    for (const answer of upToAStop(sandbox.send(program, piece, cpuMs))) last.push(answer);
  }
  return results;
}
