// This makes single small edits of correct code, and finds out which of them some tests catch.
import type { Mutation } from '../inspect/mutations';
import type { ChangedPlace } from '../results/result';
import type { Code } from '../run/code';
import type { RecordedTest, Suite } from '../run/recording';
import { failureOf, matchesRecording, replayTests } from '../run/run-tests';
import type { Runner } from '../run/runner';
import { isStop } from '../sandbox/remote/message';
import { hashOf } from '../support/hash';
import { memoize } from '../support/memoize';
import { inspectionOf } from './evidence';
import type { ProgramPart } from './part';
import { type Mutant, mutantsOf } from './trials';

const MAX_MUTANTS = 150;
/** These are the errors that JavaScript itself throws when code uses a value that is not there. */
const CRASH = /^(ReferenceError|TypeError: (Cannot |.* is not (a |iterable)))/;

/** `before` and `after` are whole lines. */
export interface SolutionMutant extends Mutant, ChangedPlace {
  /**
   * This stays the same for as long as the edited lines do, wherever they move in their function.
   */
  id: string;
  edit: Mutation;
}

export interface Catch {
  test: RecordedTest;
  /** With `answer` the code ran to its end, and the test did not accept what it gave or threw. */
  by: 'answer' | 'crash' | 'stop';
}

/** Past the bound, the likelier mistakes are kept, spread evenly over the text. */
function sampleOf(edits: Mutation[], most: number): Mutation[] {
  const scatter = (index: number): number => (index * 0.618) % 1;
  const kept = edits
    .map((edit, index) => ({ edit, rank: edit.likelihood + 2 * scatter(index) }))
    .sort((one, other) => other.rank - one.rank)
    .slice(0, most)
    .map(({ edit }) => edit);
  return edits.filter((edit) => kept.includes(edit));
}

/**
 * This gives the edited copies of a part, in the order of its text. Nearly all share one compiled
 * program.
 */
export function mutantsIn(code: Code, part: ProgramPart, most = MAX_MUTANTS): SolutionMutant[] {
  const inspection = inspectionOf(code, part);
  const edits = sampleOf(inspection.mutations(), most);
  const seen: string[] = [];
  return mutantsOf(code, part.file, inspection, edits).map((mutant) => {
    const edit = mutant.edit as Mutation;
    const [place] = inspection.changedPlaces(edit);
    const key = [place.file, edit.within, place.before, place.after].join().replace(/\s/g, '');
    const id = hashOf(`${key} ${seen.filter((each) => each === key).length}`).slice(0, 6);
    seen.push(key);
    return { ...mutant, ...place, id, edit };
  });
}

export function runnerOf({ code, switches, edit }: Mutant): Runner {
  return code.newRunner(edit.file, { hasNoSecondTry: true, opening: { switches } });
}

const costOf = memoize(({ sessions = [] }: RecordedTest): number =>
  sessions.reduce((sum, { cost }) => sum + cost.steps + cost.characters, 0),
);

/**
 * Each test that fails on the mutant, the cheapest first. A test is run only when it is asked for.
 */
export async function* catchesOf(
  mutant: Mutant,
  suite: Suite,
  tests: RecordedTest[],
): AsyncGenerator<Catch, undefined> {
  const runner = runnerOf(mutant);
  for (const test of tests.toSorted((one, other) => costOf(one) - costOf(other))) {
    replayTests([test], runner);
    if (matchesRecording(test, runner)) continue;
    const failure = await failureOf(suite, test, tests, mutant.code, runner, false);
    if (!failure) continue;
    const answers = (test.sessions ?? []).flatMap((session) => runner.answersTo(session) ?? []);
    const hasStopped =
      failure.cause === 'stopped' ||
      answers.some(({ message, fault }) => isStop(message) || fault?.kind === 'recursion');
    const hasCrashed = answers.some(({ fault }) => CRASH.test(fault?.message ?? ''));
    yield { test, by: hasStopped ? 'stop' : hasCrashed ? 'crash' : 'answer' };
  }
}

/**
 * Every mutant of a part, with the first of these tests that catches it. `code` has to pass them
 * all.
 */
export async function solutionMutants(
  code: Code,
  part: ProgramPart,
  suite: Suite,
  tests: RecordedTest[],
  most = MAX_MUTANTS,
): Promise<(SolutionMutant & { caught?: Catch })[]> {
  const tried = [];
  for (const mutant of mutantsIn(code, part, most))
    tried.push({ ...mutant, caught: (await catchesOf(mutant, suite, tests).next()).value });
  return tried;
}
