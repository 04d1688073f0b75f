import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { fromRoot } from '../support/paths';
import { fileOf, folderOf, type Tree, withPrefix, zipOf } from '../dev/testing/trees';
import { findSubmission } from './find-submission';
import { LIMITS } from './limits';
import { useSkeletonsOf } from './skeleton';

useSkeletonsOf(fromRoot());

const PARTS = ['simple-war.ts', 'war.ts', 'war.test.ts'];
const CLEAN = {
  'simple-war.ts': '// “Café”\nexport class SimpleWar {}\n',
  'war.ts': "// “Café”\nimport { Queue } from './queue';\nexport class War {}\n",
  'war.test.ts': "// “Café”\nimport { War } from './war';\n",
  'queue.ts': '// “Café”\nexport class Queue {}\n',
};
const UUID = '0a1b2c3d-0a1b-4c3d-8e4f-123456789012';

describe('files as students send them', () => {
  test('a clean folder or zip needs no note', async () => {
    const clean = { files: CLEAN, notes: [] };
    expect(await found(folderOf({ ...CLEAN, 'unused.ts': '' }))).toEqual(clean);
    expect(await found(fileOf('work.zip', zipOf(CLEAN)))).toEqual(clean);
  });

  test('any mix of names, encodings, folders and zips gives the clean files', async () => {
    const renaming = fc.constantFrom<(name: string) => string>(
      (name) => name,
      (name) => name[0].toUpperCase() + name.slice(1),
      (name) => name.toUpperCase(),
      (name) => name.replace('-', '_'),
      (name) => name.replace('.', '-1.'),
      (name) => name.replace('.', `-${UUID}.`),
      (name) => name.replace(/\.ts$/, '-2.ts'),
      (name) => name.replace(/\.ts$/, ' (1).ts'),
      (name) => name.replace(/\.ts$/, ' - Copy.ts'),
      (name) => `${name}.txt`,
      (name) => name.replace('.', '-1 (2).') + '.txt',
    );
    const saving = fc.constantFrom<(text: string) => string | Buffer>(
      (text) => text,
      (text) => `\uFEFF${text}`,
      (text) => text.replaceAll('\n', '\r\n'),
      (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
      (text) => Buffer.from(text, 'utf16le'),
      (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
      (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    );
    const wrapping = fc.constantFrom<(tree: Tree) => Tree>(
      (tree) => withPrefix('My Work/src/', tree),
      (tree) => ({ 'inner.ZIP': zipOf(tree) }),
      (tree) => ({ 'windows.zip': zipOf(withPrefix('lab\\', tree)) }),
      (tree) => ({ ...tree, '__MACOSX/war.ts': 'x', '._war.ts': 'x', '.history/war.ts': 'x' }),
      (tree) => ({ ...tree, 'node_modules/war/war.ts': 'x', 'war.js': 'x', 'war.d.ts': 'x' }),
    );
    const habits = fc.array(fc.tuple(renaming, saving), { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(habits, fc.array(wrapping, { maxLength: 3 }), async (habit, wraps) => {
        const sent = Object.entries(CLEAN).map(([name, text], i) => [
          habit[i][0](name),
          habit[i][1](text),
        ]);
        const tree = wraps.reduce((inner, wrap) => wrap(inner), Object.fromEntries(sent));
        expect((await found(folderOf(tree))).files).toEqual(CLEAN);
      }),
    );
  });

  test('each assumption is noted', async () => {
    const tree = { 'lab/War.ts': Buffer.from('\uFEFFlet a;', 'utf16le') };
    expect((await found(folderOf(tree))).notes).toEqual([
      'The files were taken from lab/.',
      'War.ts was taken as war.ts.',
      'lab/War.ts was read as UTF-16LE.',
    ]);
  });

  test('a whole handout is accepted', async () => {
    const modules = Array.from({ length: 3000 }, (_, i) => [`node_modules/m/${i}/war.ts`, '']);
    const zip = zipOf({ ...Object.fromEntries(modules), ...CLEAN }, 0);
    expect((await found(fileOf('handout.zip', zip))).files).toEqual(CLEAN);
  });

  test('a single file brings its helpers but not the other parts', async () => {
    const { files } = await found(path.join(folderOf(CLEAN), 'war.ts'));
    expect(Object.keys(files)).toEqual(['war.ts', 'queue.ts']);
  });
});

describe('helpers', () => {
  test('are followed through suffixes, index files and parent folders', async () => {
    const { files } = await found(
      folderOf({
        'src/war.ts': "import './a.js'; import x from '../lib'; require('./c.json');",
        'src/a.ts': "export * from './b.ts';",
        'src/b.ts': "import './a';",
        'src/c.json': '{}',
        'lib/index.ts': 'export {};',
      }),
    );
    expect(Object.keys(files).sort()).toEqual(
      ['../lib/index.ts', 'a.ts', 'b.ts', 'c.json', 'war.ts'].sort(),
    );
  });

  test('are found after an LMS drops their folder', async () => {
    const { files } = await found(
      folderOf({ 'war.ts': "import './lib/queue';", 'queue-1.ts': 'q' }),
    );
    expect(files['lib/queue.ts']).toBe('q');
  });

  test('keep names that only look like copies', async () => {
    const tree = { 'war.ts': "import './a'; import './a-1';", 'a.ts': 'a', 'a-1.ts': 'b' };
    expect((await found(folderOf(tree))).files).toEqual(tree);
  });

  test('may share a name with the part that imports them', async () => {
    const tree = { 'war.ts': "export * from './lib/war';", 'lib/war.ts': 'real' };
    expect((await found(folderOf(tree))).files).toEqual(tree);
  });

  test('imports follow a part that was moved or renamed', async () => {
    const { files } = await found(
      folderOf({
        'src/War.ts': 'w',
        'test/war.test.ts': "import '../src/War'; import './decks';",
        'test/decks.ts': 'd',
      }),
    );
    expect(files).toEqual({
      'war.ts': 'w',
      'war.test.ts': "import './war'; import '../test/decks';",
      '../test/decks.ts': 'd',
    });
  });
});

describe('rival files', () => {
  test.each([
    ['war (1).ts', 'war.ts'],
    ['old/war.ts', 'war.ts'],
    ['war-1.ts', 'war-2.ts'],
  ])('%s and %s are left for a person', async (one, other) => {
    const reason = await refusal(folderOf({ [one]: 'one', [other]: 'other' }));
    expect(reason).toContain(one);
    expect(reason).toContain(other);
  });

  test('so are rival copies of a helper', async () => {
    const tree = { 'war.ts': "import './q';", 'q-1.ts': 'one', 'q-2.ts': 'other' };
    expect(await refusal(folderOf(tree))).toMatch(/q-1.ts and q-2.ts/);
  });

  test('a copy, a blank and the untouched skeleton are no rivals', async () => {
    const skeleton = fs.readFileSync(fromRoot('starter', 'war.ts'));
    const tree = { 'war.ts': skeleton, 'war-1.ts': '', 'a/war.ts': 'w\n', 'b/war.ts': 'w\r\n' };
    expect((await found(folderOf(tree))).files).toEqual({ 'war.ts': 'w\n' });
  });
});

test("another term's skeleton is untouched too, and one with a test added is not", async () => {
  const skeleton = fs.readFileSync(fromRoot('starter', 'war.test.ts'), 'utf8');
  const varied = skeleton.replaceAll('higher', 'lower').replace('toBe(1)', 'toBe(-1)');
  const beside = (other: string) => folderOf({ 'war.test.ts': other, 'a/war.test.ts': 'mine' });
  expect((await found(beside(varied))).files).toEqual({ 'war.test.ts': 'mine' });
  expect(await refusal(beside(`${varied}test('t', () => {});`))).toMatch(/Both/);
});

if (process.platform !== 'linux') console.warn('SKIPPED: only Linux has names that are not UTF-8.');

(process.platform === 'linux' ? test : test.skip)(
  'a name that is not UTF-8 is harmless',
  async () => {
    const folder = folderOf(CLEAN);
    const odd = Buffer.concat([Buffer.from(`${folder}/caf`), Buffer.from([0xe9])]);
    fs.mkdirSync(odd);
    fs.writeFileSync(Buffer.concat([odd, Buffer.from('.txt')]), '');
    expect(await found(folder)).toEqual({ files: CLEAN, notes: [] });
    expect((await found(path.join(folder, 'war.ts'))).files['war.ts']).toBe(CLEAN['war.ts']);
  },
);

describe('what cannot be graded', () => {
  test.each<[string, Tree]>([
    ['no files', {}],
    ['an empty zip', { 'a.zip': zipOf({}) }],
    ['blank files', { 'war.ts': ' \n' }],
  ])('%s is missing', async (_, tree) => {
    expect((await findSubmission(folderOf(tree), PARTS)).status).toBe('missing');
  });

  test('another language is named', async () => {
    expect(await refusal(folderOf({ 'War.java': 'class War {}' }))).toMatch(
      /War\.java.*TypeScript/,
    );
  });

  test('a cut, altered or false zip is damaged', async () => {
    const zip = zipOf(CLEAN, 0);
    const altered = Buffer.from(zip.toString('latin1').replace('class War', 'class Waz'), 'latin1');
    // The altered file's checksum is in the archive, but as another file's.
    const twins = zipOf({ 'war.ts': 'class War', 'other.ts': 'class Waz' }, 0).toString('latin1');
    const disguised = Buffer.from(twins.replace('class War', 'class Waz'), 'latin1');
    for (const bytes of [zip.subarray(0, 200), altered, disguised, 'not a zip', '']) {
      expect(await refusal(fileOf('a.zip', bytes))).toMatch(/a\.zip is damaged/);
    }
  });

  test.each([
    ['over the limit', 'x'.repeat(LIMITS.sourceBytes + 1)],
    ['not plain text', 'PK\x03\x04\0\0'],
    ['not plain text', '{\\rtf1\\ansi'],
  ])('a file that is %s costs only its part', async (fault, content) => {
    const tree = { 'simple-war.ts': 's', 'war.ts': content };
    for (const sent of [folderOf(tree), fileOf('a.zip', zipOf(tree))]) {
      expect(await found(sent)).toEqual({
        files: { 'simple-war.ts': 's' },
        notes: [expect.stringContaining(fault)],
      });
    }
  });

  test('a file under a name of its own is taken if it declares the class', async () => {
    const files = { 'simple-war.ts': 'class SimpleWar', 'war.ts': 'class War', 'war.test.ts': 't' };
    const sent = Object.entries(files).map(([name, text]) => [
      `student02_4102_90200_${name}`,
      text,
    ]);
    expect((await found(folderOf(Object.fromEntries(sent)))).files).toEqual(files);
    expect(await refusal(folderOf({ 'war2.ts': 'class War a', 'war3.ts': 'class War b' }))).toMatch(
      /Both/,
    );
  });

  test('any other file under a name of its own is pointed out, not guessed', async () => {
    const tree = { 'simple-war.ts': 's', 'war_final.ts': 'w' };
    const pointer = [expect.stringMatching(/No work was found in war\.ts.*war_final\.ts/)];
    expect(await found(folderOf(tree))).toEqual({
      files: { 'simple-war.ts': 's' },
      notes: pointer,
    });
    const skeleton = fs.readFileSync(fromRoot('starter', 'war.ts'));
    expect((await found(folderOf({ ...tree, 'war.ts': skeleton }))).notes).toEqual(pointer);
    expect((await found(folderOf({ ...tree, 'war.ts': 'written' }))).notes).toEqual([]);
  });
});

describe('limits', () => {
  test('on depth', async () => {
    const deep = [1, 2, 3, 4].reduce<Tree>((tree) => ({ 'z.zip': zipOf(tree) }), CLEAN);
    expect(await refusal(folderOf(deep))).toMatch(/zips over 3 deep/);
    expect(await refusal(folderOf(withPrefix('a/'.repeat(21), CLEAN)))).toMatch(
      /folders over 20 deep/,
    );
  });

  test('on entries', async () => {
    const many = Array.from({ length: LIMITS.entries + 1 }, (_, i) => [`f${i}`, '']);
    expect(await refusal(fileOf('a.zip', zipOf(Object.fromEntries(many), 0)))).toMatch(
      /over 50000/,
    );
  });

  test('on unpacked size, before anything is unpacked', async () => {
    const filler = Buffer.alloc(200_000);
    const zip = zipOf({ 'a.zip': filler, 'b.zip': filler });
    const header = 'PK\x01\x02';
    for (const at of [zip.indexOf(header), zip.lastIndexOf(header)]) {
      zip.writeUInt32LE(200_000_000, at + 24);
    }
    expect(await refusal(fileOf('bomb.zip', zip))).toMatch(/unpacks to over 300 MB/);
  });

  test('nothing outside is reached through .. or a link', async () => {
    const root = folderOf({ 'secret/war.ts': 'secret', 'work/simple-war.ts': "import './s/war'" });
    fs.appendFileSync(path.join(root, 'work/simple-war.ts'), "; import '../secret/war';");
    fs.symlinkSync(path.join(root, 'secret/war.ts'), path.join(root, 'work/war.ts'));
    fs.symlinkSync(path.join(root, 'secret'), path.join(root, 'work/s'));
    expect(Object.keys((await found(path.join(root, 'work'))).files)).toEqual(['simple-war.ts']);

    const link = { os: 3, attrs: 0o120777 * 2 ** 16 };
    const zip = zipSync({ '../war.ts': Buffer.from('w'), 'war.ts': [Buffer.from('/x'), link] });
    expect(await refusal(fileOf('a.zip', zip))).toMatch(/is a link/);
  });
});

async function found(where: string) {
  const result = await findSubmission(where, PARTS);
  if (result.status !== 'found') throw new Error(result.reason);
  return result.submission;
}

async function refusal(where: string) {
  const result = await findSubmission(where, PARTS);
  if (result.status !== 'unreadable') throw new Error(`The status is ${result.status}.`);
  return result.reason;
}
