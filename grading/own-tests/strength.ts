// `npm run strength`: tries a student's tests on small mistakes in a copy of the student's code.
import { catchesOf } from '../feedback/solution-mutants';
import { apply } from '../inspect/edit';
import { showLocation } from '../results/result';
import { describeRule } from '../results/rubric';
import type { Code } from '../run/code';
import type { Suite } from '../run/recording';
import { runTests } from '../run/run-tests';
import { UsageError } from '../support/errors';
import { groupBy } from '../support/group-by';
import { indent } from '../support/indent';
import { plural } from '../support/words';
import { capOnCopies } from './copies';
import { examplesIn } from './examples';
import { withOwnTests } from './home-grader';
import { type Home, notesAtHome } from './home-notes';
import { implementationOf } from './implementation';
import { nearMiss } from './missed';
import { mutantsOfPart, observe, type Observed } from './observed-mutants';
import { throwingAtEdit, testThatReaches } from './reach';
import type { Attempt, TestFile } from './test-file';

const MAX_MUTANTS = 250;
/** Nearly any test catches a mistake that shows in more than this share of the visible tests. */
const OBVIOUS_SHARE = 0.5;
const MISSES_SHOWN = { inAll: 4, ofATopic: 2, lines: 3 };

type Practice = Home & { suite: Suite };

interface Trial extends Observed, Attempt {
  /** The topic is the rule of the first visible test that catches it, or else its function. */
  topic: string;
}

/**
 * These are edits that few of the visible tests catch, as graded mistakes are. No two of them act
 * alike.
 */
async function mistakesIn(home: Practice, code: Code, files: string[]): Promise<Trial[]> {
  const { assignment, recording, suite } = home;
  const mistakes: Trial[] = [];
  for (const part of assignment.parts.filter(({ file }) => files.includes(file))) {
    const tests = recording.tests.filter((test) => test.part === part.id && !test.keepsState);
    const outcomes = await runTests(
      suite,
      recording.tests.filter((test) => test.part === part.id),
      code,
      part.file,
      { isBrief: true },
    );
    if (Object.values(outcomes).some((outcome) => outcome?.status !== 'passed')) continue;

    const all = observe(mutantsOfPart(code, part, MAX_MUTANTS), tests, code.runnerFor(part.file));
    const subtle = all.filter(
      (each) => each.tests.length <= Math.max(OBVIOUS_SHARE * tests.length, 2),
    );
    for (const alike of groupBy(
      subtle.length > 0 ? subtle : all,
      ({ behaviour }) => behaviour,
    ).values()) {
      const [likeliest] = alike.sort(
        (one, other) => other.mutant.edit.likelihood - one.mutant.edit.likelihood,
      );
      const caught = (await catchesOf(likeliest.mutant, suite, likeliest.tests).next()).value;
      if (caught?.by !== 'answer') continue;
      const [rule] = likeliest.tests[0].rules;
      const topic = rule
        ? describeRule(rule, assignment.topics)
        : (likeliest.mutant.edit.within ?? part.file);
      mistakes.push({ ...likeliest, topic });
    }
  }
  return mistakes;
}

function describeMiss(code: Code, file: TestFile, trial: Trial): string {
  const { mutant } = trial;
  const shown = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .slice(0, MISSES_SHOWN.lines)
      .map((line) => `  ${sign} ${line.trim().replace(/^;$/, '(nothing)')}`);
  const failing = throwingAtEdit(code, apply(code.files, mutant.edit));
  const reachedBy = failing && testThatReaches(file, failing);
  const why = nearMiss(
    file,
    { ...trial, reachedBy },
    { program: 'the changed code', mistake: 'this line' },
  );
  return [
    `At ${showLocation(mutant)} we changed the code marked - to the code marked +, and your tests still passed:`,
    ...shown('-', mutant.before),
    ...shown('+', mutant.after),
    why ??
      (failing
        ? 'No test of yours runs this line.'
        : 'No result that you check depends on this value.'),
  ].join('\n');
}

export interface Strength {
  /** This share of the mistakes counts as caught. */
  share: number;
  /** `npm run strength` prints this. */
  report: string;
}

function strengthFrom(
  home: Home,
  code: Code,
  file: TestFile,
  trials: Trial[],
  only?: string,
): Strength {
  const caught = trials.flatMap(({ mutant, caughtBy: by }) =>
    by
      ? [{ by, wrong: implementationOf(mutant.code, mutant.switches), share: 1 / trials.length }]
      : [],
  );
  const cap = home.settings.copiedTestsCount
    ? undefined
    : capOnCopies(file, caught, () => examplesIn(home.recording));
  const share = cap?.share ?? caught.length / trials.length;
  const rank = (trial: Trial): number => home.recording.tests.indexOf(trial.tests[0]);
  const topics = [
    ...groupBy(
      trials.toSorted((one, other) => rank(one) - rank(other)),
      ({ topic }) => topic,
    ),
  ]
    .map(([topic, all]) => ({ topic, all, missed: all.filter(({ caughtBy }) => !caughtBy) }))
    .filter(({ missed }) => missed.length > 0);
  const isChosen = (topic: string): boolean =>
    !only || topic.split(' ')[0].toLowerCase() === only.toLowerCase();

  let slotsLeft = MISSES_SHOWN.inAll;
  const sections = topics.map(({ topic, all, missed }) => {
    const shown = isChosen(topic)
      ? missed.slice(0, Math.min(slotsLeft, only ? slotsLeft : MISSES_SHOWN.ofATopic))
      : [];
    slotsLeft -= shown.length;
    const changes = shown.map((trial) => `${indent(describeMiss(code, file, trial))}\n`);
    return [`${topic}: missed ${missed.length} of ${all.length}`, ...changes].join('\n');
  });
  const files = [...new Set(trials.map(({ mutant }) => mutant.file))].join(' and ');
  const ignored = file.leftOut.length;
  const next = topics.find(({ topic }) => isChosen(topic));
  const lines = [
    `We put ${plural(trials.length, 'small mistake')} into copies of your ${files}, one at a time.`,
    `Your ${plural(file.counted.length, 'test')} caught ${caught.length} of them, so your strength is ${Math.round(100 * share)}%.`,
    cap?.reason,
    ignored > 0 && `${plural(ignored, 'test')} of yours cannot count, and "npm test" says why.`,
    '',
    ...sections,
    topics.length > 0 && '',
    'This is practice, not a score. Grading uses other mistakes, so your mark may be lower.',
    only && !next && `Nothing was missed under "${only}".`,
    next &&
      `Next: write a test that fails on the first change above. To see one topic's changes, name it, as in "npm run strength ${topics.at(-1)!.topic.split(' ')[0]}".`,
  ];
  return {
    share,
    report: lines
      .filter((line) => typeof line === 'string')
      .join('\n')
      .replace(/\n{3,}/g, '\n\n'),
  };
}

/**
 * `only` is a rule or a function whose missed changes are shown. This throws a `UsageError` until
 * the code works.
 */
export function strengthOf(home: Practice, code: Code, only?: string): Promise<Strength> {
  return withOwnTests(home, code, {}, async (file) => {
    const files = home.assignment.ownTests!.testedFiles;
    const mistakes = await mistakesIn(home, code, files);
    if (mistakes.length === 0) {
      const notes = notesAtHome(home, code, file).map(({ message }) => message);
      throw new UsageError(
        [
          `Strength is measured on copies of your ${files.join(' or ')}, which must first pass the visible tests. Run "npm test" to see what is left to do.`,
          ...notes,
        ].join('\n'),
      );
    }
    if (file.problem) throw new UsageError(file.problem.summary);
    const trials = mistakes.map((each) => ({
      ...each,
      ...file.tryOn(implementationOf(each.mutant.code, each.mutant.switches)),
    }));
    return strengthFrom(home, code, file, trials, only);
  });
}
