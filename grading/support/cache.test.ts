import fs from 'node:fs';
import path from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { fileOf, folderOf } from '../dev/testing/trees';
import { cached } from './cache';

test('a result is worked out once for the same inputs', () => {
  const [folder, compute] = [folderOf(), jest.fn(() => [1, 2])];
  expect(['a', 'a', 'b'].map((key) => cached(key, compute, folder))).toEqual(Array(3).fill([1, 2]));
  expect(compute).toHaveBeenCalledTimes(2);
});

test.each([
  [
    'changed',
    (file) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('[1,2]', '[1,3]')),
  ],
  ['cut short', (file) => fs.truncateSync(file, 20)],
  ['overwritten', (file) => fs.writeFileSync(file, Buffer.alloc(99, 255))],
  ['replaced by a folder', (file) => (fs.rmSync(file), fs.mkdirSync(file))],
])('an entry that was %s is rebuilt', (_, damage) => {
  const folder = folderOf();
  cached('a', () => [1, 2], folder);
  const file = path.join(folder, fs.readdirSync(folder)[0]);
  damage(file);
  expect(cached('a', () => [1, 2], folder)).toEqual([1, 2]);
  expect(cached('a', () => 'computed again', folder)).toEqual([1, 2]);
});

test('a folder that cannot be written costs only time', () => {
  expect(cached('a', () => 5, fileOf('in-the-way', ''))).toBe(5);
});
