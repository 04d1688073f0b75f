import { describe, expect, test } from '@jest/globals';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

const rosterOf = (csv: string) => fileOf('r.csv', csv);
const brightspace = (id: number, code: string, day = 1) => ({
  [`${id}-5 - Student One - Oct ${day}, 2026 919 PM/lab.ts`]: code,
});
const BRIGHTSPACE =
  'OrgDefinedId,Username,Last Name,First Name,Lab Points Grade,End-of-Line Indicator\n#5,#a,One,Student,,#\n';

test.each(['Full name', 'Sortable'])('a second name, under "%s", is no group', async (header) => {
  const roster = rosterOf(
    `id,First name,Last name,${header}\n1,Student,One,Student One\n2,Student,One,Student One\n`,
  );
  const download = folderOf({ 'Student One_1_assignsubmission_file/lab.ts': 'alpha' });
  expect((await runToy(download, { roster })).scores).toEqual({ 1: '60', 2: 'missing' });
});

describe('a namesake in another Brightspace download', () => {
  const roster = rosterOf(BRIGHTSPACE);
  const [first, late] = [brightspace(71, 'alpha'), brightspace(99, 'beta', 2)].map((tree) =>
    folderOf(tree),
  );

  test('replaces nothing in a later run', async () => {
    const { out } = await runToy(first, { roster });
    const { scores, summary } = await runToy(late, { out });
    expect(scores).toEqual({ 5: '60', '99 - Student One': '30.5' });
    expect(summary).toContain('Several students are called Student One');
    expect((await runToy(first, { out })).scores[5]).toBe('60');
    const again = folderOf(brightspace(71, 'gamma', 3));
    expect((await runToy(again, { out })).scores[5]).toBe('9.5');
  });

  test('is left to a person in the same run, and stays so', async () => {
    const { out, scores } = await runToy([first, late], { roster });
    expect(scores[5]).toBe('missing');
    expect((await runToy(late, { out })).scores[5]).toBe('missing');
  });
});

describe('an unlisted id that is somebody’s in another column', () => {
  const roster = rosterOf('id,sid,name\n101,901,student01\n102,902,student02\n');

  test.each([
    [{ 'student01_101_1_lab.ts': 'alpha' }, { 'student03_901_9_lab.ts': 'beta' }],
    [{ '101/lab.ts': 'alpha' }, { '901/lab.ts': 'beta' }],
  ])('is a stranger’s: %j', async (...trees) => {
    const [first, late] = trees.slice(0, 2).map((tree) => folderOf(tree));
    const expected = { 101: '60', 102: 'missing', 901: '30.5' };
    expect((await runToy([first, late], { roster })).scores).toEqual(expected);
    const { out } = await runToy(first, { roster });
    expect((await runToy(late, { out })).scores).toEqual(expected);
    expect((await runToy([], { out })).scores).toEqual(expected);
  });

  test('fills in nothing where only the name can tell', async () => {
    const { read } = await runToy(folderOf({ 'student03_901_9_lab.ts': 'beta' }), { roster });
    expect(read('gradebook.csv')).not.toContain('30.5');
  });
});

test.each([
  [{ 'onestudent_123_1_lab.ts': 'alpha' }, 'id,name\n123,Student Middle One\n', { 123: '60' }],
  [
    { 'Participant_7_assignsubmission_file/lab.ts': 'alpha' },
    'id,name\n7,student01\n',
    { 7: '60' },
  ],
  [brightspace(71, 'alpha'), BRIGHTSPACE, { 5: '60' }],
  [{ 'lab-a/lab.ts': 'alpha', 'lab-b/lab.ts': 'beta' }, 'login\na\nb\n', { a: '60', b: '30.5' }],
  [
    { 'Red_7_assignsubmission_file/lab.ts': 'alpha' },
    'id,name,group\n7,student01,Blue\n8,student02,Red\n9,student03,Red\n',
    { 7: 'missing', 8: '60', 9: '60' },
  ],
])('a roster that comes later, alone, finds the kept work: %j', async (tree, csv, expected) => {
  const { out } = await runToy(folderOf(tree));
  for (const roster of [rosterOf(csv), undefined]) {
    const { scores, summary } = await runToy([], { out, roster });
    expect(scores).toEqual(expected);
    expect(summary).not.toMatch(/NO LONGER|Not on the roster|damaged/);
  }
});
