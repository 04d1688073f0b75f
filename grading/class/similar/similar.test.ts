import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { partFilesOf } from '../../assignment/assignment';
import { assignmentIn } from '../../cli/assignment';
import { disguise } from '../../dev/fixtures/similar/disguise';
import { follower } from '../../dev/fixtures/similar/followers';
import { INDEPENDENT } from '../../dev/fixtures/similar/independent';
import { runToy } from '../../dev/testing/toy-class';
import { folderOf, withPrefix } from '../../dev/testing/trees';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { findSimilar, readEarlier, similarCsv, type Work } from './similar';

const ASSIGNMENT = assignmentIn();
const starter = ASSIGNMENT.starterFor(DEFAULT_SETTINGS);
const solution = ASSIGNMENT.solutionFor(DEFAULT_SETTINGS);
const partFiles = partFilesOf(ASSIGNMENT, DEFAULT_SETTINGS);

const beginner = (id: string): Work => ({
  students: [id],
  files: { ...starter, ...INDEPENDENT[id] },
});
const beginners = Object.keys(INDEPENDENT).map(beginner);
const followers = (count: number): Work[] =>
  Array.from({ length: count }, (_, i) => ({ students: [`f${i}`], files: follower(starter, i) }));

function copyOf({ files }: Pick<Work, 'files'>, id: string): Work {
  const parts = partFiles.map((file) => [file, disguise(files[file], id.replace(/\W/g, ''))]);
  return { students: [id], files: { ...files, ...Object.fromEntries(parts) } };
}

const find = (works: Work[], earlier = [], cache = path.join(folderOf(), 'cache.json')) =>
  findSimilar(works, { partFiles, starter, solution, earlier }, cache);
const pairsIn = async (works: Work[], earlier?) =>
  (await find(works, earlier)).map(({ first, second }) => `${first} ${second}`).sort();

describe('gives no pair for', () => {
  test('independent programs, among them many that follow the pseudocode', async () => {
    expect(await pairsIn([...beginners, ...followers(60)])).toEqual([]);
  });

  test('a small class in which all follow the pseudocode', async () => {
    expect(await pairsIn(followers(5))).toEqual([]);
    expect(await pairsIn(beginners.filter(({ students }) => /^pseudo/.test(students[0])))).toEqual(
      [],
    );
  });

  test('the starter, a team, an empty class or code too deep to parse', async () => {
    const twice = (files) => ['a', 'b'].map((id) => ({ students: [id], files }));
    expect(await pairsIn(twice(starter))).toEqual([]);
    expect(await pairsIn([{ ...beginner('war-01'), students: ['a', 'b'] }])).toEqual([]);
    expect(await pairsIn([])).toEqual([]);
    expect(await pairsIn(twice({ 'war.ts': '('.repeat(50_000) }))).toEqual([]);
  });
});

describe('finds a copy with new names, layout, comments and order', () => {
  test('of each program, and pairs it with its source alone', async () => {
    const sources = beginners.filter(({ students }) => students[0] !== 'tests-01');
    const copies = sources.map((source, i) => copyOf(source, `z${i}`));
    expect(await pairsIn([...sources, ...copies])).toEqual(
      sources.map(({ students }, i) => `${students[0]} z${i}`).sort(),
    );
  });

  test.each([2, 5, 60])('in a class of %i', async (size) => {
    const source = beginner('war-02');
    expect(await pairsIn([source, copyOf(source, 'z'), ...followers(size - 2)])).toEqual([
      'war-02 z',
    ]);
  });

  test('with a small edit too, and marks the lines that are alike', async () => {
    const source = beginner('pseudocode-04');
    const edited = source.files['war.ts'].replace('battleCount++', 'battleCount += 1');
    const copy = copyOf({ files: { ...source.files, 'war.ts': edited } }, 'z');
    const [pair, ...others] = await find([source, copy, ...followers(10)]);
    expect([pair.files, others]).toEqual([['war.ts'], []]);
    expect(pair.share).toBeLessThan(1);
    const lines = pair.matches[0].lines![0]['war.ts'];
    expect([7, 5].map((line) => lines.includes(line))).toEqual([true, false]);
  });

  test('of the solution', async () => {
    const pairs = await find([copyOf({ files: solution }, '=z'), ...followers(4)]);
    expect(similarCsv(pairs)).toMatch(
      /^first,second,.*\n'=z,solution,solution,.*,100,worth a look\n$/,
    );
  });

  test.each([0, 30])('in a cluster of ten, beside %i others', async (others) => {
    const cluster = Array.from({ length: 10 }, (_, i) => copyOf(beginner('war-03'), `z${i}`));
    const pairs = await pairsIn([...cluster, ...followers(others)]);
    expect([pairs.length, pairs.every((pair) => /^z\d z\d$/.test(pair))]).toEqual([45, true]);
  });

  test('in a cluster of ten, of code that is too plain to tell in a pair', async () => {
    const files = { ...starter, 'war.ts': follower(starter, 1001)['war.ts'] };
    const cluster = Array.from({ length: 10 }, (_, i) => copyOf({ files }, `z${i}`));
    const others = followers(150).map((work) => ({
      ...work,
      files: { 'war.ts': work.files['war.ts'] },
    }));
    expect(await pairsIn([...cluster.slice(0, 2), ...others])).toEqual([]);
    expect(await pairsIn([...cluster, ...others])).toHaveLength(45);
  });

  test('in a cluster of 40, with one pair for each', async () => {
    const cluster = Array.from({ length: 40 }, (_, i) => ({
      ...beginner('war-03'),
      students: [`z${i}`],
    }));
    expect(await pairsIn(cluster)).toEqual(
      cluster
        .slice(1)
        .map(({ students }) => `z0 ${students}`)
        .sort(),
    );
  });
});

test('a rerun leaves the cache alone, unless it is damaged or a file has changed', async () => {
  const works = [beginner('war-01'), copyOf(beginner('war-01'), 'z')];
  const cache = path.join(folderOf(), 'cache.json');
  const first = await find(works, [], cache);
  const { ino } = fs.statSync(cache);
  expect(await find(works.toReversed(), [], cache)).toEqual(first);
  expect(fs.statSync(cache).ino).toBe(ino);
  fs.writeFileSync(cache, fs.readFileSync(cache, 'utf8').replace('[0,1]', '[0,9]'));
  expect(await find(works, [], cache)).toEqual(first);
  expect(await find([works[0], { ...beginner('war-02'), students: ['z'] }], [], cache)).toEqual([]);
});

describe('earlier terms', () => {
  test('are paired with this class, and not with each other', async () => {
    const sent = (id: string) => ({ 'war.ts': beginner(id).files['war.ts'] });
    const folder = folderOf({
      ...withPrefix('fall/student01/', sent('war-01')),
      ...withPrefix('fall/student02/', sent('war-02')),
      ...withPrefix('fall/student03/', sent('war-02')),
    });
    const earlier = await readEarlier([path.join(folder, 'fall')], partFiles);
    const copy = copyOf(beginner('war-01'), 'z');
    expect(await pairsIn([copy], earlier)).toEqual(['z fall/student01']);
  });

  test('are read from an output folder', async () => {
    const { out } = await runToy(
      folderOf({ 'student01/lab.ts': 'alpha', 'student02/lab.ts': 'beta' }),
    );
    expect(await readEarlier([out], ['lab.ts'])).toEqual([
      { name: `${path.basename(out)}/student01`, files: { 'lab.ts': 'alpha' } },
      { name: `${path.basename(out)}/student02`, files: { 'lab.ts': 'beta' } },
    ]);
  });

  test('are read from the report of a version 1 folder without kept/', async () => {
    const panel = '<summary>lab.ts</summary><pre class="code"><mark>a &#60; b\n</mark></pre>';
    const details = JSON.stringify([['student01', gzipSync(panel).toString('base64')]]);
    const folder = folderOf({
      'fall/state.json': '{"formatVersion":1,"runs":1,"students":[]}',
      'fall/report.html': `<script type="application/json" id="details">${details}</script>`,
    });
    expect(await readEarlier([path.join(folder, 'fall')], ['lab.ts'])).toEqual([
      { name: 'fall/student01', files: { 'lab.ts': 'a < b\n' } },
    ]);
  });

  test('are refused where there is nothing to compare with', async () => {
    await expect(readEarlier(['no-such-folder'], partFiles)).rejects.toThrow(
      /--compare.*nothing at/,
    );
    const other = folderOf({ 'a/notes.txt': '', 'b/notes.txt': '' });
    await expect(readEarlier([other], partFiles)).rejects.toThrow(/--compare/);
  });
});
