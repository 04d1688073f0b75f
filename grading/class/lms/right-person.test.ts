import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf, type Tree } from '../../dev/testing/trees';

const run = (tree: Tree, roster?: string, options = {}) =>
  runToy(folderOf(tree), { roster: roster && fileOf('roster.csv', roster), ...options });

function repliesIn(out: string): Record<string, string> {
  const files = unzipSync(fs.readFileSync(path.join(out, 'feedback-all.zip')));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

describe('a team in Canvas', () => {
  const EXPORT = `Student,ID,SIS Login ID,Section,Lab (8)
"One, Student",101,a,A,
"Two, Student",102,b,A,
"Three, Student",103,c,A,
`;
  const GROUPED = EXPORT.replace('\n', ',group\n').replace(/(10[12].*)/g, '$1,Red');
  const SHARED = { 'red_101_7_lab.ts': 'alpha', 'red_102_7_lab.ts': 'alpha' };
  const ALONE = { 'threestudent_103_9_lab.ts': 'beta' };
  const adjustments = [
    fileOf('a.csv', 'student,points,reason\n101,5,was ill\n103,1,appeal upheld\n'),
  ];

  test.each([
    ['a shared attachment', SHARED, EXPORT],
    ['a shared attachment and no roster', SHARED, undefined],
    ['a shared attachment and a group column', SHARED, GROUPED],
    [
      'a shared attachment under own names',
      { 'onestudent_101_7_lab.ts': 'alpha', 'twostudent_102_7_lab.ts': 'alpha' },
      EXPORT,
    ],
    ['a group column', { 'red_101_7_lab.ts': 'alpha' }, GROUPED],
    ['a group’s name alone', { 'red_101_7_lab.ts': 'alpha' }, EXPORT],
    ['a group named after a member', { 'teamstudentone_101_7_lab.ts': 'alpha' }, EXPORT],
    ['a group’s name and no roster', { 'projectgroup3_101_7_lab.ts': 'alpha' }, undefined],
  ])('with %s gets one file, with no private reason', async (_, tree, roster) => {
    const { out, scores, read, summary } = await run({ ...tree, ...ALONE }, roster, {
      adjustments,
    });
    expect(scores[101]).toBe('65');
    expect(read('feedback/101.txt')).toContain('was ill');
    expect(summary).not.toMatch(/Shares a name|Could not be graded/);
    const replies = repliesIn(out);
    expect(Object.keys(replies)).toEqual(['101_7_feedback.txt', '103_9_feedback.txt']);
    expect(replies['101_7_feedback.txt']).toMatch(/^Feedback for your team[^]*60 \/ 100/);
    expect(replies['101_7_feedback.txt']).not.toMatch(/was ill|65|101/);
    expect(replies['103_9_feedback.txt']).toContain('appeal upheld');
    await runToy([], { out });
    expect(repliesIn(out)).toEqual(replies);
  });

  test.each([
    [SHARED, EXPORT],
    [{ 'red_101_7_lab.ts': 'alpha' }, GROUPED],
  ])('is listed when its totals differ, and only then: %j', async (tree, roster) => {
    const { out, concerns, graded } = await run({ ...tree, ...ALONE }, roster);
    expect([concerns, graded.length]).toEqual([[], 2]);
    expect((await runToy([], { out, adjustments })).summary).toMatch(
      /totals in this team differ: 101 has 65, 102 has 60\. Canvas gives the last row's grade/,
    );
  });

  test('is listed when its only known member is adjusted', async () => {
    const { out } = await run({ 'red_101_7_lab.ts': 'alpha', ...ALONE }, EXPORT);
    expect((await runToy([], { out, adjustments })).concerns).toEqual([
      'gradebook 101',
      'missing 102',
    ]);
  });

  test('fills in nothing by its numbers alone, on a roster that is not Canvas’s', async () => {
    const { scores } = await run(SHARED, 'id,name\n101,Student One\n102,Student Two');
    expect(scores).toEqual({ 101: 'missing', 102: 'missing', red_101: '60' });
  });
});

describe('a number that is a stranger’s id on the roster', () => {
  const ROSTER = 'id,name\n101,Student One\n102,Student Two\n103,Li Three\n';

  test.each([
    (id: number, name: string) => `${name.replace(' ', '').toLowerCase()}_${id}_9${id}_lab.ts`,
    (id: number, name: string) => `${id}-5 - ${name} - Oct 1, 2026 919 PM/lab.ts`,
  ])('fills in nothing unless a word of the name fits: %#', async (pathOf) => {
    const tree = {
      [pathOf(101, 'Student One')]: 'alpha',
      [pathOf(102, 'Pupil Two')]: 'beta',
      [pathOf(103, 'Outlier Four')]: 'gamma',
    };
    const filled = 'id,name,score\n101,Student One,60\n102,Student Two,30.5\n103,Li Three,\n';
    const { out, read, summary } = await run(tree, ROSTER);
    expect(read('gradebook.csv')).toBe(filled);
    expect(summary).toContain('number is the id of Li Three, but no word of its name fits');
    expect((await runToy([], { out })).read('gradebook.csv')).toBe(filled);

    const later = { out: (await run(tree)).out, roster: fileOf('r.csv', ROSTER) };
    expect((await runToy([], later)).read('gradebook.csv')).toBe(filled);
  });
});

test('Brightspace’s names may carry the gradebook’s id', async () => {
  const tree = {
    '71-5 - N001 - Student 09 Mar- 5 October 2026 215 PM - lab.ts': 'beta',
    '71-5 - N001 - Student 09 Mar- 1 November 2026 215 PM - lab.ts': 'alpha',
  };
  const roster = 'OrgDefinedId,Lab Points Grade,End-of-Line Indicator\n#N001,,#\n';
  expect((await run(tree, roster)).scores).toEqual({ N001: '60' });
});

describe('the steps of an import', () => {
  const MOODLE = { 'student01_7_assignsubmission_file/lab.ts': 'nothing' };

  test('tell Moodle’s users of the menu, of zeros and of translated dates', async () => {
    const english = 'Identifier,Full name,Grade,Maximum grade\nParticipant 7,student01,,100\n';
    const { summary } = await run(MOODLE, english);
    expect(summary).toMatch(/"Actions" \("Grading action" before Moodle 4.5\)/);
    expect(summary).toMatch(/do not save an imported grade of 0.*: 7\./);
    expect(summary).not.toContain('translated dates');
    const german =
      'ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\n' +
      'Teilnehmer/in7;student01;;100,00;-;-\n';
    expect((await run(MOODLE, german)).summary).toMatch(/translated dates.*Allow updating records/);
  });

  test.each([
    ['Username,Lab Points Grade,End-of-Line Indicator\n#a,,#\n', 'Imported grades are published'],
    [
      'Username,Lab [Total Pts: 50 Score] |12\na,\n',
      'for the Original course view, which is ending',
    ],
  ])('tell the user of %j what to expect', async (roster, step) => {
    expect((await run({ 'a/lab.ts': 'alpha' }, roster)).summary).toContain(step);
  });
});
