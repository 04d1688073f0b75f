// Runs one part's sessions on one program. It remembers each answer, and gives slow code a second try.
import type { Program } from '../compile/program';
import { type Answer, isRunaway, type Limits, LINE } from '../sandbox/protocol';
import { isStop, stopMessage } from '../sandbox/remote/message';
import type { Sandbox } from '../sandbox/sandbox';
import {
  type Cost,
  firstTry,
  HEAVY_STEPS,
  isPastDeadline,
  MAX_SECOND_TRIES_MS,
  MAX_SLOW_STOPS,
  secondTry,
  type TimeLimit,
  UNLIMITED_STEPS,
} from './limits';
import type { Session } from './recording';
import { MAX_BATCH, openingLine, type Replay, replaySome } from './replay';

/** This is a session as one program played it. It can have fewer answers than messages. */
export interface Played {
  sent: string[];
  answers: Answer[];
}

export interface RunnerOptions {
  scale: number;
  timeLimit?: TimeLimit;
  longestArray?: number;
  ignoresSignOfZero?: boolean;
  /** The staff's wrong programs are as quick as the solution, so they need no second try. */
  hasNoSecondTry?: boolean;
  /** Anything that is given here replaces the usual opening of a session. */
  opening?: Partial<Replay['opening']>;
}

export interface ReplayOptions {
  isWanted?(session: Session): boolean;
  /** Such a session is left unplayed if it needs a second try. It still gets one if a test asks. */
  canWait?(session: Session): boolean;
  /** `isCostly` says that the session took many steps, was stopped, or was left to wait. */
  onPlayed?(session: Session, isCostly: boolean): void;
}

/** A call that was never made gets a fault with this message. */
export const NOT_RUN = 'not run';
const UNANSWERED: Answer = {
  message: stopMessage('time'),
  fault: { kind: 'time', message: NOT_RUN, stack: '' },
};

const MINUS_ZERO = '{"values":[["number","-0"]]';

export function asGraded(
  answer: Answer,
  { ignoresSignOfZero }: Pick<RunnerOptions, 'ignoresSignOfZero'>,
): Answer {
  return ignoresSignOfZero && answer.message.startsWith(MINUS_ZERO)
    ? { ...answer, message: answer.message.replace(MINUS_ZERO, '{"values":[0]') }
    : answer;
}

/** Short inputs go first, and among those of about one length the ones that the solution finds easiest. */
export const bySize = ({ cost: one }: Session, { cost: other }: Session): number =>
  one.steps + 10 * one.characters - (other.steps + 10 * other.characters);

export const hasRunAway = (answers: Answer[]): boolean => isRunaway(answers.at(-1)?.fault);

export const stepsOf = (answers: Answer[]): number =>
  answers.reduce((sum, { steps = 0 }) => sum + steps, 0);

export class Runner {
  /** This is true once some call has needed its second try, and finished in it. */
  isSlow = false;
  /**
   * This is the longest second try that has failed. Only a call with a still longer limit gets a
   * second try.
   */
  private failedSecondTryMs = 0;
  private slowStops = 0;
  private secondTriesMs = 0;
  private readonly known = new Map<Session, Answer[]>();

  constructor(
    readonly program: Program,
    private readonly sandbox: Sandbox,
    private readonly options: RunnerOptions,
  ) {}

  answersTo(session: Session): Answer[] | undefined {
    return this.known.get(session);
  }

  /** Plays each session that has not been played yet, unless `isWanted` says no when its turn comes. */
  replay(sessions: Session[], { isWanted, canWait, onPlayed }: ReplayOptions = {}): void {
    for (let left = sessions; ;) {
      left = left.filter((session) => !this.known.has(session) && (isWanted?.(session) ?? true));
      if (left.length === 0) return;
      const results = this.isExhausted ? [[UNANSWERED]] : this.play(left, this.firstLimits);
      for (const [index, answers] of results.entries()) {
        const session = left[index];
        if (this.secondLimits(answers, session.cost) && canWait?.(session)) {
          onPlayed?.(session, true);
          continue;
        }
        const again = (limits: Limits): Answer[] => this.play([session], () => limits)[0];
        const final = this.withSecondTry(answers, session.cost, again).map((each) =>
          asGraded(each, this.options),
        );
        this.known.set(session, final);
        onPlayed?.(session, hasRunAway(final) || stepsOf(final) > HEAVY_STEPS);
      }
      left = left.slice(results.length);
    }
  }

  /**
   * Starts a session for a test that is running. Runs are repeatable, so as long as the test sends
   * what one of the `earlier` sessions sent, it gets that session's answers and nothing is run
   * again.
   */
  open(earlier: Played[], cost: Cost): { played: Played; ask(message: string): Answer } {
    const played: Played = { sent: [], answers: [] };
    let [alike, limits] = [earlier, this.firstLimits({ cost })];
    const send = (): Answer[] => {
      const isUnderWay = this.sandbox.current === played;
      const lines = played.sent.slice(isUnderWay ? -1 : 0).map((each) => LINE.message + each);
      if (!isUnderWay) lines.unshift(openingLine(this.program, this.opening(limits)));
      const answers = this.sandbox.send(this.program, lines, this.opening(limits).limits.cpuMs);
      this.sandbox.current = isStop(answers.at(-1)!.message) ? undefined : played;
      return answers;
    };
    const again = (longer: Limits): Answer[] => {
      limits = longer;
      return send();
    };
    const answerTo = (message: string): Answer => {
      const last = played.answers.at(-1);
      if (last && isStop(last.message)) return last;
      const index = played.sent.push(message) - 1;
      alike = alike.filter(
        ({ sent, answers }) => sent[index] === message && index < answers.length,
      );
      // A session that was cut short early says nothing of one that merely starts in the same way.
      const known = alike.find(({ answers }) => answers[index] !== UNANSWERED);
      if (known) return known.answers[index];
      if (this.isExhausted) return UNANSWERED;
      return asGraded(this.withSecondTry(send(), cost, again).at(-1)!, this.options);
    };
    const ask = (message: string): Answer => {
      const answer = answerTo(message);
      if (played.answers.length < played.sent.length) played.answers.push(answer);
      return answer;
    };
    return { played, ask };
  }

  private get isExhausted(): boolean {
    const isOutOfTime = this.secondTriesMs > MAX_SECOND_TRIES_MS * this.options.scale;
    return this.slowStops >= MAX_SLOW_STOPS || isOutOfTime || isPastDeadline();
  }

  private readonly firstLimits = ({ cost }: Pick<Session, 'cost'>): Limits =>
    firstTry(cost, this.options.scale);

  private opening(limits: Limits): Replay['opening'] {
    // Reading the CPU clock costs too much for every first try.
    const isTimed = limits.steps === UNLIMITED_STEPS;
    return { limits, isTimed, longestArray: this.options.longestArray, ...this.options.opening };
  }

  private play(sessions: Session[], limitsOf: (session: Session) => Limits): Answer[][] {
    const replays = sessions.slice(0, MAX_BATCH.sessions).map((session) => ({
      session,
      opening: { heavySteps: HEAVY_STEPS, ...this.opening(limitsOf(session)) },
    }));
    return replaySome(this.sandbox, this.program, replays);
  }

  /** Gives the limits of a second try, if this first try is to have one. */
  private secondLimits(first: Answer[], cost: Cost): Limits | undefined {
    const { kind, loading, message } = first.at(-1)!.fault ?? {};
    const { scale, timeLimit, hasNoSecondTry } = this.options;
    const mayFinish = (kind === 'steps' || kind === 'time') && !loading && message !== NOT_RUN;
    if (!mayFinish || hasNoSecondTry) return undefined;
    const limits = secondTry(cost, scale, timeLimit);
    return limits.cpuMs > this.failedSecondTryMs ? limits : undefined;
  }

  private withSecondTry(
    first: Answer[],
    cost: Cost,
    again: (limits: Limits) => Answer[],
  ): Answer[] {
    const { fault } = first.at(-1)!;
    if (!fault || !isRunaway(fault) || fault.message === NOT_RUN) return first;
    const limits = this.secondLimits(first, cost);
    if (limits) {
      const second = again(limits);
      if (!hasRunAway(second)) {
        this.isSlow = true;
        for (const { cpuMs = 0 } of second) this.secondTriesMs += cpuMs;
        return second;
      }
      this.failedSecondTryMs = limits.cpuMs;
      // Given more time an endless loop may run out of memory, but the first stop names its line.
      if (fault.kind !== 'steps' || second.at(-1)!.fault!.kind === 'growth') first = second;
    }
    if (fault.kind !== 'steps' && fault.kind !== 'growth') this.slowStops++;
    return first;
  }
}
