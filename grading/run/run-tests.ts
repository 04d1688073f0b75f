// Gives the verdict of each test on some code. A test has passed if the code answers every recorded
// call exactly as the solution did. Otherwise it is run, since it may accept other answers too.
import type { Feedback, Outcome, Outcomes } from '../results/outcome';
import type { Answer } from '../sandbox/protocol';
import { groupBy } from '../support/group-by';
import { memoize } from '../support/memoize';
import { normalizedAnswer } from './calls';
import type { Code } from './code';
import { fileProblem, type Problem } from './explain';
import { describeFailure } from './failure';
import type { Cost } from './limits';
import { type LiveRun, runLive } from './live-run';
import { PropertyFailure } from './properties';
import type { RecordedTest, Session, Suite } from './recording';
import { isAlike } from './replay';
import { bySize, type Played, type Runner } from './runner';

export interface TestOptions {
  /** The caller wants only each test's verdict, so no failure is shrunk. */
  isBrief?: boolean;
  runner?: Runner;
}

/** With no recording to go by, a test gets the limits of a costly one. */
const UNKNOWN_COST: Cost = { steps: 100_000, cpuMs: 0, characters: 20_000 };

export const sessionsOf = (tests: RecordedTest[]): Session[] =>
  [...new Set(tests.flatMap(({ sessions = [] }) => sessions))].sort(bySize);

const largestCost = memoize(({ sessions }: RecordedTest): Cost => {
  const most = (field: keyof Cost): number =>
    sessions!.reduce((largest, { cost }) => Math.max(largest, cost[field]), 0);
  return sessions
    ? { steps: most('steps'), cpuMs: most('cpuMs'), characters: most('characters') }
    : UNKNOWN_COST;
});

export const isAsRecorded = (session: Session, answers: Answer[] | undefined): boolean =>
  answers?.length === session.answers.length &&
  answers.every(({ message }, index) => message === session.answers[index]);

/** Tells whether the test passes by the recording alone. */
export const matchesRecording = ({ sessions }: RecordedTest, runner: Runner): boolean =>
  !!sessions?.every((session) => isAsRecorded(session, runner.answersTo(session)));

/**
 * Plays the tests' sessions from the smallest up. A test with an answer that differs has to be run
 * anyway, and mostly fails early. So its costly sessions wait for that run, which plays any that it
 * reaches.
 */
export function replayTests(tests: RecordedTest[], runner: Runner): void {
  const uses = groupBy(
    tests.flatMap((test) => (test.sessions ?? []).map((session) => ({ test, session }))),
    ({ session }) => session,
  );
  const testsOf = (session: Session): RecordedTest[] => uses.get(session)!.map(({ test }) => test);
  const [waiting, differing] = [new Set<RecordedTest>(), new Set<RecordedTest>()];
  runner.replay(sessionsOf(tests), {
    isWanted: (session) => testsOf(session).some((test) => !waiting.has(test)),
    canWait: (session) => testsOf(session).every((test) => differing.has(test)),
    onPlayed(session, isCostly) {
      if (isAsRecorded(session, runner.answersTo(session))) return;
      for (const test of testsOf(session)) {
        differing.add(test);
        if (isCostly) waiting.add(test);
      }
    },
  });
}

/** Finds an export or a static method that the solution has, and that the code lacks. */
export function missingMember(session: Session, answers: Answer[]): string[] | undefined {
  const index = answers.findIndex(({ message }, at) => !isAlike(message, session.answers[at]));
  const isAsked = (op: string, at: number): boolean =>
    !!session.sent[at]?.startsWith(`{"op":"${op}"`);
  if (index < 0 || !session.answers[index].includes('"function"]')) return undefined;
  const nameAt = (at: number): string => JSON.parse(session.sent[at]).values[1];
  const isStaticAt = (at: number): boolean => isAsked('export', at - 1) && isAsked('get', at);
  // A namespace that exports nothing is an empty object.
  const given = normalizedAnswer(answers[index].message).trim();
  if (given === '{}' && isStaticAt(index + 1)) return [nameAt(index), nameAt(index + 1)];
  if (given !== 'undefined') return undefined;
  if (isAsked('export', index)) return [nameAt(index)];
  return isStaticAt(index) ? [nameAt(index - 1), nameAt(index)] : undefined;
}

function fileExporting(name: string, { sent }: Session): string {
  const imports = sent.filter((text) => text.startsWith('{"op":"export"'));
  return imports.map((text) => JSON.parse(text).values).find((each) => each[1] === name)[0];
}

function missingProblem(file: string, [owner, member]: string[]): Problem {
  const wanted = member ? `${owner} with a static method ${member}` : owner;
  const what = owner === 'default' ? 'has no default export' : `does not export ${wanted}`;
  return fileProblem(
    `${file} ${what}. Check the spelling, and keywords such as "export" and "static" in front of the names.`,
  );
}

const outputIn = (sessions: Played[]): string | undefined =>
  sessions
    .map(({ answers }) => answers.map(({ output }) => output ?? '').join(''))
    .findLast(Boolean);

/** Runs a test whose recording does not settle it. It returns undefined if the test passes. */
export async function failureOf(
  suite: Suite,
  test: RecordedTest,
  all: RecordedTest[],
  code: Code,
  runner: Runner,
  shrinks: boolean,
): Promise<Feedback | undefined> {
  const earlier = test.needsEarlierTests
    ? all.filter(({ file, position }) => file === test.file && position < test.position)
    : [];
  const known = (test.sessions ?? []).flatMap((session) => {
    const answers = runner.answersTo(session);
    return answers ? [{ sent: session.sent, answers }] : [];
  });
  const run = (more: Played[], shrinkAfter?: number): Promise<LiveRun> =>
    runLive(
      suite,
      test,
      earlier.map(({ position }) => position),
      runner,
      {
        known: [...known, ...more],
        cost: largestCost(test),
        shrinkAfter,
      },
    );

  const live = await run([]);
  const error = live.failure?.error;
  // The first run gives the verdict. A second one only looks for a smaller counterexample.
  const shrunk =
    shrinks && error instanceof PropertyFailure ? await run(live.sessions, error.run + 1) : live;
  const shown = shrunk.failure?.error instanceof PropertyFailure ? shrunk : live;
  const feedback = describeFailure(shown, code, test);
  return feedback && { ...feedback, output: outputIn(live.sessions) };
}

function waitingFor(
  { after }: RecordedTest,
  all: RecordedTest[],
  outcomes: Outcomes,
): Feedback | undefined {
  if (!after || after.some((id) => outcomes[id]?.status === 'passed')) return undefined;
  const first = outcomes[after[0]];
  const names = after.map((id) => `"${all.find((each) => each.id === id)?.name}"`);
  return {
    summary: `This test waits until ${names.join(' or ')} passes.`,
    waitsFor: after[0],
    notStarted: first?.status === 'failed' && first.feedback.notStarted,
  };
}

/** Returns the outcomes of one part's tests. `file` is that part's file. */
export async function runTests(
  suite: Suite,
  tests: RecordedTest[],
  code: Code,
  file: string,
  { isBrief, runner: given }: TestOptions = {},
): Promise<Outcomes> {
  const outcomes: Outcomes = {};
  const broken = filesUsedBy(tests, file).flatMap((each) => code.problemWith(each) ?? []);
  const runner = given ?? code.runnerFor(file);
  const usable = tests.filter((test) => !unusableFor(test));
  function unusableFor(test: RecordedTest): Problem | undefined {
    if (broken.length === 0) return undefined;
    return filesUsedBy([test], file).flatMap((each) => code.problemWith(each) ?? [])[0];
  }
  replayTests(usable, runner);

  async function outcomeOf(test: RecordedTest): Promise<Outcome> {
    const failed = (feedback: Feedback): Outcome => ({ status: 'failed', feedback });
    const played = (test.sessions ?? []).map((session) => ({
      session,
      sent: session.sent,
      answers: runner.answersTo(session) ?? [],
    }));
    const [missing] = played.flatMap(({ session, answers }) => {
      const names = missingMember(session, answers);
      return names ? [missingProblem(fileExporting(names[0], session), names)] : [];
    });
    const known = unusableFor(test) ?? missing ?? waitingFor(test, tests, outcomes);
    if (known) return failed(known);
    const feedback = matchesRecording(test, runner)
      ? undefined
      : await failureOf(suite, test, tests, code, runner, !isBrief);
    return feedback ? failed(feedback) : { status: 'passed', output: outputIn(played) };
  }
  for (const test of tests) outcomes[test.id] = await outcomeOf(test);
  return outcomes;
}

export const filesIn = memoize(({ sent }: Session): string[] =>
  sent.filter((text) => text.startsWith('{"op":"export')).map((text) => JSON.parse(text).values[0]),
);

function filesUsedBy(tests: RecordedTest[], own: string): string[] {
  return [...new Set([own, ...tests.flatMap(({ sessions = [] }) => sessions.flatMap(filesIn))])];
}
