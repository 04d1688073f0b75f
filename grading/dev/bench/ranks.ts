// Measures how well `npm run strength` ranks unlike test files against the marks that they earn.
// Each argument is a `war.ts` to stand for the student's code. With none, that is the solution's.
import { readFileSync } from 'node:fs';
import { assignmentIn, graderFor } from '../../cli/assignment';
import { gradeSubmission } from '../../grade/grader';
import { strengthOf } from '../../own-tests/strength';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { Code, newEnvironment } from '../../run/code';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';

const STUDENTS = readTexts(fromRoot('grading', 'dev', 'fixtures', 'own-tests', 'students'));

/** Equal values share the mean of their places. */
function ranksOf(values: number[]): number[] {
  const sorted = values.toSorted((one, other) => one - other);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/** This is Spearman's coefficient: the correlation of the two lists' ranks. */
function rankCorrelation(first: number[], second: number[]): number {
  const middle = (first.length - 1) / 2;
  const [xs, ys] = [first, second].map((values) => ranksOf(values).map((rank) => rank - middle));
  const dot = (one: number[], other: number[]): number =>
    one.reduce((sum, value, index) => sum + value * other[index], 0);
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}

async function main(programs: string[]): Promise<void> {
  const dropParts = ['simple-war', 'war'];
  const settings = { ...DEFAULT_SETTINGS, copiedTestsCount: false, dropParts };
  const grader = await graderFor(assignmentIn(fromRoot()), settings);
  const visible = grader.recording.tests.filter(({ visibility }) => visibility === 'visible');
  const home = { ...grader, recording: { ...grader.recording, tests: visible } };

  const marks: number[] = [];
  for (const tests of Object.values(STUDENTS))
    marks.push(
      (await gradeSubmission(grader, { files: { 'war.test.ts': tests }, notes: [] })).score!,
    );

  for (const program of programs) {
    const strengths: number[] = [];
    for (const tests of Object.values(STUDENTS)) {
      const files = { 'war.ts': readFileSync(program, 'utf8'), 'war.test.ts': tests };
      const environment = newEnvironment(grader.suite, grader.recording.placeholders);
      strengths.push((await strengthOf(home, new Code(files, environment))).share);
      environment.sandbox.end();
    }
    console.table(
      Object.keys(STUDENTS).map((file, index) => ({
        file,
        mark: marks[index],
        strength: Math.round(100 * strengths[index]),
      })),
    );
    console.log(`${program}: rank correlation ${rankCorrelation(marks, strengths).toFixed(2)}`);
  }
  grader.solution.environment.sandbox.end();
}

void main(process.argv.length > 2 ? process.argv.slice(2) : [fromRoot('solution', 'war.ts')]);
