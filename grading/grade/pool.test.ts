import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { graderOf, WAR_BIN } from '../dev/testing/grading';
import { edit, WAR } from '../dev/testing/slips';
import { folderOf } from '../dev/testing/trees';

if (process.platform === 'win32') console.warn('SKIPPED: the tests that kill processes need ps.');
const onUnix = process.platform === 'win32' ? test.skip : test;
const [one, two] = [graderOf(['war'], 1), graderOf(['war'], 2)];
const SLOW_LOOP = edit(WAR, 'War.spoils = [];', 'War.spoils = []; while (deck.length === 0);');

function processes() {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return [...lines.matchAll(/^ *(\d+) +(\d+) ([^Z].*)/gm)].map(([, pid, parent, args]) => ({
    pid: +pid,
    parent: +parent,
    args,
  }));
}

const childOf = (pid: number, name: string) =>
  processes().find(({ parent, args }) => parent === pid && args.includes(name));

async function until<T>(look: () => T | undefined | false): Promise<T> {
  for (let seen = look(); ; seen = look()) {
    if (seen) return seen;
    await pause(50);
  }
}

onUnix('a killed worker or sandbox costs no points', async () => {
  const graded = Promise.all([1, 2].map(() => one({ 'war.ts': WAR })));
  const first = await until(() => childOf(process.pid, 'worker.ts'));
  process.kill(first.pid, 'SIGKILL');
  const second = await until(
    () => childOf(process.pid, 'worker.ts')?.pid !== first.pid && childOf(process.pid, 'worker.ts'),
  );
  process.kill((await until(() => childOf(second.pid, 'permission'))).pid, 'SIGKILL');
  expect((await graded).map(({ score }) => score)).toEqual([55, 55]);
});

test('results depend on neither order, workers, chance nor the clock', async () => {
  const classFiles = [
    edit(
      edit(WAR, 'cardA === cardB', 'cardA === cardB && Math.random() < 0.9'),
      'cardA > cardB',
      'cardA > cardB !== (Date.now() + new Date().getTime()) % 7 > 3',
    ),
    `Array.prototype.filter = () => [];\n${WAR}`,
    WAR,
  ].map((war) => ({ 'war.ts': war }));
  const forwards = await Promise.all(classFiles.map(one));
  const backwards = await Promise.all(classFiles.toReversed().map(two));
  expect(backwards.toReversed()).toEqual(forwards);
  expect(forwards.map(({ score }) => score === 55)).toEqual([false, false, true]);
});

onUnix('a grader that is killed leaves no worker and no sandbox behind', async () => {
  const hang = `${'async<a>(a='.repeat(32)}1${')'.repeat(32)}`;
  const download = folderOf({ 'student01/simple-war.ts': hang, 'student01/war.ts': SLOW_LOOP });
  const grader = spawn(process.execPath, [WAR_BIN, 'class', download, '--out', folderOf()]);
  const worker = await until(() => childOf(grader.pid!, 'worker.ts'));
  const sandbox = await until(() => childOf(worker.pid, 'permission'));
  await pause(1000);
  const started = [worker, sandbox, ...processes().filter(({ parent }) => parent === worker.pid)];
  grader.kill('SIGKILL');
  await once(grader, 'close');
  const left = () => processes().filter(({ pid }) => started.some((each) => each.pid === pid));
  for (let looks = 0; looks < 1200 && left().length > 0; looks++) await pause(50);
  expect(left()).toEqual([]);
});
