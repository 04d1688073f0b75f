import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { loadClassSettings } from './class-settings';

const CLASS = { 'a/lab.ts': 'alpha', 'b/lab.ts': 'beta' };
const input = folderOf(CLASS);
const roster = fileOf('r.csv', 'id\na\nb\n');
const adjustments = [fileOf('a.csv', 'student,points\na,2\n')];
const SCORES = { a: '62', b: '30.5' };

function linkTo(folder: string, link = path.join(folderOf(), 'link')) {
  fs.symlinkSync(folder, link, 'junction');
  return link;
}

test.each([
  'grades.csv',
  'state.json',
  'feedback/x.txt',
  'results/a.json',
  'kept/x',
  'feedback.zip',
])('a folder with the instructor’s own %s is refused, and left as it was', async (name) => {
  const out = folderOf({ [name]: 'mine' });
  await expect(runToy(input, { out })).rejects.toThrow(/not from "war class"/);
  expect(fs.readdirSync(out)).toEqual([name.split('/')[0]]);
});

test('a newcomer’s feedback is not written over the instructor’s own', async () => {
  const { out } = await runToy(input);
  fs.writeFileSync(path.join(out, 'feedback', 'c.txt'), 'mine');
  await expect(runToy(folderOf({ 'c/lab.ts': 'x' }), { out })).rejects.toThrow(
    /c\.txt is not from/,
  );
});

test('no input is written over or hidden, even through a link', async () => {
  for (const out of [input, linkTo(input)]) {
    await expect(runToy(input, { out })).rejects.toThrow(/written over/);
    await expect(runToy(input, { out: path.join(out, 'a') })).rejects.toThrow(
      /among the submissions/,
    );
    await expect(runToy(input, { out: path.join(out, 'a', 'new') })).rejects.toThrow(
      /among the submissions/,
    );
  }
  expect(fs.readdirSync(path.join(input, 'a'))).toEqual(['lab.ts']);
  const { out } = await runToy(input);
  await expect(
    runToy(input, { out, roster: path.join(linkTo(out), 'grades.csv') }),
  ).rejects.toThrow(/written over/);
  fs.rmSync(path.join(out, 'feedback'), { recursive: true });
  linkTo(folderOf(), path.join(out, 'feedback'));
  await expect(runToy(input, { out })).rejects.toThrow(/is a link/);
});

test('an output folder inside a download that is named through a link is no student', async () => {
  const download = folderOf(CLASS);
  const out = path.join(download, 'out');
  await runToy(download, { out });
  expect((await runToy(linkTo(download), { out })).scores).toEqual({ a: '60', b: '30.5' });
});

test('of two runs at once one is refused, but a killed run holds nothing', async () => {
  const out = folderOf();
  const runs = await Promise.allSettled([runToy(input, { out }), runToy(input, { out })]);
  expect(runs.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  const markOf = (pid: number) => path.join(out, `.lock-${pid}-${os.hostname()}`);
  fs.writeFileSync(markOf(process.ppid), '');
  await expect(runToy(input, { out })).rejects.toThrow(/Another run is writing/);
  fs.renameSync(markOf(process.ppid), markOf(spawnSync(process.execPath, ['-v']).pid));
  await runToy(input, { out });
  expect(fs.readdirSync(out).filter((name) => name.startsWith('.'))).toEqual([]);
});

const DAMAGE: [string, (text: string) => string | undefined][] = [
  ['cut short', (text) => text.slice(0, 50)],
  ['null', () => 'null'],
  ['of another shape', (text) => text.replace(/"(students|tests|attempts)": ?\[/, '$&null,')],
  ['gone', () => undefined],
];

for (const name of ['state.json', 'results/a.json', 'kept/a.json']) {
  test.each(DAMAGE)(`${name}, %s, is named and mended in one run`, async (_, damage) => {
    const { out, read } = await runToy(input, { roster, adjustments });
    const text = damage(read(name));
    if (text === undefined) fs.rmSync(path.join(out, name));
    else fs.writeFileSync(path.join(out, name), text);
    const { scores, summary } = await runToy([], { out });
    expect(scores).toEqual(SCORES);
    expect(summary).toContain(
      `${path.normalize(name)} was ${text === undefined ? 'gone' : 'damaged'}`,
    );
    expect(read('gradebook.csv')).toBe('id,score\na,62\nb,30.5\n');
    expect((await runToy(input, { out })).concerns).toEqual([]);
  });
}

test('with no state left at all, the adjustments are asked for, and the history is kept', async () => {
  const { out, read } = await runToy(folderOf({ ...CLASS, 'b/lab.ts': 'gamma' }), { adjustments });
  await runToy(input, { out });
  for (const name of ['state.json', 'state.spare.json'])
    fs.writeFileSync(path.join(out, name), '[');
  await expect(runToy(input, { out })).rejects.toThrow(/state\.json is damaged.*--adjustments/);
  const { scores, summary, graded } = await runToy(input, { out, adjustments });
  expect([scores, graded]).toEqual([SCORES, []]);
  expect(summary).toContain('no longer knows the --roster');
  expect(read('changes.csv')).toContain('2,b,graded,9.5,graded,30.5');
});

test('a later release’s file is not written over', async () => {
  const { out } = await runToy(input);
  fs.writeFileSync(path.join(out, 'results', 'a.json'), '{"formatVersion": 2}');
  await expect(runToy(input, { out })).rejects.toThrow(/later release/);
});

test('a run by other rules than the last says so, and one that has lost them asks', async () => {
  const settings = fileOf('term.json', '{}');
  const term = { settings: { ...DEFAULT_SETTINGS, rules: { a: 1 } } };
  const { out } = await runToy(input, { settings }, term);
  expect((await runToy([], { out, settings }, term)).concerns).toEqual([]);
  const { summary } = await runToy([], { out, settings: fileOf('other.json', '{}') });
  expect(summary).toMatch(/OTHER RULES[^]*other.json.*term.json/);

  await runToy([], { out, settings }, term);
  for (const name of ['state.json', 'state.spare.json']) fs.rmSync(path.join(out, name));
  await expect(runToy(input, { out })).rejects.toThrow(/--settings/);
});

test('the settings are remembered until others are named, or they are forgotten', async () => {
  const [settings, other] = [7, 8].map((seed) => fileOf('term.json', JSON.stringify({ seed })));
  const { out } = await runToy(input, { settings });
  const load = (options = {}) => loadClassSettings({}, ['.'], { out, ...options });
  expect(await load()).toMatchObject({ settings: { seed: 7 }, file: fs.realpathSync(settings) });
  expect((await load({ settings: other })).settings.seed).toBe(8);
  fs.rmSync(settings);
  await expect(load()).rejects.toThrow(/term.json is not there.*--settings.*--forget/);
  expect(await load({ forget: [settings] })).toEqual({ settings: DEFAULT_SETTINGS });
  await runToy([], { out, forget: [settings] });
  expect(await load()).toEqual({ settings: DEFAULT_SETTINGS });
});

test('another course’s settings in the current folder do not rescore a class', async () => {
  const [home, elsewhere] = [folderOf(), folderOf({ 'war.settings.json': '{ "seed": 9 }' })];
  const start = process.cwd();
  const load = (cwd: string, out: string) => {
    process.chdir(cwd);
    return loadClassSettings({}, [], { out });
  };
  try {
    process.chdir(home);
    const named = await runToy(input, { settings: fileOf('term.json', '{ "seed": 7 }') });
    const plain = await runToy(input);
    const notice = expect.stringContaining('in the current folder was not used');
    expect(await load(elsewhere, named.out)).toMatchObject({ settings: { seed: 7 }, notice });
    expect(await load(elsewhere, plain.out)).toEqual({ settings: DEFAULT_SETTINGS, notice });
    // A file that appears where the class was started is its own, as is any for a new class.
    fs.writeFileSync(path.join(home, 'war.settings.json'), '{ "seed": 8 }');
    expect((await load(home, plain.out)).settings.seed).toBe(8);
    expect((await load(elsewhere, folderOf())).settings.seed).toBe(9);
  } finally {
    process.chdir(start);
  }
});
