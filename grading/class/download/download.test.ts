import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf, type Tree, withPrefix, zipOf } from '../../dev/testing/trees';

const GRADESCOPE = `---
submission_11:
  :submitters:
  - :name: student01
    :sid: '001'
    :email: student01@example.edu
  - :name: student02
    :sid:
    :email: student02@example.edu
  :created_at: 2026-10-01 12:00:00.000000000 -07:00
  :results:
    output: 'one

'
  :history:
  - :id: 10
    :submitters:
    - :name: student09
...
submission_12:
  :results:
    score: 1
  :submitters:
  - :name: student03
    :sid: 003
    :email: student03@example.edu
`;

const LAYOUTS: [string, Tree, Record<string, string>][] = [
  [
    'folders and zips',
    {
      'student01/lab.ts': 'alpha',
      'student02.zip': zipOf({ 'my work/lab.ts': 'beta' }),
      'student03/node_modules/x/lab.ts': 'alpha',
      'student04.zip': 'cut short',
      'student05.rar': 'Rar!',
      '__MACOSX/student01/._lab.ts': '',
      'README.md': '',
    },
    {
      student01: '60',
      student02: '30.5',
      student03: 'missing',
      student04: 'unreadable',
      student05: 'unreadable',
    },
  ],
  [
    'Canvas',
    {
      'student01_LATE_4101_90210_lab-1.ts': "alpha; import './helper'",
      'student01_late_4101_90377_helper-1.ts': '',
      'team_2_4102_90211_2026_work.zip': zipOf({ 'lab.ts': 'beta' }),
      'étudiant03_4103_link.html': '',
      'LATE_anon_a1B2c_90212_lab.ts': 'gamma',
    },
    { 4101: '60', 4102: '30.5', 4103: 'unreadable', a1B2c: '9.5' },
  ],
  [
    'Moodle folders',
    {
      'student 01_71_assignsubmission_file/lab.ts': 'alpha',
      'student 01_71_assignsubmission_onlinetext/onlinetext.html': '',
      'student 01_72_assignsubmission_file_/lab.ts': 'beta',
    },
    { 71: '60', 72: '30.5' },
  ],
  [
    'Moodle files',
    {
      'student01_71_assignsubmission_file_lab.ts': 'alpha',
      'Participant_72_assignsubmission_file_1_2_a.zip': zipOf({ 'lab.ts': 'beta' }),
    },
    { 71: '60', 72: '30.5' },
  ],
  [
    'Gradescope',
    withPrefix('assignment_5_export/', {
      'submission_metadata.yml': GRADESCOPE,
      'submission_11/lab.ts': 'alpha',
      'submission_12/lab.ts': 'beta',
    }),
    { '001': '60', 'student02@example.edu': '60', '003': '30.5' },
  ],
  [
    'Blackboard',
    {
      'Lab_1_s_01_attempt_2026-10-01-09-00-00.txt': 'Name: student01 (s_01)\r\nAssignment: Lab_1',
      'Lab_1_s_01_attempt_2026-10-01-09-00-00_lab.ts': 'gamma',
      'Lab_1_s_01_attempt_2026-10-02-08-00-00_Lab.ts': 'alpha',
      'Lab_1_t_02_Versuch_2026-10-01-09-00-00_1_2_work.zip': zipOf({ 'lab.ts': 'beta' }),
      'Lab_1_u03_ATTEMPT_2026-10-01-09-00-00.txt': 'Name: student03 (u03)',
    },
    { s_01: '60', t_02: '30.5', u03: 'missing' },
  ],
  [
    'Brightspace',
    {
      '71-5 - student01 - Oct 9, 2026 1159 AM/lab.ts': 'gamma',
      '71-5 - student01 - Oct 9, 2026 1205 PM/lab.ts': 'alpha',
      '71-5 - student01 - Sep 30, 2026 919 PM/lab.ts': 'beta',
      '72-5 - student - 02 - Oct 1, 2026 9_19 PM - a - b.zip': zipOf({ 'lab.ts': 'beta' }),
      'index.html': '',
    },
    { 71: '60', 72: '30.5' },
  ],
  [
    'a Canvas quiz',
    {
      'one_student5011_question_301_9001_lab.ts': 'alpha',
      'two_student5012_QUESTION_301_9002_lab.ts': 'beta',
    },
    { 5011: '60', 5012: '30.5' },
  ],
  [
    'markers in another case',
    {
      'student01_71_AssignSubmission_File/lab.ts': 'alpha',
      'student02_72_ASSIGNSUBMISSION_FILE_lab.ts': 'beta',
    },
    { 71: '60', 72: '30.5' },
  ],
];

test.each(LAYOUTS)('%s, as a folder and as a zip that wraps one', async (_, tree, scores) => {
  expect((await runToy(folderOf(tree))).scores).toEqual(scores);
  expect((await runToy(fileOf('class.zip', zipOf(withPrefix('week 3\\', tree))))).scores).toEqual(
    scores,
  );
});

test.each(LAYOUTS.slice(0, 2))(
  '%s, as a zip and as a folder that holds it',
  async (_, tree, scores) => {
    expect((await runToy(fileOf('class.zip', zipOf(tree)))).scores).toEqual(scores);
    expect((await runToy(folderOf({ 'class.zip': zipOf(tree) }))).scores).toEqual(scores);
  },
);

test('lateness is passed on where the download has it', async () => {
  const late = async (tree: Tree) => (await runToy(folderOf(tree))).rows.map((row) => row.late);
  expect(await late(LAYOUTS[1][1])).toEqual(['yes', 'no', 'no', 'yes']);
  expect(await late(LAYOUTS[2][1])).toEqual(['', '']);
});

test('names that only look like Canvas’s are not merged', async () => {
  const zip = zipOf({ 'lab.ts': 'alpha' });
  const { rows } = await runToy(folderOf({ 'a_2026_10_lab.zip': zip, 'b_2026_10_lab.zip': zip }));
  expect(rows.map((row) => row.score)).toEqual(['60', '60']);
});

test('Gradescope students who share a placeholder id keep their own rows', async () => {
  const metadata = GRADESCOPE.replace("'001'", 'none').replace(':sid: 003', ':sid: none');
  const tree = { ...LAYOUTS[4][1], 'assignment_5_export/submission_metadata.yml': metadata };
  expect((await runToy(folderOf(tree))).scores).toEqual({
    'student01@example.edu': '60',
    'student02@example.edu': '60',
    'student03@example.edu': '30.5',
  });
});

test('a class of one is not taken for a wrapper', async () => {
  for (const tree of [{ 'student01/src/lab.ts': 'alpha' }, { 'student01/a/lab.ts': 'alpha' }]) {
    expect((await runToy(folderOf(tree as Tree))).scores).toEqual({ student01: '60' });
  }
});

test('damage to one student in the class’s zip, or a path that climbs out, stays theirs', async () => {
  const zip = zipOf({ 'a/lab.ts': 'alpha', 'b/lab.ts': 'beta', 'c/../a/lab.ts': 'gamma' }, 0);
  zip.write('B', zip.indexOf('beta'));
  const { scores } = await runToy(fileOf('class.zip', zip));
  expect(scores).toEqual({ a: '60', b: 'unreadable', c: 'missing' });
});

test('a link to a classmate is not followed', async () => {
  const input = folderOf({ 'a/lab.ts': 'alpha' });
  fs.symlinkSync(path.join(input, 'a'), path.join(input, 'b'), 'junction');
  expect((await runToy(input)).scores).toEqual({ a: '60', b: 'unreadable' });
});

test('a stray file is reported, and an output folder inside the input is no student', async () => {
  const input = folderOf({ 'a/lab.ts': 'alpha', 'b.txt': 'beta' });
  const out = path.join(input, 'out');
  await runToy(input, { out });
  const { scores, summary } = await runToy(input, { out });
  expect(scores).toEqual({ a: '60' });
  expect(summary).toContain('b.txt does not look like a submission');
});

test.each([
  [/There is nothing at/, () => path.join(folderOf(), 'absent')],
  [
    /each file would count as a student/,
    () => folderOf({ 'a+lab.ts': '', 'a+lab.test.ts': '', 'b+lab.ts': '' }),
  ],
  [/holds no submissions/, () => folderOf()],
  [/one student's work/, () => folderOf({ 'lab.ts': 'alpha', 'adt/stack.ts': '' })],
  [/Cannot open .* as a folder or a zip/, () => fileOf('class.zip', 'cut short')],
  [/Export the submissions again/, () => folderOf({ 'submission_metadata.yml': 'a: [' })],
])('wrong input: %s', async (message, make) => {
  await expect(runToy(make())).rejects.toThrow(message);
});
