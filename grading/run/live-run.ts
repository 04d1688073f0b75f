// Runs one test on some code, call by call, and keeps every message and answer.
import { type Answer, isRunaway } from '../sandbox/protocol';
import { isStop, stopMessage } from '../sandbox/remote/message';
import type { Cost } from './limits';
import { fastCheck } from './properties';
import type { RecordedTest, Suite } from './recording';
import type { Played, Runner } from './runner';
import { TestRun } from './test-run';

export interface LiveRun {
  /** This is absent if the test passed. */
  failure?: { error: unknown };
  testRun: TestRun;
  sessions: Played[];
  /**
   * These say where each run of a property began: in which session, and after how many of its
   * messages.
   */
  propertyRuns: { sessionIndex: number; messageIndex: number }[];
}

export interface LiveOptions {
  /** The code has played these sessions already, so their answers are reused. */
  known?: Played[];
  /** This cost sets the limits of any other session. */
  cost: Cost;
  /** A property is known to fail in this run, counted from 1, and is shrunk from there. */
  shrinkAfter?: number;
  /** The test fails once it has sent this many messages. */
  maxMessages?: number;
}

/** A test that catches stops may have this many. Its later calls are stopped before they start. */
const MAX_STOPS = 3;
/** Shrinking ends once it has taken this many tries, characters or steps. */
const MAX_SHRINKING = { tries: 150, characters: 100_000, steps: 2_000_000 };
const GIVEN_UP: Answer = { message: stopMessage('steps') };

export class TooManyCalls extends Error {}

type Place = Pick<RecordedTest, 'file' | 'position' | 'keepsState' | 'catchesStops'>;

export async function runLive(
  suite: Suite,
  test: Place,
  earlierTests: number[],
  runner: Runner,
  { known = [], cost, shrinkAfter = Infinity, maxMessages = Infinity }: LiveOptions,
): Promise<LiveRun> {
  const sessions: Played[] = [];
  const propertyRuns: LiveRun['propertyRuns'] = [];
  const maxStops = test.catchesStops || shrinkAfter < Infinity ? MAX_STOPS : 1;
  const shrinking = { characters: 0, steps: 0 };
  let [stops, messages] = [0, 0];

  function endShrinkingIfDue(message: string, session: Played): void {
    const tries = propertyRuns.length - shrinkAfter;
    if (tries <= 0) return;
    shrinking.characters += message.length;
    const isDead = isStop(session.answers.at(-1)?.message ?? '');
    const isDue =
      tries > MAX_SHRINKING.tries ||
      shrinking.characters > MAX_SHRINKING.characters ||
      shrinking.steps > MAX_SHRINKING.steps;
    // This is how a property tells fast-check to stop, and to report the best that it has.
    if (isDue || isDead || stops >= maxStops) throw new (fastCheck().PreconditionFailure)(true);
  }

  const testRun = new TestRun(suite, test.file, {
    keepsState: test.keepsState,
    shrinks: shrinkAfter < Infinity,
    onPropertyRun: () =>
      propertyRuns.push({
        sessionIndex: Math.max(sessions.length - 1, 0),
        messageIndex: sessions.at(-1)?.sent.length ?? 0,
      }),
    open() {
      const { played, ask } = runner.open(known, cost);
      sessions.push(played);
      return (message) => {
        if (++messages > maxMessages) throw new TooManyCalls();
        endShrinkingIfDue(message, played);
        if (stops >= maxStops) return GIVEN_UP.message;
        const answer = ask(message);
        if (isRunaway(answer.fault)) stops++;
        if (propertyRuns.length > shrinkAfter) shrinking.steps += answer.steps ?? 0;
        return answer.message;
      };
    },
  });
  const failure = await testRun.run([...earlierTests, test.position]);
  return { failure, testRun, sessions, propertyRuns };
}
