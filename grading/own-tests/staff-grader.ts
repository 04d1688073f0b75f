// Grades a student's test file on submission: one graded test for each wrong program to be caught.
import type { OwnTestsPart } from '../assignment/assignment';
import { isAttempt } from '../feedback/doubts';
import { outcomeOfCheck } from '../feedback/follow-up';
import type { Cap, Feedback, Outcome, Outcomes } from '../results/outcome';
import { repairCheckOf } from '../results/repair';
import type { Review } from '../results/result';
import { addPoints, type Rubric } from '../results/rubric';
import { Code, newEnvironment } from '../run/code';
import type { Problem } from '../run/explain';
import { exportsUsedIn } from '../run/exports-used';
import { memoize } from '../support/memoize';
import { capOnCopies } from './copies';
import { type Examples, examplesIn } from './examples';
import { faultOfFile } from './file-faults';
import { LOADING } from './file-run';
import { capOnGuesses, GUESSES_KEEP } from './guessing';
import { type Implementation, implementationOf } from './implementation';
import { noteOnCatches, type Tried, testThatReachesMistake, whyMissed } from './missed';
import { type NoteOptions, notesOnFailures, testNote, topOf } from './notes';
import { withOneResult } from './one-result';
import { throwingAtEdit } from './reach';
import { type Judge, repairOf } from './repair';
import { exportsOf, type OwnTestsGrader, subjectOf } from './subject';
import { hasFailed, type Subject, TestFile } from './test-file';
import { warningsAbout } from './warnings';
import { type Staff, type WrongProgram, wrongProgramsOf } from './wrong-programs';

const SHOWN_ON_SUBMISSION: NoteOptions['most'] = {
  named: 15,
  explained: 15,
  withWorking: 3,
  workingLines: 16,
};

/**
 * Students may test the exports that the skeleton has or that the staff's tests use. The solution's
 * helpers stay secret.
 */
function testedExports({
  assignment,
  settings,
  recording,
  solution,
  codeOf,
}: Staff): Subject['tested'] {
  const starter = codeOf({ files: assignment.starterFor({ ...settings, dropParts: [] }) });
  const namesIn = (file: string): string[] => {
    const given = exportsOf(starter, file);
    const shared = exportsOf(solution, file).filter((name) => given.includes(name));
    return [...new Set([...shared, ...exportsUsedIn(recording, file)])];
  };
  return Object.fromEntries(assignment.parts.map(({ file }) => [file, namesIn(file)]));
}

/** A file that fails while it is loaded may have put the solution's results into its message. */
function problemWithoutResults(file: TestFile): Problem {
  const problem = file.problem!;
  if (!file.compiles || file.recorded.run.exchanges.length === 0) return problem;
  const ending = file.recorded.run.endings.get(LOADING)!;
  const why = hasFailed(ending) ? withOneResult(ending.fault!.message, file.source) : [];
  const summary = [
    `${file.subject.file} failed before any test could run. Calls and checks belong inside a test.`,
    ...why,
  ].join('\n');
  return { kind: problem.kind, summary, cause: summary, location: problem.location };
}

class StaffOwnTests implements OwnTestsGrader {
  readonly tests: Rubric['tests'];
  readonly feedback: Rubric['feedback'];
  readonly tested: Subject['tested'];
  private examples: Examples | undefined;
  private readonly implementationOf = memoize((wrong: WrongProgram): Implementation =>
    implementationOf(this.staff.codeOf(wrong)),
  );
  private readonly throwingAtEdit = memoize(({ files, helpers }: WrongProgram) =>
    helpers ? undefined : throwingAtEdit(this.staff.solution, files),
  );

  constructor(
    private readonly staff: Staff,
    private readonly part: OwnTestsPart,
    private readonly subject: Subject,
    private readonly wrongs: WrongProgram[],
    private readonly starter: string,
  ) {
    this.tested = subject.tested;
    const earns = part.rules ? [part.rules.earns] : [];
    this.tests = wrongs.map(({ id, name, points, rules }) => ({
      ...{ id, name, points, part: part.id, rules: [...earns, ...rules] },
      visibility: 'hidden',
    }));
    this.feedback = [
      { id: `${part.id}-report`, part: part.id, visibility: 'visible' },
      { id: `${part.id}-cap`, part: part.id, visibility: 'hidden' },
      { id: repairCheckOf(part.id), part: part.id, visibility: 'hidden' },
    ];
  }

  async grade(code: Code): Promise<Outcomes> {
    const [report, capCheck, repairCheck] = this.feedback.map(({ id }) => id);
    const file = new TestFile(code, this.subject);
    file.problem &&= problemWithoutResults(file);
    const { tried, cap, isGuessing } = this.judge(file);
    const { problem, source } = file;
    const message = `${cap?.reason}\nRead the file, and adjust the grade if it is honest.`;
    const review = isGuessing ? [{ kind: 'guessed-tests', message, location: topOf(file) }] : [];
    return {
      ...Object.fromEntries(tried.map((each) => [each.wrong.id, this.outcomeOf(file, each)])),
      [capCheck]: await outcomeOfCheck(() => cap && { cap, review }),
      [report]: await outcomeOfCheck(() => this.reportOn(file, tried, cap, isGuessing)),
      [repairCheck]: await outcomeOfCheck(() =>
        tried.every(({ caughtBy }) => caughtBy)
          ? undefined
          : {
              repair: repairOf(code, file, this.judge),
              isAttempt: !!problem && isAttempt(source, this.starter),
            },
      ),
    };
  }

  private readonly judge: Judge = (file) => {
    const tried = this.wrongs.map((wrong): Tried => ({
      wrong,
      ...file.tryOn(this.implementationOf(wrong)),
    }));
    const total = addPoints(this.wrongs.map(({ points }) => points));
    const caught = tried.flatMap(({ wrong, caughtBy: by }) =>
      by ? [{ by, wrong: this.implementationOf(wrong), share: wrong.points / total }] : [],
    );
    // A file that earns no more than a guess may keep needs no search for guesses.
    const mayLose = caught.reduce((sum, { share }) => sum + share, 0) > GUESSES_KEEP;
    const guessCap = mayLose
      ? capOnGuesses(
          file,
          this.wrongs.map(this.implementationOf),
          caught.map(({ wrong }) => wrong),
        )
      : undefined;
    if (guessCap || this.staff.settings.copiedTestsCount)
      return { tried, cap: guessCap, isGuessing: !!guessCap };
    const examples = (): Examples => (this.examples ??= examplesIn(this.staff.recording));
    return { tried, cap: capOnCopies(file, caught, examples), isGuessing: false };
  };

  private outcomeOf(file: TestFile, tried: Tried): Outcome {
    const failed = (feedback: Feedback): Outcome => ({ status: 'failed', feedback });
    const { wrong, caughtBy, ranOutOfTime, overlookedBy, stoppedIn } = tried;
    if (file.problem) return failed(file.problem);
    if (caughtBy) return { status: 'passed' };
    if (ranOutOfTime) {
      const summary = `${this.part.file} is too slow: its time ran out before your tests were run on this wrong program.`;
      return failed({ summary, cause: summary, review: [this.tooSlow()] });
    }
    const notStarted = this.isUntouched(file);
    if (!overlookedBy && !stoppedIn && !notStarted)
      tried.reachedBy = testThatReachesMistake(file, wrong, () => this.throwingAtEdit(wrong));
    return failed({ summary: whyMissed(file, tried), notStarted });
  }

  private tooSlow(): Review {
    const message = `${this.part.file} used up its time before all of its tests had run on every program. Grade it again with a higher limitScale.`;
    return { kind: 'too-slow', message };
  }

  private isUntouched(file: TestFile): boolean {
    const isExample = (name: string): boolean =>
      [...`'"\``].some((quote) => this.starter.includes(quote + name.split(' › ').at(-1) + quote));
    return (
      file.tests.every(({ name }) => isExample(name)) &&
      file.leftOut.length === 0 &&
      !faultOfFile(file)
    );
  }

  private reportOn(
    file: TestFile,
    tried: Tried[],
    cap: Cap | undefined,
    isGuessing: boolean,
  ): Pick<Feedback, 'notes' | 'review'> | undefined {
    const { problem, counted, leftOut } = file;
    if (problem) return { notes: [testNote(problem.summary, problem.location ?? topOf(file))] };
    const { staff, part } = this;
    const fault = faultOfFile(file);
    const rule = part.rules ? ` (${part.rules.counts})` : '';
    const isStarted = !this.isUntouched(file) || tried.some(({ caughtBy }) => caughtBy);
    const notes = [
      ...(fault ? [fault.note] : []),
      ...(fault || counted.length > 0 ? [] : [testNote(`${part.file} has no test that runs.`)]),
      ...(cap ? [testNote(cap.reason, topOf(file))] : []),
      ...notesOnFailures(file, leftOut, {
        isSecret: true,
        most: SHOWN_ON_SUBMISSION,
        heading: ({ status }) =>
          status === 'failed'
            ? `is left out, because it fails on a correct implementation${rule}.`
            : 'is left out.',
        explainResult: (call) => part.explain?.(call, staff),
      }),
      ...warningsAbout(file),
      ...(staff.settings.showMissedMistakes && !isGuessing && isStarted && counted.length > 0
        ? [noteOnCatches(file, tried)]
        : []),
    ];
    const review = [
      ...(fault ? [fault.review] : []),
      ...(leftOut.some(({ status }) => status === 'not-run') ? [this.tooSlow()] : []),
    ];
    return notes.length > 0 ? { notes, review } : undefined;
  }
}

/** There is no grader if the assignment has no part in which students write tests. */
export async function ownTestsGrader(staff: Staff): Promise<OwnTestsGrader | undefined> {
  const { assignment, settings, suite, solution, codeOf, remember } = staff;
  const part = assignment.ownTests;
  if (!part) return undefined;
  const tested =
    part.tested ?? (await remember('tested exports', async () => testedExports(staff)));
  const correct = [solution, ...(assignment.correctFor?.(settings) ?? []).map(codeOf)];
  const subject = subjectOf(
    assignment,
    tested,
    correct.map((code) => implementationOf(code)),
  );
  const starter = assignment.starterFor({ ...settings, dropParts: [] });
  const wrongs = await wrongProgramsOf(staff, part, async (use) => {
    // The file runs in a separate sandbox, as a student's does.
    const environment = newEnvironment(suite);
    try {
      return await use(new TestFile(new Code(starter, environment), subject));
    } finally {
      environment.sandbox.end();
    }
  });
  return new StaffOwnTests(staff, part, subject, wrongs, starter[part.file] ?? '');
}
