// Sends recorded sessions to a program, many in one batch, and collects its answers.
import { type Answer, LINE, type Opening } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import type { Runnable, Sandbox } from '../sandbox/sandbox';
import { memoize } from '../support/memoize';
import { normalizedAnswer } from './calls';
import type { Session } from './recording';

type Messages = Pick<Session, 'sent' | 'answers'>;

export interface Replay {
  session: Messages;
  opening: Omit<Opening, 'program'>;
}

/** After a stop the rest of a batch has to be sent again, so batches are kept small. */
export const MAX_BATCH = { sessions: 100, characters: 200_000 };

/** Tells whether a test would probably take this answer for the recorded one. */
export const isAlike = (answer: string, recorded: string): boolean =>
  answer === recorded || normalizedAnswer(answer) === normalizedAnswer(recorded);

/** This matches a message that holds nothing but handles, the names of members and `undefined`. */
const HOLDS_NO_DATA =
  /^\{("op":"(export|get)",|("op":"\w+",)?"values":\[(,?\["(ref|undefined)"[^\]]*\])*\](,"objects":\[(,?\["[\d.]+","\w+"\])*\])?[,}](?!"objects))/;

/**
 * A test can send the solution's answer back to it, as in `decode(encode(text))`, and a student's
 * code must not see that answer. So a message that holds data, after an answer that did, starts a
 * new piece, which is sent only if the code's answers so far agree. This returns the position at
 * which each piece ends.
 */
const endsOfPieces = memoize(({ sent, answers }: Messages): number[] => {
  const ends: number[] = [];
  let hasAnswered = false;
  sent.forEach((message, index) => {
    if (hasAnswered && !HOLDS_NO_DATA.test(message)) {
      ends.push(index);
      hasAnswered = false;
    }
    hasAnswered ||= index < answers.length && !HOLDS_NO_DATA.test(answers[index]);
  });
  return [...ends, sent.length];
});

/**
 * This counts how many of each session's messages a sandbox has been sent. An edited copy may get
 * those at once.
 */
const sentTo = memoize<Sandbox, WeakMap<Messages, number>>(() => new WeakMap());

function firstEnd(sandbox: Sandbox, session: Messages): number {
  if (sandbox.isTrusted) return session.sent.length;
  return Math.max(endsOfPieces(session)[0], sentTo(sandbox).get(session) ?? 0);
}

export const openingLine = (program: Runnable, opening: Replay['opening']): string =>
  LINE.open + JSON.stringify({ ...opening, program: program.id });

function upToAStop(answers: Answer[]): Answer[] {
  const stop = answers.findIndex(({ message }) => isStop(message));
  return stop < 0 ? answers : answers.slice(0, stop + 1);
}

const linesOf = ({ sent }: Messages, from: number, to: number): string[] =>
  sent.slice(from, to).map((message) => LINE.message + message);

/**
 * Returns the answers to the first of these sessions, and to as many more as go in one batch with
 * it.
 */
export function replaySome(sandbox: Sandbox, program: Runnable, replays: Replay[]): Answer[][] {
  // A batch holds sessions that go in one piece, and then the first piece of one more.
  const lines: string[] = [];
  const lengths: number[] = [];
  let [cpuMs, characters] = [0, 0];
  for (const { session, opening } of replays) {
    const end = firstEnd(sandbox, session);
    lines.push(openingLine(program, opening));
    for (const line of linesOf(session, 0, end)) {
      lines.push(line);
      characters += line.length;
    }
    lengths.push(end);
    cpuMs = Math.max(cpuMs, opening.limits.cpuMs);
    const isFull = lengths.length >= MAX_BATCH.sessions || characters > MAX_BATCH.characters;
    if (isFull || end < session.sent.length) break;
  }
  sandbox.current = undefined;
  const answers = sandbox.send(program, lines, cpuMs);

  const results: Answer[][] = [];
  let start = 0;
  for (const length of lengths) {
    if (start >= answers.length) break;
    results.push(upToAStop(answers.slice(start, start + length)));
    start += length;
  }
  if (results.length < lengths.length) return results;

  const [{ session }, last] = [replays[lengths.length - 1], results.at(-1)!];
  let [checked, from] = [0, lengths.at(-1)!];
  for (const end of endsOfPieces(session).filter((each) => each > from)) {
    for (; checked < last.length; checked++)
      if (!isAlike(last[checked].message, session.answers[checked])) return results;
    const more = sandbox.send(program, linesOf(session, from, end), cpuMs);
    for (const answer of upToAStop(more)) last.push(answer);
    from = end;
    sentTo(sandbox).set(session, end);
  }
  return results;
}
