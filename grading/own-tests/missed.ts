// Tells a student how many wrong programs their tests caught, and why they missed the others.
import type { Call } from '../run/calls';
import { groupBy } from '../support/group-by';
import { indent } from '../support/indent';
import { memoize } from '../support/memoize';
import { plural } from '../support/words';
import { callsAmong } from './calls-in-run';
import type { Implementation } from './implementation';
import { nameOf, type TestNote, testNote } from './notes';
import { testThatReaches } from './reach';
import type { Attempt, OwnTest, TestFile } from './test-file';
import type { WrongProgram } from './wrong-programs';

/** Only the file's first calls are looked at, since this has no say in the mark. */
const MAX_MESSAGES = { ofATest: 60, inAll: 600 };

export interface Tried extends Attempt {
  wrong: WrongProgram;
  /** The mistake comes into play in this test, which misses it all the same. */
  reachedBy?: OwnTest;
}

const firstCallsOf = memoize((file: TestFile): { test: OwnTest; calls: Call[] }[] => {
  const { run } = file.recorded;
  const byTest = groupBy(run.exchanges, ({ test }) => test);
  let messages = 0;
  return file.counted.flatMap((test) => {
    const first = byTest.get(test.position)?.slice(0, MAX_MESSAGES.ofATest) ?? [];
    return (messages += first.length) > MAX_MESSAGES.inAll
      ? []
      : [{ test, calls: callsAmong(run, first) }];
  });
});

export function testThatReachesMistake(
  file: TestFile,
  { isReachedBy }: WrongProgram,
  throwingAtEdit: () => Implementation | undefined,
): OwnTest | undefined {
  if (file.counted.length === 0) return undefined;
  if (isReachedBy) return firstCallsOf(file).findLast(({ calls }) => calls.some(isReachedBy))?.test;
  const failing = throwingAtEdit();
  return failing && testThatReaches(file, failing);
}

/**
 * This says why a test that came close caught nothing. `program` and `mistake` are what to call
 * those.
 */
export function nearMiss(
  file: TestFile,
  { overlookedBy, stoppedIn, reachedBy }: Omit<Tried, 'wrong'>,
  { program, mistake }: { program: string; mistake: string },
): string | undefined {
  if (overlookedBy)
    return `Your test ${nameOf(file, overlookedBy)} gets a wrong result from ${program}, and still passes. Check more exactly what comes back.`;
  if (stoppedIn)
    return `Your test ${nameOf(file, stoppedIn)} never ends on ${program}, and a test that has to be stopped catches nothing. Find an input that gives a wrong result.`;
  return (
    reachedBy &&
    `Your test ${nameOf(file, reachedBy)} reaches ${mistake}, but the result did not depend on it. Find an input whose result does.`
  );
}

export function whyMissed(file: TestFile, tried: Tried): string {
  const { actsAsIf, detail } = tried.wrong;
  return [
    `No test of yours fails on code that acts as if ${actsAsIf}.`,
    nearMiss(file, tried, { program: 'that code', mistake: 'that mistake' }),
    detail,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Counts by topic say where to look, and give no mistake away. */
export function noteOnCatches(file: TestFile, all: Tried[]): TestNote {
  const missed = all.filter(({ caughtBy }) => !caughtBy);
  const tests = file.counted.length === 1 ? 'one test' : plural(file.counted.length, 'test');
  const counting =
    file.leftOut.length > 0 ? ` that ${file.counted.length === 1 ? 'counts' : 'count'}` : '';
  const heading = `Your ${tests}${counting} caught ${all.length - missed.length} of our ${plural(all.length, 'wrong program')}.`;
  if (missed.length === 0) return testNote(heading);

  const topics = [...groupBy(missed, ({ wrong }) => wrong.topic)];
  const lines = topics.map(
    ([topic, { length }]) =>
      `${topic}: missed ${length} of ${all.filter(({ wrong }) => wrong.topic === topic).length}`,
  );
  // The earlier rules tend to be the easier ones.
  const [next] = missed;
  const why =
    nearMiss(file, next, {
      program: 'one of those wrong programs',
      mistake: 'the mistake in one of those wrong programs',
    }) ??
    'Think how someone could get that wrong, and find an input on which their mistake changes the result.';
  const { topic, rules } = next.wrong;
  // Without a rule the topic is a place in the code, which the student is to test and not to write.
  const step = rules.length > 0 ? `Try ${topic} next.` : `Write another test of ${topic} next.`;
  return testNote(`${heading}\n${indent(lines.join('\n'))}\n${step} ${why}`);
}
