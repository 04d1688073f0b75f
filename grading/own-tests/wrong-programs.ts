// Lists the wrong programs that a student's tests have to catch. Where the author lists none, they
// are small edits of the solution that the staff's tests catch.
import type {
  Assignment,
  KnownMistake,
  OwnTestsPart,
  StaffProgram,
} from '../assignment/assignment';
import type { Context } from '../feedback/part';
import { catchesOf } from '../feedback/solution-mutants';
import { apply } from '../inspect/edit';
import { describeRule } from '../results/rubric';
import type { Code } from '../run/code';
import type { RecordedTest, Recording, Suite } from '../run/recording';
import { importedFrom } from '../submission/imports';
import { implementationOf } from './implementation';
import { mutantsOfPart, observe, type Observed } from './observed-mutants';
import type { TestFile } from './test-file';

const HOW_MANY = 10;

/** Only this much of the staff's grader is needed here. */
export interface Staff extends Context {
  assignment: Assignment;
  suite: Suite;
  recording: Recording;
  solution: Code;
  codeOf(program: StaffProgram): Code;
  remember<Value>(inputs: unknown, compute: () => Promise<Value>): Promise<Value>;
}

export interface WrongProgram extends Pick<KnownMistake, 'files' | 'helpers' | 'actsAsIf'> {
  id: string;
  name: string;
  points: number;
  rules: string[];
  /** The topic is its main rule in words, or else the place in the code that it is about. */
  topic: string;
  /** A student who has missed it is told this too. */
  detail?: string;
  isReachedBy?: NonNullable<KnownMistake['ownTest']>['isReachedBy'];
}

/**
 * The penalty is low for a mutant that few tests notice, and that is unlike those that have been
 * chosen.
 */
function penaltyOf(candidate: Observed, chosen: Observed[], testCount: number): number {
  const { mutant, tests, behaviour } = candidate;
  const likeness = (other: Observed): number =>
    2 * Number(other.behaviour === behaviour) +
    0.5 * Number(other.mutant.file === mutant.file && other.mutant.line === mutant.line) +
    0.1 * Number(other.mutant.edit.within === mutant.edit.within) +
    0.05 * Number(other.mutant.edit.remark === mutant.edit.remark);
  const alike = chosen.reduce((sum, other) => sum + likeness(other), 0);
  return tests.length / testCount + alike - 0.1 * mutant.edit.likelihood;
}

const wordsIn = (code: string): string[] => code.match(/[\p{ID_Continue}$#]+/gu) ?? [];

async function chooseEdits(
  staff: Staff,
  tested: string[],
  starter: TestFile,
): Promise<WrongProgram[]> {
  const { assignment, settings, suite, recording, solution } = staff;
  const skeletons = assignment.starterFor({ ...settings, dropParts: [] });
  const left = assignment.parts
    .filter(({ file }) => tested.includes(file))
    .flatMap((part) =>
      observe(
        mutantsOfPart(solution, part),
        recording.tests.filter((test) => test.part === part.id && !test.keepsState),
        solution.newRunner(part.file),
      ),
    );
  const chosen: (Observed & { test: RecordedTest })[] = [];
  while (left.length > 0 && chosen.length < HOW_MANY) {
    const scores = left.map((each) => penaltyOf(each, chosen, recording.tests.length));
    const [next] = left.splice(scores.indexOf(Math.min(...scores)), 1);
    const { id, code, switches } = next.mutant;
    if (chosen.some(({ mutant }) => mutant.id === id)) continue;
    const caught = (await catchesOf(next.mutant, suite, next.tests).next()).value;
    if (caught?.by === 'answer' && !starter.tryOn(implementationOf(code, switches)).caughtBy)
      chosen.push({ ...next, test: caught.test });
  }
  return chosen
    .sort(
      (one, other) =>
        one.mutant.file.localeCompare(other.mutant.file) || one.mutant.line - other.mutant.line,
    )
    .map(({ mutant: { id, file, edit }, test }) => {
      // The solution's helpers and constants are not named.
      const given = wordsIn(skeletons[file] ?? '');
      const isKnown = edit.within && wordsIn(edit.within).every((word) => given.includes(word));
      const place = isKnown
        ? edit.within!
        : assignment.parts.find((part) => part.id === test.part)!.file;
      return {
        id: `catches-edit-${id}`,
        name: '',
        points: 1,
        rules: test.rules.slice(0, 1),
        topic: place,
        actsAsIf: `${edit.remark} in ${place}`,
        detail: `Our test "${test.name}" catches it.`,
        files: apply(solution.files, edit),
      };
    });
}

/** `starter` gives the test file that students start from, which must catch none of the edits. */
export async function wrongProgramsOf(
  staff: Staff,
  { testedFiles }: OwnTestsPart,
  withStarter: <Value>(use: (starter: TestFile) => Promise<Value>) => Promise<Value>,
): Promise<WrongProgram[]> {
  const { assignment, settings, suite, solution } = staff;
  const reached = importedFrom(testedFiles, solution.files);
  const isOutOfReach = (file: string): boolean => file in solution.files && !reached.includes(file);
  const listed = assignment
    .mistakesFor(settings)
    .filter(({ files }) => !Object.keys(files).every(isOutOfReach))
    .flatMap(({ ownTest, part, files, helpers, actsAsIf, rules }) => {
      const topic = assignment.parts.find(({ id }) => id === part)?.file ?? part;
      return ownTest
        ? [
            {
              name: '',
              files,
              helpers,
              actsAsIf,
              topic,
              ...ownTest,
              rules: ownTest.rules ?? rules.slice(0, 1),
            },
          ]
        : [];
    });
  const choose = (): Promise<WrongProgram[]> =>
    withStarter((starter) => chooseEdits(staff, testedFiles, starter));
  const all =
    listed.length > 0 ? listed : await staff.remember(['wrong programs', suite.seed], choose);

  const counts = new Map<string, number>();
  return all.map((wrong) => {
    const topic = wrong.rules[0] ? describeRule(wrong.rules[0], assignment.topics) : wrong.topic;
    const number = counts.set(topic, (counts.get(topic) ?? 0) + 1).get(topic);
    return {
      ...wrong,
      topic,
      name: wrong.name || `your tests catch wrong implementation ${number} of ${topic}`,
    };
  });
}
