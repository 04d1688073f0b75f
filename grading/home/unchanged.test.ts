import { expect, test } from '@jest/globals';
import { stillKnown } from './unchanged';

const IDS = ['queue', 'shop', 'other'];
const rubric = {
  parts: IDS.map((id) => ({ id, file: `${id}.ts` })),
  tests: IDS.map((id) => ({ id, part: id })),
  feedback: [],
};
const earlier = Object.fromEntries(IDS.map((id) => [id, { status: 'failed' }]));
const before = { 'queue.ts': '', 'shop.ts': "import './queue';", 'other.ts': '' };

test.each([
  ['queue.ts', ['other']],
  ['shop.ts', ['other']],
  ['other.ts', ['queue', 'shop']],
])('a change to %s leaves the outcomes of %j known', (file, known) => {
  const now = { ...before, [file]: `${before[file]} // changed` };
  expect(Object.keys(stillKnown(rubric, earlier, before, now))).toEqual(known);
});
