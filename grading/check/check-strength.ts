// What the tests miss is only a warning, since an edit may change nothing and a test may be meant
// to be easy.
import type { Verdict } from '../assignment/known-work';
import type { ProgramPart } from '../feedback/part';
import { solutionMutants } from '../feedback/solution-mutants';
import type { StaffGrader } from '../grade/prepare';
import { showLocation } from '../results/result';
import type { RecordedTest } from '../run/recording';
import { runTests } from '../run/run-tests';
import { indent } from '../support/indent';
import { alwaysReturning, constantsFor } from './constant-programs';

const ADVICE_ON_EDITS = 'Some edits change no answer. For each of the others, add a test.';

/** A test that passes even if every function throws looks only at constructors and fields. */
const THROWING = '(() => { throw new Error(); })()';

const partsOf = ({ assignment, settings }: StaffGrader): ProgramPart[] =>
  assignment.parts.filter(({ id }) => !settings.dropParts.includes(id));

const testsOf = ({ recording }: StaffGrader, { id }: ProgramPart): RecordedTest[] =>
  recording.tests.filter(({ part }) => part === id);

/** A test of one part can use another part's file too. */
function testsUsing(
  { recording, settings }: StaffGrader,
  { id, file }: ProgramPart,
): RecordedTest[] {
  const uses = ({ sessions = [] }: RecordedTest): boolean =>
    sessions.some(({ sent }) => sent.some((message) => message.includes(`"${file}"`)));
  return recording.tests.filter(
    (test) => test.part === id || (!settings.dropParts.includes(test.part) && uses(test)),
  );
}

export async function checkEdits(grader: StaffGrader): Promise<Verdict> {
  const { solution, suite, settings } = grader;
  let tried = 0;
  const warnings: string[] = [];
  for (const part of partsOf(grader)) {
    const tests = testsUsing(grader, part);
    const edits = await grader.remember(
      ['edits', part.id, suite.seed, settings.dropParts],
      async () =>
        (await solutionMutants(solution, part, suite, tests)).map(
          ({ file, line, before, after, caught }) => ({
            file,
            line,
            before,
            after,
            isCaught: !!caught,
          }),
        ),
    );
    tried += edits.length;
    for (const { file, line, before, after } of edits.filter(({ isCaught }) => !isCaught)) {
      const marked = (mark: string, code: string): string[] =>
        code.split('\n').flatMap((text) => (text.trim() ? [`${mark} ${text.trim()}`] : []));
      const change = [...marked('-', before), ...marked('+', after)].join('\n');
      warnings.push(`No test notices this edit of solution/${file}:${line}\n${indent(change)}`);
    }
  }
  return {
    claim: 'The tests notice small edits of the solution',
    measured: `${tried} edits, ${tried - warnings.length} noticed`,
    faults: [],
    warnings: warnings.length > 0 ? [...warnings, ADVICE_ON_EDITS] : [],
  };
}

export async function checkConstants(grader: StaffGrader): Promise<Verdict> {
  const { solution, suite } = grader;
  const passesWhen = new Map<RecordedTest, string>();
  let tried = 0;
  for (const part of partsOf(grader)) {
    const tests = testsOf(grader, part);
    const passedWith = async (constant: string): Promise<RecordedTest[]> => {
      const code = solution.edited({
        [part.file]: alwaysReturning(constant, solution.files[part.file]),
      });
      const outcomes = await grader.remember(['constant', part.id, constant, suite.seed], () =>
        runTests(suite, tests, code, part.file, { isBrief: true }),
      );
      return tests.filter(({ id }) => outcomes[id]?.status === 'passed');
    };
    const constants = constantsFor(tests);
    tried += constants.length;
    const passes: RecordedTest[][] = [];
    for (const constant of constants) passes.push(await passedWith(constant));
    for (const test of new Set(passes.flat())) {
      const passing = constants.filter((_, index) => passes[index].includes(test));
      if (passing.length < constants.length)
        passesWhen.set(test, `if the code always returns ${passing[0]}`);
      else if (!(await passedWith(THROWING)).includes(test))
        passesWhen.set(test, 'whatever the code returns');
    }
  }
  return {
    claim: 'No test is passed by a constant answer',
    measured: `${tried} programs`,
    faults: [],
    warnings: grader.recording.tests
      .filter((test) => passesWhen.has(test))
      .map((test) => `${showLocation(test)}: "${test.name}" passes ${passesWhen.get(test)}.`),
  };
}
