// `npm run bench:steadiness`. docs/performance.md has the method and the figures.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { fromRoot } from '../../support/paths';
import { edit, WAR } from '../testing/slips';
import { readTree, textsOf, type Tree, treeOf } from '../../support/tree';
import { writeAtomically } from '../../support/files';

const GRADINGS = 20;
const KILLS = 8;
const scratch = fs.mkdtempSync(path.join(tmpdir(), 'war-steady-'));
const BIN = fromRoot('grading', 'bin', 'war.js');

const samples = fs.readdirSync(fromRoot('grading', 'samples', 'class'));
const STUDENTS: Tree[] = [
  ...samples.map((name) => readTree(fromRoot('grading', 'samples', 'class', name))),
  treeOf({ 'war.ts': edit(WAR, 'cardA > cardB', 'cardA > cardB !== Math.random() < 0.05') }),
  treeOf({ 'war.ts': edit(WAR, 'cardA > cardB', 'cardA > cardB !== Date.now() % 7 > 5') }),
];

/** Students are graded in the order of their names, so new names give a new order. */
function classIn(
  name: string,
  order: number[],
): { args: string[]; results: () => string[]; out: string } {
  const [input, out] = [path.join(scratch, name), path.join(scratch, `${name}-out`)];
  const idOf = (student: number): string => `student${`${order[student] + 1}`.padStart(2, '0')}`;
  STUDENTS.forEach((files, student) => {
    for (const [file, bytes] of Object.entries(files))
      writeAtomically(path.join(input, idOf(student), file), bytes);
  });
  const results = (): string[] =>
    STUDENTS.map((_, student) => {
      const { score, tests, diagnosis, leads } = JSON.parse(
        fs.readFileSync(path.join(out, 'results', `${idOf(student)}.json`), 'utf8'),
      );
      return JSON.stringify([
        score,
        tests.map((test: { score: number }) => test.score),
        diagnosis,
        leads,
      ]);
    });
  return { args: [BIN, 'class', input, '--out', out], results, out };
}

function inGroup(group: number): { pid: number; args: string }[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,pgid=,stat=,args='], { encoding: 'utf8' });
  const all = [...lines.matchAll(/^ *(\d+) +(\d+) [^Z](.*)/gm)];
  return all
    .filter(([, , each]) => Number(each) === group)
    .map(([, pid, , args]) => ({ pid: Number(pid), args }));
}

async function repeatGradings(): Promise<string[]> {
  const indexes = [...STUDENTS.keys()];
  const orders = fc.sample(fc.shuffledSubarray(indexes, { minLength: indexes.length }), {
    seed: 20,
    numRuns: GRADINGS,
  });
  let expected: string[] | undefined;
  for (const [run, order] of orders.entries()) {
    const spinning = Array.from({ length: run % 2 === 1 ? availableParallelism() : 0 }, () =>
      spawn(process.execPath, ['-e', 'for (;;);']),
    );
    try {
      const { args, results } = classIn(`run${run}`, order);
      await once(
        spawn(process.execPath, [...args, '--workers', `${1 + (run % 3)}`], { stdio: 'ignore' }),
        'close',
      );
      assert.deepEqual(results(), (expected ??= results()));
    } finally {
      for (const each of spinning) each.kill();
    }
  }
  console.log(
    `${GRADINGS} gradings of ${STUDENTS.length} students gave the same scores, diagnoses and leads.`,
  );
  return expected!;
}

async function killAtRandom(expected: string[]): Promise<void> {
  const moments = fc.sample(fc.noBias(fc.integer({ min: 500, max: 4500 })), {
    seed: 9,
    numRuns: KILLS,
  });
  for (const [run, moment] of moments.entries()) {
    const { args, results, out } = classIn(`kill${run}`, [...STUDENTS.keys()]);
    const grader = spawn(process.execPath, args, { stdio: 'ignore', detached: true });
    const closed = once(grader, 'close');
    await pause(moment);
    const worker =
      run % 2 === 1 && inGroup(grader.pid!).find((each) => each.args.includes('worker.ts'));
    if (worker) process.kill(worker.pid, 'SIGKILL');
    else grader.kill('SIGKILL');
    await closed;
    for (let waited = 0; inGroup(grader.pid!).length > 0; waited++) {
      assert(waited < 100, 'A process was left behind.');
      await pause(100);
    }
    const folder = path.join(out, 'results');
    const finished = fs.existsSync(folder) ? textsOf(readTree(folder)) : {};
    if (!worker) await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'close');
    assert.deepEqual(results(), expected);
    for (const [name, text] of Object.entries(finished))
      assert.equal(fs.readFileSync(path.join(folder, name), 'utf8'), text);
  }
  console.log(`${KILLS} kills of the grader or a worker lost no result and left no process.`);
}

void repeatGradings()
  .then(killAtRandom)
  .finally(() => fs.rmSync(scratch, { recursive: true, force: true }));
