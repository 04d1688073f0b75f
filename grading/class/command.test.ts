import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { fromRoot } from '../support/paths';
import { fileOf, folderOf, zipOf } from '../dev/testing/trees';

const read = (...segments: string[]) => fs.readFileSync(path.join(...segments), 'utf8');

test('the real command carries on after a kill, and a messy upload scores as a clean one', async () => {
  const war = read(fromRoot('solution', 'war.ts'));
  const messy = { 'lab\\War (1).ts.txt': Buffer.from(war.replaceAll('\n', '\r\n'), 'utf16le') };
  const input = folderOf({ 'student01/war.ts': war, 'student02.zip': zipOf(messy) });
  const out = folderOf();
  const settings = fileOf('settings.json', '{ "seed": 1234567891 }');
  const options = ['--out', out, '--workers', '1', '--settings', settings];
  const args = [fromRoot('grading', 'bin', 'war.js'), 'class', input, ...options];

  const first = spawn(process.execPath, args, { stdio: 'ignore' });
  const ended = once(first, 'exit');
  const finished = path.join(out, 'results', 'student01.json');
  while (!fs.existsSync(finished) && first.exitCode === null) await setTimeout(5);
  first.kill('SIGKILL');
  await ended;

  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stdout).toMatch(/student01 +55 \/ 100\nstudent02 +55 \/ 100\n/);
  expect(stdout).toMatch(/Kept \d results? for which nothing had changed/);
  expect(stdout).toContain(path.join(out, 'report.html'));
  expect(status).toBe(0);
  expect(read(out, 'feedback', 'student02.txt')).toContain('was taken as war.ts');
  expect(read(out, 'feedback', 'student02.txt')).not.toMatch(/student01|1234567891/);
});

function releasedClass(commit: string) {
  const cwd = folderOf();
  fs.cpSync(fromRoot('grading/dev/fixtures/class', commit), cwd, { recursive: true });
  const war = (...args: string[]) =>
    spawnSync(process.execPath, [fromRoot('grading', 'bin', 'war.js'), ...args], {
      cwd,
      encoding: 'utf8',
    });
  return { cwd, war };
}

test('a folder written at 9833c91 opens whole, with its files, marks, overrides and history', () => {
  const { cwd, war } = releasedClass('9833c91');
  expect(war('appeal', 'graded', 'student01').stdout).toMatch(
    /Final score: 52 \/ 60[^]*Clear names[^]*findWinner/,
  );

  const { stdout, status } = war('class', '--out', 'graded', '--workers', '1');
  expect(status).toBe(0);
  const rows = parse<Record<string, string>>(read(cwd, 'graded', 'grades.csv'), { columns: true });
  const adjusted = `${Number(rows[0].raw_score) + 2.5 + 4}`;
  expect(rows.map(({ status, score, style }) => [status, score, style])).toEqual([
    ['graded', adjusted, '4'],
    ['graded', '40', '3'],
    ['graded', '60', '5'],
    ['graded', '', ''],
    ['missing', '', ''],
  ]);
  expect(read(cwd, 'graded', 'gradebook.csv')).toContain(
    `student01,Student 01,${adjusted}\nstudent02,Student 02,40\n`,
  );
  expect(read(cwd, 'graded', 'changes.csv')).toContain('\n2,student04,missing,,graded,41,');
  expect(read(cwd, 'graded', 'feedback', 'student01.txt')).toMatch(/Appeal upheld[^]*Clear names/);
  expect(stdout).toContain(
    'student02: The override of 40 is the whole total, so it leaves out the 3 for style.',
  );
  expect(stdout).not.toMatch(/damaged|lacks|other files|has been changed/);
});

test('a folder written at e617c39 opens whole, and regrades with its history and adjustments', () => {
  const { cwd, war } = releasedClass('e617c39');
  const options = ['--out', 'graded', '--workers', '1', '--settings', 'settings.json'];
  const history = /\n2,student02,graded,0,graded,55,/;

  expect(war('class', ...options).stdout).toMatch(
    /student01 +47.5 \/ 55 .*\nstudent02 +55 \/ 55\nstudent03 +missing/,
  );
  expect(read(cwd, 'graded', 'changes.csv')).toMatch(history);
  expect(read(cwd, 'graded', 'gradebook.csv')).toBe(
    'id,name,score\nstudent01,,47.5\nstudent02,,55\nstudent03,,\n',
  );

  fs.copyFileSync(
    fromRoot('solution', 'war.ts'),
    path.join(cwd, 'download', 'student01', 'war.ts'),
  );
  const { stdout } = war('class', 'download', ...options.slice(0, -2));
  expect(stdout).toMatch(/Using the settings in .*settings.json/);
  expect(stdout).toMatch(/student01 +57.5 \/ 55 +\(adjusted from 55\)\nstudent02 +55 \/ 55/);
  expect(stdout).not.toMatch(/damaged|lacks/);
  expect(read(cwd, 'graded', 'changes.csv')).toMatch(/\n4,student01,graded,45,graded,55,/);
  expect(read(cwd, 'graded', 'changes.csv')).toMatch(history);
  expect(war('appeal', 'graded', 'student01').stdout).toMatch(
    /Appeal upheld[^]*Run 4: 45 → 55[^]*findWinner/,
  );
});
