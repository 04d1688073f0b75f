import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf, type Tree, withPrefix, zipOf } from '../../dev/testing/trees';

const ROSTER = `id,name,email
student01,Student One,student01@example.edu
student02,Student Two,student02@example.edu
`;
const NUMBERED = ROSTER.replace('id,', 'id,login,').replace(/^student0(\d)/gm, '$1,$&');
const handIn = (code: string) => zipOf({ 'lab.ts': code });

function run(tree: Tree, roster?: string, options = {}) {
  const download = fileOf('download.zip', zipOf(tree));
  return runToy(download, { roster: roster && fileOf('roster.csv', roster), ...options });
}

describe('an id or email address that is a whole word of a name', () => {
  // A layout with versions gives the path of the older and then of the newer.
  test.each([
    ['Lab/One, Student(ID)/Submission attachment(s)/lab.ts'],
    ['One_Student_ID_4711/lab.ts'],
    ['hw3-ID/lab.ts'],
    ['lab_ID.ts'],
    ['ID - lab.ts'],
    ['Submitted files/ID/Lab/Version 9/lab.ts', 'Submitted files/ID/Lab/Version 10/lab 1.ts'],
    ['Student (ID)/Revision 1 - On time/lab.ts', 'Student (ID)/Revision 2 - Late/lab.ts'],
    ['ID/9/lab.ts', 'ID/10/lab.ts'],
    ['ID/2026-09-30T2359/lab.ts', 'ID/2026-10-01T0900/lab.ts'],
    ['ID/handin_9.zip', 'ID/handin_10.zip'],
    ['ID.zip', 'ID (1).zip'],
    ['ID-9/lab.ts', 'ID-10/lab.ts'],
    ['ID_lab_v9.ts', 'ID_lab_v10.ts'],
    ['ID@example.edu_9_handin.zip', 'ID@example.edu_10_handin.zip'],
    ['ID_1_7001_lab.ts', 'ID_2_7002_lab.ts'],
    ['HW3/ID@example.edu_1_q_1_2_7001_lab.ts', 'HW3/ID@example.edu_1_q_2_1_7002_lab.ts'],
  ])('matches in %s, and the newest version counts', async (...paths) => {
    const sent = (id: string, ...codes: string[]): Tree =>
      Object.fromEntries(
        codes.slice(-paths.length).map((code, i) => {
          const name = paths[i].replace('ID', id);
          return [name, name.endsWith('.zip') ? handIn(code) : code];
        }),
      );
    const one = sent('student01', 'gamma', 'alpha');
    for (const roster of [ROSTER, NUMBERED]) {
      const { rows, concerns, out } = await run({ ...one, ...sent('student02', 'beta') }, roster);
      expect([rows.map(({ score }) => score), concerns]).toEqual([['60', '30.5'], []]);
      expect(fs.existsSync(path.join(out, 'feedback.zip'))).toBe(false);
    }
    expect((await run(one, ROSTER)).rows.map(({ score }) => score)).toEqual(['60', '']);
  });

  test.each([
    ['student011_lab', 'id\nstudent01'],
    ['xstudent01', 'id\nstudent01'],
    ['student01_student02', 'id\nstudent01\nstudent02'],
    ['student01@other.edu_1', 'email\nstudent01@example.edu'],
    ['two.one@example.edu_1', 'email,name\none@example.edu,Student One'],
    ['two-one', 'login\none'],
    ['Three, Pupil(s0009)', 'login,name\nthree,Student Three'],
    ['student09_1_handin', 'id\n1'],
    ['student09_2026', 'id,name\n2026,Student One'],
    ['group 101', 'id\n101'],
  ])('is not found by chance in %s', async (name, roster) => {
    const { read, scores, concerns } = await run({ [`${name}/lab.ts`]: 'alpha' }, roster);
    expect(read('gradebook.csv')).not.toContain('60');
    expect(Object.values(scores)).toContain('60');
    expect(concerns.join()).toMatch(/(identity|stranger) \S/);
  });

  test.each([
    ['One, Student(7)', 'id,name\n7,Student One\n8,Student Two'],
    ['hw_20260001_final', 'id,name\n20260001,Student One\n20260002,Student Two'],
    ['lab-two-one', 'login\ntwo-one\none'],
    ['One, Student(s_one)', 'login,name\ns_one,Student One\none,Pupil One'],
    ['Work of S0001', 'id,Kennung\n1,s0001\n2,s0002'],
  ])('is the first student’s in %s', async (name, roster) => {
    const { read } = await run({ [`${name}/lab.ts`]: 'alpha' }, roster);
    expect(read('gradebook.csv')).toMatch(/^.*\n.*,60\n.*,\n$/);
  });

  test('does not make a student of the folder that wraps the class', async () => {
    const roster = 'id,name\n1,Student One\n2,Student Two';
    const whole = await run({ 'Lab 1/1/lab.ts': 'alpha', 'Lab 1/2/lab.ts': 'beta' }, roster);
    expect(whole.scores).toEqual({ 1: '60', 2: '30.5' });
    const late = { 'Lab 1/Two(2)/Sent/lab.ts': 'beta', 'Lab 1/Two(2)/Feedback/a.txt': '' };
    expect((await run(late, roster)).scores).toEqual({ 1: 'missing', 2: '30.5' });
  });

  test('finds kept work when the roster comes later', async () => {
    const { out } = await run({
      'One(student01)/lab.ts': 'alpha',
      'Two(student02)/lab.ts': 'beta',
    });
    const { scores } = await runToy([], { out, roster: fileOf('r.csv', ROSTER) });
    expect(scores).toEqual({ student01: '60', student02: '30.5' });
  });

  test('leaves a student missing whose folder has only the system’s blank files', async () => {
    const tree = { 'One(student01)/lab.ts': 'alpha', 'Two(student02)/comments.txt': '' };
    expect((await run(tree, ROSTER)).scores).toEqual({ student01: '60', student02: 'missing' });
  });

  test('gives loose files their own names back, so that imports work', async () => {
    const { scores } = await run(
      {
        'student01_hw3_lab.ts': "alpha; import './my_helper'",
        'student01_hw3_my_helper.ts': 'gamma',
        'student02_1_7001_lab.ts': "beta; import './helper'",
        'student02_1_7002_helper.ts': 'gamma',
      },
      ROSTER,
    );
    expect(scores).toEqual({ student01: '69.5', student02: '40' });
  });
});

describe('without a roster', () => {
  test.each([
    ['ID@example.edu_N_handin.zip', '@example.edu'],
    ['ID@example.edu_1_q_1_N_700N_lab.ts', '@example.edu'],
    ['ID_vN.zip', ''],
    ['Submitted files/ID/Lab/Version N/lab.ts', ''],
  ])('the versions in %s are one student’s', async (layout, domain) => {
    const sent = (id: string, version: string, code: string) => ({
      [layout.replace('ID', id).replaceAll('N', version)]: /zip$/.test(layout)
        ? handIn(code)
        : code,
    });
    const first = {
      ...sent('a', '1', 'gamma'),
      ...sent('a', '2', 'alpha'),
      ...sent('b', '4', 'beta'),
    };
    const { scores, concerns } = await run(first);
    expect([scores, concerns]).toEqual([{ [`a${domain}`]: '60', [`b${domain}`]: '30.5' }, []]);
  });

  test.each(['_N_handin.zip', '_N_700N_lab.ts'])(
    'the numbers in %s are not guessed at',
    async (end) => {
      const names = [
        `a${end.replaceAll('N', '1')}`,
        `a${end.replaceAll('N', '2')}`,
        `b${end.replaceAll('N', '1')}`,
      ];
      const tree = Object.fromEntries(names.map((name) => [name, handIn('alpha')]));
      await expect(run(tree)).rejects.toThrow(/Give a --roster/);
    },
  );

  test('numbered students stay apart', async () => {
    const names = ['a_1', 'a_2', 'b_1', 'b_2'];
    const tree = Object.fromEntries(names.map((name) => [`${name}/lab.ts`, 'alpha']));
    expect(Object.keys((await run(tree)).scores)).toEqual(names);
  });
});

describe('versions', () => {
  test.each<[string, Tree, string, string[]]>([
    [
      'another assignment’s do not count',
      { 'Lab/v1/lab.ts': 'alpha', 'Quiz/v1/a.ts': '', 'Quiz/v2/a.ts': '' },
      '60',
      [],
    ],
    [
      'a newer one counts even if it is worse',
      { 'v1/lab.ts': 'alpha', 'v2/lab.ts': 'beta' },
      '30.5',
      [],
    ],
    [
      'a newer one that cannot be read is listed',
      { 'v1/lab.ts': 'alpha', 'v2/lab.docx': 'x' },
      '60',
      ['files a'],
    ],
    [
      'a file beside them is a rival',
      { 'lab.ts': 'gamma', 'v1/lab.ts': 'alpha', 'v2/lab.ts': 'beta' },
      'unreadable',
      ['unreadable a'],
    ],
    [
      'numbered labs are rivals',
      { 'Lab 1/lab.ts': 'alpha', 'Lab 2/lab.ts': 'beta' },
      'unreadable',
      ['unreadable a'],
    ],
    [
      'dates that do not sort are rivals',
      { '30-09-2026/lab.ts': 'alpha', '01-10-2026/lab.ts': 'beta' },
      'unreadable',
      ['unreadable a'],
    ],
    [
      'numbered data is no version',
      { 'lab.ts': "import './1/x'", '1/x.ts': 'alpha', '2/x.ts': 'beta' },
      '60',
      [],
    ],
  ])('%s', async (_, tree, score, expected) => {
    const { scores, concerns } = await run({ ...withPrefix('a/', tree), 'b/lab.ts': 'beta' });
    expect([scores.a, concerns]).toEqual([score, expected]);
  });

  test('a later download’s work counts, and naming the first again undoes nothing', async () => {
    const first = folderOf({ 'student01/v1/lab.ts': 'gamma', 'student01/v2/lab.ts': 'beta' });
    const { out } = await runToy(first, { roster: fileOf('r.csv', ROSTER) });
    await run({ 'student01/v3/lab.ts': 'alpha' }, undefined, { out });
    expect((await runToy(first, { out })).scores.student01).toBe('60');
  });
});

test('a compression method that cannot be unpacked is named', async () => {
  const asDeflate64 = (zip: Buffer): Buffer => {
    zip.writeUInt16LE(9, zip.indexOf('PK\x01\x02') + 10);
    return zip;
  };
  const student = await run({ 'a.zip': asDeflate64(handIn('alpha')), 'b/lab.ts': 'beta' });
  expect(student.summary).toContain('a.zip is compressed with Deflate64');
  const whole = await runToy(fileOf('class.zip', asDeflate64(zipOf({ 'a/lab.ts': 'alpha' }))));
  expect(whole.summary).toMatch(/compressed with Deflate64 in the class's zip.*name the folder/);
});

test.each([
  'student01,Student One,student01@example.edu\nstudent02,Student Two,student02@example.edu',
  'Student,One,student01@example.edu\nStudent,Two,student02@example.edu',
  '101;Student;One\n102;Student;Two',
  'sone,Student One\nstwo,Student Two',
  'One,Student,s0001\nvan Two,Student,s0002',
  'sone\nstwo',
  'student01,Student One',
])('a roster with no header row is told so: %j', async (roster) => {
  await expect(run({ 'sone/lab.ts': 'alpha', 'stwo/lab.ts': 'beta' }, roster)).rejects.toThrow(
    /roster.csv has no header row/,
  );
});

test.each([
  'handle\nsone\nstwo',
  'Kennung,Last Name,First Name\nsone,One,Student\nstwo,Two,Student',
  'Kennung,Quiz 1,Quiz 2\nsone,1,2\nstwo,3,4',
])('a header that is not known is still a header: %j', async (roster) => {
  const { scores } = await run({ 'sone/lab.ts': 'alpha', 'stwo/lab.ts': 'beta' }, roster);
  expect(scores).toEqual({ sone: '60', stwo: '30.5' });
});
