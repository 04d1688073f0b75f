import { expect, test } from '@jest/globals';
import { transformSync } from 'esbuild';
import { ASSIGNMENT } from '../../tests/assignment';
import { rubricOf } from '../run/assignment';
import { DEFAULT_SETTINGS } from '../results/settings';
import { source } from '../dev/testing/slips';
import { treeOf } from '../support/tree';
import { assignmentText } from './assignment-text';
import { findLeaks, secretsOf } from './leaks';

const secrets = secretsOf(rubricOf(ASSIGNMENT, DEFAULT_SETTINGS), 123456789);
const solution = source('solution/war.ts');

test.each([
  ['notes.md', solution],
  ['renamed.ts', solution.replaceAll('pile', 'hand').replaceAll('spoils', 'pot')],
  ['compiled.js', transformSync(solution, { loader: 'ts', minifyWhitespace: true }).code],
  ['commented.ts', source('solution/simple-war.ts').replace(/^/gm, '// ')],
  ['data.json', JSON.stringify({ code: source('tests/secret/war/model.ts') })],
  ['encoded.txt', Buffer.from(solution).toString('base64')],
  ['war.js.map', '{}'],
  ['more.ts', source('tests/secret/war/hidden.ts').slice(0, 900)],
  ['seed.ts', 'const n = 123_456_789;'],
  ['tests/secret/empty.ts', ''],
])('%s is a leak', (name, text) => {
  expect(findLeaks(treeOf({ [name]: text }), secrets)[0]).toMatch(name);
});

test('a dropped part leaves the text', () => {
  const text = assignmentText(
    source('starter/README.md'),
    rubricOf(ASSIGNMENT, { ...DEFAULT_SETTINGS, dropParts: ['own-tests'] }),
  );
  expect(text).toContain('## Part 2');
  expect(text).not.toMatch(/Part 3|T1/);
});
