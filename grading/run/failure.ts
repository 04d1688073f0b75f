// Says why a test failed: the calls that it made, what went wrong, and where the test is.
import { stripVTControlCharacters } from 'node:util';
import type { Feedback } from '../results/outcome';
import { type Location, showLocation } from '../results/result';
import type { Answer } from '../sandbox/protocol';
import { changesAnArgument, isStop } from '../sandbox/remote/message';
import { messageOf } from '../support/errors';
import { truncate } from '../support/words';
import { type Call, callsIn, showCalls } from './calls';
import type { Code } from './code';
import { toDoOf } from './explain';
import type { LiveRun } from './live-run';
import { PropertyFailure } from './properties';
import type { RecordedTest } from './recording';
import type { Played } from './runner';

/** A test throws this to fail with words of its own, in place of the calls that it made. */
export class Failure extends Error {}

/** A longer input is left to the calls below it, which show it with its repeats folded. */
const MAX_INPUT_LENGTH = 200;
const LONG_INPUT = 'The property fails for a long input.';
const CHANGED_AN_ARGUMENT = 'Your code changed an argument that it was given.';
const MAX_LINES = 20;
const MAX_LINE_LENGTH = 300;
/** Jest's first line only repeats the name of the matcher, where both values follow it. */
const MATCHER_LINE =
  /^expect\(received\)\.to(Be|Equal|StrictEqual)\(expected\).*\s+(?=Expected|- Expected)/;

/** For an error that crossed from the sandbox, Jest would quote the harness's own source. */
const STACK_OR_SOURCE = /^\s+(at |(> +)?\d+ \|( |$)|\| +\^$)/;

/** Jest's advice on which matcher to use is not for a student, who cannot change the test. */
const FOR_THE_AUTHOR = /^If it should pass with deep equality|^Looks like you wanted to test/;

export const callsOf = ({ sent, answers }: Played): Call[] =>
  callsIn(
    sent,
    answers.map(({ message }) => message),
  );

function shortened(text: string): string {
  const lines = stripVTControlCharacters(text)
    .replace(MATCHER_LINE, '')
    .split('\n')
    .filter(
      (line) => line.trim() !== '' && !STACK_OR_SOURCE.test(line) && !FOR_THE_AUTHOR.test(line),
    )
    .map((line) => truncate(line, MAX_LINE_LENGTH));
  return [...lines.slice(0, MAX_LINES), ...(lines.length > MAX_LINES ? ['…'] : [])].join('\n');
}

interface Excerpt {
  calls: Call[];
  answers: Answer[];
}

/**
 * Returns the calls and answers in the failing run of a property, or else in the test's last
 * session.
 */
function failingExcerpt({ sessions, propertyRuns }: LiveRun, error: unknown): Excerpt {
  const [from, to] =
    error instanceof PropertyFailure
      ? [propertyRuns[error.run], propertyRuns[error.run + 1]]
      : [{ sessionIndex: sessions.length - 1, messageIndex: 0 }];
  const excerpts = sessions.map((played, index): Excerpt | undefined => {
    if (!from || index < from.sessionIndex || index > (to?.sessionIndex ?? Infinity))
      return undefined;
    const first = index === from.sessionIndex ? from.messageIndex : 0;
    const end = index === to?.sessionIndex ? to.messageIndex : Infinity;
    const calls = callsOf(played).filter(({ sentAt }) => first <= sentAt && sentAt < end);
    return { calls, answers: played.answers.slice(first, end) };
  });
  return {
    calls: excerpts.flatMap((each) => each?.calls ?? []),
    answers: excerpts.flatMap((each) => each?.answers ?? []),
  };
}

/** A stop, or a part that is not written yet, fails a test even if the test expected an exception. */
function uncaught({ sessions }: LiveRun, code: Code): Played | undefined {
  const cannotBeCaught = ({ message, fault }: Answer): boolean =>
    isStop(message) || (!!fault && toDoOf(fault, code.environment.placeholders) !== undefined);
  for (const { sent, answers } of sessions) {
    const count = answers.findIndex(cannotBeCaught) + 1;
    if (count > 0) return { sent: sent.slice(0, count), answers: answers.slice(0, count) };
  }
  return undefined;
}

/**
 * Finds the answer in which the code threw, so that its line can be shown. A matcher's message
 * comes first.
 */
function thrownBy(error: unknown, answers: Answer[]): Answer | undefined {
  const text = error instanceof Error ? messageOf(error).slice(0, 200) : '';
  if (error instanceof Error && 'matcherResult' in error) return undefined;
  return answers.findLast(
    ({ message, fault }) => fault && (isStop(message) || `${fault.message}`.includes(text)),
  );
}

/** Without this remark, a failed check of an argument would read as one of the result. */
function isAloneInChangingAnArgument(
  answers: Answer[],
  { sessions }: Pick<RecordedTest, 'sessions'>,
): boolean {
  return (
    answers.some(({ message }) => changesAnArgument(message)) &&
    !!sessions?.every((session) => !session.answers.some(changesAnArgument))
  );
}

/** Returns undefined if the test passed. */
export function describeFailure(
  live: LiveRun,
  code: Code,
  test: Location & Pick<RecordedTest, 'catchesStops' | 'sessions'>,
): Feedback | undefined {
  const cutShort = test.catchesStops ? undefined : uncaught(live, code);
  if (!live.failure && !cutShort) return undefined;

  const thrown = live.failure?.error;
  const isProperty = thrown instanceof PropertyFailure;
  const error = isProperty ? thrown.error : thrown;
  const { calls, answers } =
    cutShort && !isProperty
      ? { calls: callsOf(cutShort), answers: cutShort.answers }
      : failingExcerpt(live, thrown);
  const faulty = cutShort && !isProperty ? answers.at(-1) : thrownBy(error, answers);
  const problem = faulty && code.problemIn(faulty);
  if (problem?.kind === 'file' || problem?.notStarted) return problem;

  const place = live.testRun.locate(error) ?? test;
  const lines = [
    isProperty && (thrown.message.length > MAX_INPUT_LENGTH ? LONG_INPUT : thrown.message),
    !(error instanceof Failure) && showCalls(calls),
    !problem && isAloneInChangingAnArgument(answers, test) && CHANGED_AN_ARGUMENT,
    problem?.summary ?? shortened(messageOf(error)),
  ];
  return {
    ...problem,
    summary: lines.filter(Boolean).join('\n'),
    detail: `The test is at ${showLocation(place)}.`,
  };
}
