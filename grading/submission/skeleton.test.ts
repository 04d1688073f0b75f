import { expect, test } from '@jest/globals';
import { folderOf } from '../dev/testing/trees';
import { isSkeleton, useSkeletonsOf } from './skeleton';

test('a skeleton from another term is still a skeleton', () => {
  useSkeletonsOf(folderOf({ 'starter/a.ts': 'todo(3);', 'solution/a.ts': 'done(3);' }));
  expect(['todo(4); // W6', 'done(4);'].map((text) => isSkeleton('a.ts', text))).toEqual([
    true,
    false,
  ]);
});

test('where the task is to correct a number, a corrected number is work', () => {
  useSkeletonsOf(folderOf({ 'starter/a.ts': 'round(3);', 'solution/a.ts': 'round(4);' }));
  expect(['round(3);', 'round(4);'].map((text) => isSkeleton('a.ts', text))).toEqual([true, false]);
});
