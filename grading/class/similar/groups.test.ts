import { expect, test } from '@jest/globals';
import { groupsOf } from './groups';

const pair = (one: number, other: number, ...files: string[]) => ({
  pair: [one, other] as [number, number],
  matches: files.map((file) => ({ file, share: 1 - other / 100 })),
});

test('pairs join into groups by file, with the rarest first', () => {
  const pairs = [
    pair(0, 1, 'common'),
    pair(2, 3, 'common'),
    pair(1, 3, 'common', 'rare'),
    pair(4, 5, 'common'),
  ];
  const groups = groupsOf(pairs);
  expect(
    groups.map(({ file, members }) => `${file} ${members.map(({ workIndex }) => workIndex)}`),
  ).toEqual(['rare 1,3', 'common 4,5', 'common 0,1,2,3']);
  expect(groups[2].members[1].closest).toBe(pairs[0]);
});
