// `npm run bench`. docs/performance.md has the method and the figures.
import { randomInt } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { table } from '../../support/table';
import { numberFrom } from '../../support/number-option';
import { fromRoot } from '../../support/paths';
import { atHome } from './at-home';
import { stockJest } from './baseline';
import { generateBeginners, generateClass, generateRunaways } from './generate';
import { measure, type Measured, median } from './measure';
import { generateSmallClass } from './small-class';

const WAR = fromRoot('grading', 'bin', 'war.js');
const SINGLE_RUNS = 9;
const CORES = availableParallelism();

const options = new Command('npm run bench --')
  .option('--size <count>', 'students in the class', numberFrom(20, true), 400)
  .option('--baseline <count>', 'how many of them the baselines grade', numberFrom(1, true), 20)
  .option('--large', 'also grade a class ten times the size')
  .option('--only <section>', 'waits, classes, small or large')
  .parse()
  .opts<{ size: number; baseline: number; large?: boolean; only?: string }>();

const scratch = mkdtempSync(path.join(tmpdir(), 'war-bench-'));
const at = (name: string): string => path.join(scratch, name);
const rows: string[][] = [];

function report(what: string, figure: string): void {
  console.error(`${what}: ${figure}`);
  rows.push([what, figure]);
}

const show = ({ seconds, peakMb }: Measured): string =>
  `${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`;

async function gradeClass(assignment: string, name: string, size: number): Promise<Measured> {
  const measured = await measure([WAR, 'class', at(name), '--out', at(`${name}-out`)], assignment);
  const graded = readFileSync(at(`${name}-out/grades.csv`), 'utf8').match(/,graded,/g)?.length;
  if (graded !== size) throw new Error(`Only ${graded} of ${size} were graded.`);
  return measured;
}

/** Seconds for each submission with every core in use. */
async function baselineRate(
  assignment: string,
  submissions: string[],
  isolatedModules: boolean,
): Promise<number> {
  const lanes = await Promise.all(
    Array.from({ length: CORES }, () =>
      stockJest(assignment, mkdtempSync(at('jest-')), isolatedModules),
    ),
  );
  const queue = submissions.slice(0, options.baseline).values();
  const start = performance.now();
  await Promise.all(
    lanes.map(async (grade) => {
      for (const submission of queue) await grade(submission);
    }),
  );
  return (performance.now() - start) / 1000 / Math.min(submissions.length, options.baseline);
}

/** Grades the class in the folder `name`, and has the baselines grade some of `sample`. */
async function compareClass(assignment: string, name: string, sample: string[]): Promise<void> {
  const isolated = await baselineRate(assignment, sample, true);
  // A machine's speed drifts, so the stock baseline is timed on both sides of the class.
  const before = await baselineRate(assignment, sample, false);
  const measured = await gradeClass(assignment, name, options.size);
  const stock = (before + (await baselineRate(assignment, sample, false))) / 2;
  const times = (each: number): string =>
    `${((each * options.size) / measured.seconds).toFixed(1)} times`;
  report(
    `Class of ${options.size}, ${name}`,
    `${show(measured)}, ${times(stock)} stock Jest's throughput, ${times(isolated)} that with isolatedModules`,
  );
}

async function waits(submissions: string[]): Promise<void> {
  const stock = await stockJest(fromRoot(), at('jest'), false);
  const war = async (...args: string[]): Promise<number> =>
    (await measure([WAR, ...args], scratch)).seconds;
  await war('grade', fromRoot('solution'));
  const singles = { ours: [] as number[], stock: [] as number[], solution: [] as number[] };
  for (const submission of submissions.slice(-SINGLE_RUNS)) {
    singles.stock.push(await stock(submission));
    singles.ours.push(await war('grade', submission));
    singles.solution.push(await war('grade', fromRoot('solution')));
  }
  const theirs = median(singles.stock);
  const beside = (ours: number): string =>
    `${ours.toFixed(2)} s, ${(ours / theirs).toFixed(2)} of stock Jest's time`;
  report('Stock Jest, one submission', `${theirs.toFixed(2)} s`);
  report('war grade', beside(median(singles.ours)));
  for (const [does, folder] of generateRunaways(at('runaways'))) {
    const times = (await war('grade', folder)) / median(singles.solution);
    report(`A program that ${does} without end`, `${times.toFixed(1)} gradings of the solution`);
  }
  // Nothing has been recorded for a new seed.
  writeFileSync(at('new.json'), JSON.stringify({ seed: randomInt(1e8, 1e9) }));
  const handout = ['handout', '--settings', at('new.json'), '--out', at('handout')];
  report('The first war handout', beside(await war(...handout)));
  const { test, save } = await atHome(at('handout'));
  report("A student's npm test", beside(test));
  report('From a save to the verdict', beside(save));
  report('war check', beside(await war('check')));
}

async function classes(sample: string[]): Promise<void> {
  const { size } = options;
  generateBeginners(at('beginners'), size);
  await compareClass(fromRoot(), 'catalogued', sample);
  await compareClass(fromRoot(), 'beginners', sample);
  report('A class again, with nothing changed', show(await gradeClass(scratch, 'beginners', size)));
}

async function small(): Promise<void> {
  const bowling = at('new-assignment');
  const steps = [
    await measure([WAR, 'new', bowling], scratch),
    await measure([WAR, 'check'], bowling),
    await measure([WAR, 'handout', '--out', at('bowling.zip')], bowling),
  ];
  const seconds = steps.reduce((sum, step) => sum + step.seconds, 0);
  report('war new, check and handout', `${seconds.toFixed(1)} s`);
  await compareClass(bowling, 'bowling', generateSmallClass(at('bowling'), options.size));
}

async function large(): Promise<void> {
  const size = 10 * options.size;
  generateClass(at('large'), size);
  report(`Class of ${size}, catalogued`, show(await gradeClass(scratch, 'large', size)));
}

async function main(): Promise<void> {
  const terminating = generateClass(at('catalogued'), options.size).flatMap(
    ({ folder, terminates }) => (terminates ? [folder] : []),
  );
  const { only } = options;
  if (!only || only === 'waits') await waits(terminating);
  if (!only || only === 'classes') await classes(terminating);
  if (!only || only === 'small') await small();
  if (options.large || only === 'large') await large();
  console.log(
    `Node ${process.version}, ${CORES} cores\n${table(['Measure', 'Result'], rows, 'rows', true)}`,
  );
}

void main().finally(() => rmSync(scratch, { recursive: true, force: true }));
