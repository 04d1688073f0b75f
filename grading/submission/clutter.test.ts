import { expect, test } from '@jest/globals';
import { fileOf, folderOf, withPrefix, zipOf } from '../dev/testing/trees';
import { HANDED_OUT } from './clutter';
import { findSubmission } from './find-submission';

const PARTS = ['lab.ts', 'lab.test.ts'];
const WORK = { 'lab.ts': '// New.', 'lab.test.ts': '// Mine.' };
const HANDOUT = {
  'package.json': '{}',
  'tests/lab.test.ts': `// Visible.\n${HANDED_OUT}\n`,
  'grader/grading/lab.ts': '// The grader.',
};
const OLD_ZIP = { 'submission.zip': zipOf({ 'lab.ts': '// Old.', 'lab.test.ts': '// Older.' }) };

const found = async (path: string) => (await findSubmission(path, PARTS)).submission;

test("a whole project gives the student's own files, as a folder or a zip", async () => {
  const project = { ...WORK, ...HANDOUT, ...OLD_ZIP };
  expect(await found(folderOf(project))).toEqual({ files: WORK, notes: [] });
  expect((await found(fileOf('a.zip', zipOf(withPrefix('lab/', project))))).files).toEqual(WORK);
});

test("a visible test never stands in for the student's own, though theirs may be in tests/", async () => {
  expect((await found(folderOf({ 'lab.ts': '// New.', ...HANDOUT }))).files).toEqual({
    'lab.ts': '// New.',
  });
  const moved = folderOf({ 'lab.ts': '// New.', 'tests/lab.test.ts': '// Mine.' });
  expect((await found(moved)).files).toEqual(WORK);
});

test('outside a project the zip gives what is not beside it, and the choice is noted', async () => {
  const { files, notes } = await found(folderOf({ 'lab.ts': '// New.', ...OLD_ZIP }));
  expect(files).toEqual({ 'lab.ts': '// New.', 'lab.test.ts': '// Older.' });
  expect(notes).toContain('lab.ts was graded, and not the different copy of it in submission.zip.');
});
