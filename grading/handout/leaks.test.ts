import { expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';
import { ASSIGNMENT } from '../../tests/assignment';
import { source } from '../dev/testing/slips';
import { DEFAULT_SETTINGS } from '../results/settings';
import { treeOf } from '../support/tree';
import { findLeaks, secretsOf } from './leaks';

const OWN_SOLUTION = source('grading/dev/fixtures/beginners/given/correct-02/war.ts');
const assignment = { ...ASSIGNMENT, solutionFor: () => ({ 'war.ts': OWN_SOLUTION }) };
const settings = { ...DEFAULT_SETTINGS, seed: 123456789, dropTests: ['relabelling'] };
const solution = source('solution/war.ts');
const FROM_SOLUTION = 'holds code from solution/war.ts';

const FILES = [
  ['notes.md', solution, FROM_SOLUTION],
  ['renamed.ts', solution.replaceAll('pile', 'hand').replaceAll('spoils', 'pot'), FROM_SOLUTION],
  [
    'compiled.js',
    transformSync(solution, { loader: 'ts', minifyWhitespace: true }).code,
    FROM_SOLUTION,
  ],
  ['encoded.txt', Buffer.from(solution).toString('base64'), FROM_SOLUTION],
  [
    'commented.ts',
    source('solution/simple-war.ts').replace(/^/gm, '// '),
    'holds code from solution/simple-war.ts',
  ],
  [
    'data.json',
    JSON.stringify({ code: source('tests/secret/war/model.ts') }),
    'holds code from tests/secret/war/model.ts',
  ],
  ['this-term.ts', OWN_SOLUTION, "holds code from this term's solution/war.ts"],
  ['war.js.map', '{}', 'holds a source map'],
  ['old.tgz', '', 'is an archive, which cannot be scanned'],
  ['more.ts', "const id = 'extreme-values';", 'names the hidden test extreme-values'],
  ['dropped.json', '["relabelling"]', 'names the hidden test relabelling'],
  ['seed.ts', 'const n = 123_456_789;', 'holds the grading seed'],
  ['tests/secret/empty.ts', '', 'is in a secret folder'],
];
const clean = { 'war.ts': source('starter/war.ts'), 'README.md': source('starter/README.md') };
const tree = treeOf({ ...clean, ...Object.fromEntries(FILES) });
const leaks = findLeaks(tree, secretsOf(assignment, settings));
const leaksOf = (name: string) => leaks.filter((leak) => leak.startsWith(`${name} `));

test.each(FILES)('%s is a leak, for its own reason', (name, _, reason) => {
  expect(leaksOf(name)).toEqual([`${name} ${reason}.`]);
});

test('the starter is not', () => expect(Object.keys(clean).flatMap(leaksOf)).toEqual([]));
