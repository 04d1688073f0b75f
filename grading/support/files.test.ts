import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { UsageError } from './errors';
import { writeAtomically } from './files';
import { fileOf, folderOf } from '../dev/testing/trees';

afterEach(() => void jest.restoreAllMocks());

test('makes the folders and leaves nothing else behind', () => {
  const file = path.join(folderOf(), 'a', 'b', 'c.txt');
  writeAtomically(file, 'old');
  writeAtomically(file, 'new');
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
  expect(fs.readdirSync(path.dirname(file))).toEqual(['c.txt']);
});

test('a full disk is named, and the old file survives', () => {
  const file = fileOf('grades.csv', 'old');
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementation((target) => {
    write(target, 'ne');
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  expect(() => writeAtomically(file, 'new')).toThrow(/grades\.csv: the disk is full/);
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
  expect(fs.readdirSync(path.dirname(file))).toEqual(['grades.csv']);
});

test('a path at fault is wrong usage', () => {
  expect(() => writeAtomically(path.join(fileOf('a', ''), 'b'), '')).toThrow(UsageError);
  expect(() => writeAtomically(folderOf(), '')).toThrow(/it is a folder/);
});

test('a rename that is blocked for a while is tried again, but not for ever', () => {
  const file = fileOf('grades.csv', 'old');
  const blocked = () => {
    throw Object.assign(new Error('blocked'), { code: 'EPERM' });
  };
  jest.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const rename = jest.spyOn(fs, 'renameSync');
  rename.mockImplementationOnce(blocked).mockImplementationOnce(blocked);
  writeAtomically(file, 'new');
  rename.mockImplementation(blocked);
  expect(() => writeAtomically(file, 'newer')).toThrow(/close the program that has it open/);
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});
