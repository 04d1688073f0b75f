// The code that answers the calls of a student's test file. It never runs in that file's process.
import type { Code } from '../run/code';
import { openingLine, type Replay } from '../run/replay';
import { type Answer, type Limits, LINE } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import { remembering } from './remembering';

/** A message from a test to the code under test. */
export interface Request {
  session: number;
  message: string;
}

/** An implementation during one run of a test file. */
export interface Player {
  /** Takes note of requests whose answers are known already. */
  passOver(requests: Request[]): void;
  /** An answer to each request, up to the first that had to be stopped. After that it is of no use. */
  answer(requests: Request[]): Answer[];
}

/** `limits` are for each call. */
export type Implementation = (limits: Limits) => Player;

class SandboxedPlayer implements Player {
  private readonly sent = new Map<number, string[]>();
  /** The session that the sandbox holds, with all that has been sent in it. */
  private underWay: number | undefined;

  constructor(
    private readonly code: Code,
    private readonly opening: Replay['opening'],
  ) {}

  passOver(requests: Request[]): void {
    for (const { session, message } of requests) this.linesOf(session).push(LINE.message + message);
    if (requests.length > 0) this.underWay = undefined;
  }

  answer(requests: Request[]): Answer[] {
    const { program, environment } = this.code;
    const { sandbox } = environment;
    // A batch of several sessions may be sent twice, so it cannot rely on what came before it.
    const isOneSession = requests.every(({ session }) => session === this.underWay);
    if (sandbox.current !== this || !isOneSession) this.underWay = undefined;

    const batch: string[] = [];
    /** For each answer that will come, whether it is to one of the requests. */
    const isWanted: boolean[] = [];
    const add = (line: string, isNew: boolean): void => {
      batch.push(line);
      isWanted.push(isNew);
    };
    for (const { session, message } of requests) {
      const lines = this.linesOf(session);
      if (session !== this.underWay) {
        batch.push(openingLine(program, this.opening));
        for (const line of lines) add(line, false);
        this.underWay = session;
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
  return remembering(
    (limits) => new SandboxedPlayer(code, { limits, switches, limitsEachCall: true }),
  );
}
