// `npm run bench`. docs/performance.md has the method and the figures.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { table } from '../../support/table';
import { numberFrom } from '../../support/number-option';
import { fromRoot } from '../../support/paths';
import { atHome } from './at-home';
import { stockJest } from './baseline';
import { generateBeginners, generateClass, slowLooper } from './generate';
import { measure, type Measured, median } from './measure';

const WAR = fromRoot('grading', 'bin', 'war.js');
const SINGLE_RUNS = 9;
const CORES = availableParallelism();

const options = new Command('npm run bench --')
  .option('--size <count>', 'students in the class', numberFrom(20, true), 400)
  .option('--baseline <count>', 'how many of them the baselines grade', numberFrom(1, true), 20)
  .option('--large', 'also grade a class ten times the size')
  .option('--only <half>', 'waits or classes')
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

async function waits(submissions: string[]): Promise<void> {
  const stock = await stockJest(at('jest-single'), false);
  await measure([WAR, 'grade', fromRoot('solution')], scratch);
  const singles = { ours: [] as number[], stock: [] as number[] };
  for (const submission of submissions.slice(-SINGLE_RUNS)) {
    singles.stock.push(await stock(submission));
    singles.ours.push((await measure([WAR, 'grade', submission], scratch)).seconds);
  }
  const theirs = median(singles.stock);
  const beside = (ours: number): string =>
    `${ours.toFixed(2)} s, ${(ours / theirs).toFixed(2)} of stock Jest's ${theirs.toFixed(2)} s`;
  report('One submission', beside(median(singles.ours)));
  report('war handout', show(await measure([WAR, 'handout', '--out', at('handout')], scratch)));
  const { test, save } = await atHome(at('handout'));
  report("A student's npm test", beside(test));
  report('From a save to the verdict', beside(save));
  report('war check', show(await measure([WAR, 'check'], scratch)));
  report(
    'A slow-step loop on every deck',
    show(await measure([WAR, 'grade', slowLooper(at('slow'))], scratch)),
  );
}

async function classes(sample: string[]): Promise<void> {
  const { size } = options;
  generateBeginners(at('beginners'), size);
  const isolated = await baselineRate('isolated', sample, true);
  report('Jest with isolatedModules', `${(1000 * isolated).toFixed(0)} ms each`);
  // A machine's speed drifts, so the stock baseline is timed on both sides of each class.
  let before = await baselineRate('first', sample, false);
  async function compared(name: string, kind: string): Promise<Measured> {
    const measured = await gradeClass(name, size);
    const after = await baselineRate(name, sample, false);
    const stock = (before + after) / 2;
    before = after;
    const times = (baseline: number): string => ((baseline * size) / measured.seconds).toFixed(1);
    report(`Stock Jest, beside ${kind} mistakes`, `${(1000 * stock).toFixed(0)} ms each`);
    report(
      `Class of ${size}, ${kind} mistakes`,
      `${show(measured)}, ${times(stock)} times stock Jest's throughput, ${times(isolated)} times with isolatedModules`,
    );
    return measured;
  }
  const catalogued = await compared('class', 'catalogued');
  await compared('beginners', "beginners'");
  report('Rerun with nothing changed', show(await gradeClass('class', size)));
  if (!options.large) return;
  generateClass(at('large'), 10 * size);
  const large = await gradeClass('large', 10 * size);
  report(
    `Class of ${10 * size}`,
    `${show(large)}, ${(large.seconds / catalogued.seconds).toFixed(1)} times as long`,
  );
}

async function main(): Promise<void> {
  const terminating = generateClass(at('class'), options.size).flatMap(({ folder, terminates }) =>
    terminates ? [folder] : [],
  );
  if (options.only !== 'classes') await waits(terminating);
  if (options.only !== 'waits') await classes(terminating.slice(0, options.baseline));
  console.log(
    `Node ${process.version}, ${CORES} cores\n${table(['Measure', 'Result'], rows, 'rows', true)}`,
  );
}

void main().finally(() => rmSync(scratch, { recursive: true, force: true }));
