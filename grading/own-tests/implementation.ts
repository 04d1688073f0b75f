// An implementation is code that answers the calls of a student's test file. It never runs in that
// file's process.
import type { Code } from '../run/code';
import { openingLine, type Replay } from '../run/replay';
import { type Answer, type Limits, LINE } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import { withCachedAnswers } from './cached-answers';

/** A request is a message from a test to the code under test. */
export interface Request {
  session: number;
  message: string;
}

/** A responder is an implementation during one run of a test file. */
export interface Responder {
  /** The answers to these requests are known already, but later answers may depend on them. */
  catchUp(requests: Request[]): void;
  /**
   * The answers end with the first call that has to be stopped. After that the responder is of no
   * use.
   */
  answer(requests: Request[]): Answer[];
}

/** `limits` are for each call. */
export type Implementation = (limits: Limits) => Responder;

class SandboxedResponder implements Responder {
  private readonly sent = new Map<number, string[]>();
  /** The sandbox holds this session, with all that has been sent in it. */
  private openSession: number | undefined;

  constructor(
    private readonly code: Code,
    private readonly opening: Replay['opening'],
  ) {}

  catchUp(requests: Request[]): void {
    for (const { session, message } of requests) this.linesOf(session).push(LINE.message + message);
    if (requests.length > 0) this.openSession = undefined;
  }

  answer(requests: Request[]): Answer[] {
    const { program, environment } = this.code;
    const { sandbox } = environment;
    // A batch of several sessions may be sent twice, so it cannot rely on what came before it.
    const isOneSession = requests.every(({ session }) => session === this.openSession);
    if (sandbox.current !== this || !isOneSession) this.openSession = undefined;

    const batch: string[] = [];
    /** The answers to lines that are only sent again are not wanted. */
    const isWanted: boolean[] = [];
    const add = (line: string, isNew: boolean): void => {
      batch.push(line);
      isWanted.push(isNew);
    };
    for (const { session, message } of requests) {
      const lines = this.linesOf(session);
      if (session !== this.openSession) {
        batch.push(openingLine(program, this.opening));
        for (const line of lines) add(line, false);
        this.openSession = session;
      }
      lines.push(LINE.message + message);
      add(lines.at(-1)!, true);
    }
    const answers = sandbox.send(program, batch, this.opening.limits.cpuMs);
    const stop = answers.findIndex(({ message }) => isStop(message));
    sandbox.current = stop < 0 ? this : undefined;
    return answers.filter((_, index) =>
      stop < 0 || index < stop ? isWanted[index] : index === stop,
    );
  }

  private linesOf(session: number): string[] {
    return this.sent.get(session) ?? this.sent.set(session, []).get(session)!;
  }
}

/** `switches` choose one mutant out of a program that holds many. */
export function implementationOf(code: Code, switches?: Record<number, number>): Implementation {
  return withCachedAnswers(
    (limits) => new SandboxedResponder(code, { limits, switches, limitsEachCall: true }),
  );
}
