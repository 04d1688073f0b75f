// `npm run bench`. docs/performance.md has the method and the figures.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { table } from '../../support/table';
import { numberFrom } from '../../support/number-option';
import { fromRoot } from '../../support/paths';
import { stockJest } from './baseline';
import { generateClass, slowLooper } from './generate';
import { measure, type Measured, median } from './measure';

const WAR = fromRoot('grading', 'bin', 'war.js');
const SINGLE_RUNS = 9;
const CORES = availableParallelism();

const options = new Command('npm run bench --')
  .option('--size <count>', 'students in the class', numberFrom(20, true), 400)
  .option('--baseline <count>', 'how many of them the baselines grade', numberFrom(1, true), 20)
  .option('--large', 'also grade a class ten times the size')
  .parse()
  .opts<{ size: number; baseline: number; large?: boolean }>();

const scratch = mkdtempSync(path.join(tmpdir(), 'war-bench-'));
const at = (name: string): string => path.join(scratch, name);
const rows: string[][] = [];

function report(what: string, figure: string, goal = ''): void {
  console.error(`${what}: ${figure}`);
  rows.push([what, figure, goal]);
}

const show = ({ seconds, peakMb }: Measured): string =>
  `${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`;

async function gradeClass(name: string, size: number): Promise<Measured> {
  const measured = await measure([WAR, 'class', at(name), '--out', at(`${name}-out`)], scratch);
  const graded = readFileSync(at(`${name}-out/grades.csv`), 'utf8').match(/,graded,/g)?.length;
  if (graded !== size) throw new Error(`Only ${graded} of ${size} were graded.`);
  return measured;
}

/** Seconds for each submission with every core in use. */
async function baselineRate(
  name: string,
  submissions: string[],
  isolatedModules: boolean,
): Promise<number> {
  const lanes = await Promise.all(
    Array.from({ length: CORES }, (_, lane) =>
      stockJest(at(`jest-${name}-${lane}`), isolatedModules),
    ),
  );
  const queue = submissions.values();
  const start = performance.now();
  await Promise.all(
    lanes.map(async (grade) => {
      for (const submission of queue) await grade(submission);
    }),
  );
  return (performance.now() - start) / 1000 / submissions.length;
}

async function main(): Promise<void> {
  const { size } = options;
  const terminating = generateClass(at('class'), size).flatMap(({ folder, terminates }) =>
    terminates ? [folder] : [],
  );
  const stock = await stockJest(at('jest-single'), false);
  await measure([WAR, 'grade', fromRoot('solution')], scratch);
  const singles = { ours: [] as number[], stock: [] as number[] };
  for (const submission of terminating.slice(-SINGLE_RUNS)) {
    singles.stock.push(await stock(submission));
    singles.ours.push((await measure([WAR, 'grade', submission], scratch)).seconds);
  }
  const [ours, theirs] = [median(singles.ours), median(singles.stock)];
  report(
    'One submission, against stock Jest',
    `${ours.toFixed(2)} s / ${theirs.toFixed(2)} s = ${(ours / theirs).toFixed(2)}`,
    'at most 0.75',
  );

  // A machine's speed drifts, so the stock baseline is timed on both sides of the class.
  const sample = terminating.slice(0, options.baseline);
  const stockBefore = await baselineRate('before', sample, false);
  const first = await gradeClass('class', size);
  const stockAfter = await baselineRate('after', sample, false);
  const rate = first.seconds / size;
  report(`Class of ${size}`, `${show(first)}, ${(rate * 1000).toFixed(0)} ms each`);
  const rerun = await gradeClass('class', size);
  report(
    'Rerun with nothing changed',
    `${rerun.seconds.toFixed(1)} s = ${((100 * rerun.seconds) / first.seconds).toFixed(1)}%`,
    'under 5%',
  );
  const against = (baseline: number): string =>
    `${(baseline / rate).toFixed(1)} times (${(baseline * 1000).toFixed(0)} ms each)`;
  report('Throughput against stock Jest', against((stockBefore + stockAfter) / 2), 'at least 8');
  report(
    'Throughput against Jest with isolatedModules',
    against(await baselineRate('isolated', sample, true)),
  );
  report(
    'A slow-step loop on every deck',
    show(await measure([WAR, 'grade', slowLooper(at('slow'))], scratch)),
    'under 20 s, 512 MB',
  );
  if (options.large) {
    generateClass(at('large'), 10 * size);
    const large = await gradeClass('large', 10 * size);
    report(
      `Class of ${10 * size}`,
      `${show(large)} = ${(large.seconds / first.seconds).toFixed(1)} times`,
      'at most 11 times, under 1 GB',
    );
  }
  console.log(
    `Node ${process.version}, ${CORES} cores\n${table(['Measure', 'Result', 'Goal'], rows, 'rows', true)}`,
  );
}

void main().finally(() => rmSync(scratch, { recursive: true, force: true }));
