// This names a known mistake only if code with that mistake would give every answer that the
// student's gave.
import type { Diagnosis } from '../results/result';
import { normalizedAnswer, showCalls } from '../run/calls';
import type { Code } from '../run/code';
import type { RecordedTest, Session, Suite } from '../run/recording';
import { runTests, sessionsOf } from '../run/run-tests';
import type { Answer } from '../sandbox/protocol';
import { hashOf } from '../support/hash';
import { type Evidence, expectedCalls, firstDifference } from './evidence';

export const MAX_ALTERNATIVES = 2;

export interface MistakeLabel {
  id: string;
  part: string;
  /** The main one is first. */
  rules: string[];
  /** This completes "Your code acts as if…". */
  actsAsIf: string;
}

/** This says how code with a known mistake does on some tests. It holds nothing of that code. */
export interface MistakeRecord extends MistakeLabel {
  failedTests: string[];
  /**
   * This has an entry for each session in which it differs from the solution, by the session's key.
   */
  differences: Record<string, string>;
}

/** This says where the answers first differ from the solution's, and how. */
function differenceIn(session: Session, answers: Answer[]): string | undefined {
  const index = firstDifference(session, answers);
  if (index === undefined) return undefined;
  return hashOf(`${index} ${normalizedAnswer(answers[index].message)}`).slice(0, 6);
}

export async function recordMistake(
  { id, part, rules, actsAsIf }: MistakeLabel,
  code: Code,
  file: string,
  suite: Suite,
  tests: RecordedTest[],
): Promise<MistakeRecord> {
  const [runner, sessions] = [code.newRunner(file), sessionsOf(tests)];
  runner.replay(sessions);
  const outcomes = await runTests(suite, tests, code, file, { runner, isBrief: true });
  const differences = sessions.flatMap((session) => {
    const difference = differenceIn(session, runner.answersTo(session)!);
    return difference ? [[session.key, difference]] : [];
  });
  const failedTests = tests
    .map((test) => test.id)
    .filter((each) => outcomes[each]?.status !== 'passed');
  return { id, part, rules, actsAsIf, failedTests, differences: Object.fromEntries(differences) };
}

/** This tells whether a mistake gives the student's answers in every session of a visible test. */
export function fitsVisibleTests({
  wrong,
  right,
  tests,
}: Evidence): (mistake: MistakeRecord) => boolean {
  const visible = new Set(sessionsOf(tests.filter(({ visibility }) => visibility === 'visible')));
  const seen = [...wrong, ...right]
    .filter(({ session }) => visible.has(session))
    .map(({ session, answers }) => [session.key, differenceIn(session, answers)] as const);
  return ({ differences }) => seen.every(([key, difference]) => differences[key] === difference);
}

export function diagnose(
  { wrong, right, failed, tests, part }: Evidence,
  known: MistakeRecord[],
): Diagnosis[] {
  const seen = [...wrong, ...right].map(({ session, answers }) => ({
    key: session.key,
    difference: differenceIn(session, answers),
  }));
  const shown = wrong.find(({ differsAt }) => differsAt !== undefined);
  // With every value right, as when an argument was changed, only the failing tests can tell.
  const failsAlike = ({ failedTests }: MistakeRecord): boolean =>
    tests.every(({ id }) => failedTests.includes(id) === failed.some((test) => test.id === id));
  const fitting = known.filter(
    (mistake) =>
      seen.every(({ key, difference }) => mistake.differences[key] === difference) &&
      (shown || failsAlike(mistake)),
  );
  const sentences = [...new Set(fitting.map(({ actsAsIf }) => actsAsIf))];
  if (sentences.length === 0 || sentences.length > MAX_ALTERNATIVES) return [];

  const actsAsIf = sentences.join(', or as if ');
  const calls = shown
    ? expectedCalls(shown.session).filter(({ sentAt }) => sentAt <= shown.differsAt!)
    : [];
  const example =
    calls.length > 0 ? `\nThe smallest example that shows it:\n${showCalls(calls)}` : '';
  return [
    {
      part: part.id,
      rules: [...new Set(fitting.flatMap(({ rules }) => rules))],
      mistakes: fitting.map(({ id }) => id),
      actsAsIf,
      message: `Your code acts as if ${actsAsIf}.${example}`,
    },
  ];
}
