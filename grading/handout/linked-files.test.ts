import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folderOf } from '../dev/testing/trees';
import { realPathOf } from '../support/paths';
import { LinkedFiles } from './linked-files';

const PICTURE = Buffer.from([137, 80, 0, 255]);
const folder = realPathOf(
  folderOf({
    'starter/given.ts': '',
    'solution/lab.ts': '',
    'tests/lab.test.ts': '',
    'tests/secret/lab.test.ts': '',
    'notes/rules.md': '![A frame](<../art/a frame.png>)',
    'art/a frame.png': PICTURE,
    'more/rules.md': 'Other rules.',
  }),
);

function follow(text: string) {
  const links = new LinkedFiles(folder, ['given.ts', 'tests/lab.test.ts']);
  const followed = links.follow(text, path.join(folder, 'starter', 'README.md'));
  return { text: followed, added: links.added, broken: links.broken };
}

test('linked files come along, with the files that they link to', () => {
  const { text, added } = follow(
    '[a](../notes/rules.md#top) <img src="../art/a%20frame.png">\n[b]: ../more/rules.md',
  );
  expect(text).toBe(
    '[a](files/rules.md#top) <img src="files/a%20frame.png">\n[b]: files/2-rules.md',
  );
  expect(added['files/a frame.png']).toEqual(PICTURE);
  expect(`${added['files/rules.md']}`).toBe('![A frame](<a%20frame.png>)');
});

test("a link to a visible test leads to the handout's copy", () => {
  expect(follow('[a](../tests/lab.test.ts)').text).toBe('[a](tests/lab.test.ts)');
});

test('other links, and code that looks like one, stay as they are', () => {
  const text =
    '[a](given.ts) [b](tests/) [c](https://a.example) [d](#top) `f[0](x)`\n```\ng[1](y)\n```';
  expect(follow(text)).toEqual({ text, added: {}, broken: [] });
});

test('a link that leads nowhere is reported', () => {
  expect(follow('[a](gone.png)').broken).toEqual([expect.stringMatching(/gone.png, which is not/)]);
});

test.each(['../solution/lab.ts', '../tests/secret/lab.test.ts', '..'])(
  '%s is refused',
  (target) => {
    expect(() => follow(`[a](${target})`)).toThrow(/students must not get/);
  },
);
