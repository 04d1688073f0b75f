import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf, type Tree, zipOf } from '../../dev/testing/trees';

const withRoster = (tree: Tree, csv: string, options = {}) =>
  runToy(folderOf(tree), { roster: fileOf('roster.csv', csv), ...options });

function textsIn(zip: Uint8Array): Record<string, string> {
  return Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [
      name,
      name.endsWith('.zip') ? textsIn(bytes)['feedback.txt'] : Buffer.from(bytes).toString(),
    ]),
  );
}
const feedbackIn = (out: string, name = 'feedback.zip') =>
  textsIn(fs.readFileSync(path.join(out, name)));

test.each([
  [
    'Re-Upload Submissions',
    'student01_101_7_lab.ts',
    '101_7_feedback.txt',
    'student02_102_8_lab.ts',
    '102_8_feedback.txt',
  ],
  [
    'Upload multiple feedback files',
    'student01_71_assignsubmission_file/lab.ts',
    'student01_71_assignsubmission_file_/feedback.txt',
    'student02_72_assignsubmission_file_lab.ts',
    'student02_72_assignsubmission_file_/feedback.txt',
  ],
  [
    'Add Feedback Files',
    '71-5 - student01 - Oct 1, 2026 919 PM/lab.ts',
    '71-5 - student01 - Oct 1, 2026 919 PM/feedback.txt',
    '72-5 - student02 - Oct 1, 2026 919 PM - lab.ts',
    '72-5 - student02 - Oct 1, 2026 919 PM - feedback.txt',
  ],
])(
  'for "%s", each file holds one student’s feedback alone',
  async (button, one, toOne, two, toTwo) => {
    const { out, summary } = await runToy(
      folderOf({ [one]: 'alpha code01', [two]: 'beta code02' }),
    );
    const feedback = feedbackIn(out);
    expect(Object.keys(feedback)).toEqual([toOne, toTwo]);
    expect(feedback[toOne].match(/(student|code)0\d/g)?.join()).toMatch(/^student01(,code01)+$/);
    expect(feedback[toTwo].match(/(student|code)0\d/g)?.join()).toMatch(/^student02(,code02)+$/);
    expect(summary).toContain(button);
  },
);

describe('Canvas', () => {
  const ROSTER =
    'Student,ID,SIS Login ID,Section,Lab (8)\nstudent01,101,a,A,\nstudent02,102,b,A,\n"Student, Test",199,f0,A,\n';

  test('a zip answers a zip, and a regrade sends only what changed', async () => {
    const tree = {
      'student01_101_7_lab.ts': 'alpha',
      'student02_102_8_a.zip': zipOf({ 'lab.ts': 'beta' }),
    };
    const { out } = await withRoster(tree, ROSTER);
    expect(feedbackIn(out)['102_8_feedback.zip']).toContain('30.5 / 100');
    const adjust = (id: number) =>
      runToy([], { out, adjustments: [fileOf('a.csv', `student,points\n${id},1\n`)] });
    expect((await adjust(101)).summary).toMatch(/First upload: .*feedback-all.zip/);
    expect(Object.keys(feedbackIn(out))).toEqual(['101_7_feedback.txt']);
    const { summary } = await runToy([], { out });
    expect(summary).toContain('No feedback has changed');
    expect(Object.keys(feedbackIn(out))).toEqual(['101_7_feedback.txt']);
    expect(Object.values(feedbackIn(out, 'feedback-all.zip')).join()).toMatch(
      /61 \/ 100[^]*30.5 \/ 100/,
    );

    const [earlier] = /former.feedback-run-\d+.zip/.exec((await adjust(102)).summary)!;
    expect(Object.keys(feedbackIn(out, earlier))).toEqual(['101_7_feedback.txt']);
    expect(Object.keys(feedbackIn(out))).toEqual(['102_8_feedback.zip']);
  });

  test('a quiz’s id is told from a name that ends in digits, but not from a longer id', async () => {
    const tree = {
      'student01101_question_3_7_lab.ts': 'alpha',
      'other9102_question_3_8_lab.ts': 'beta',
    };
    expect((await withRoster(tree, ROSTER)).scores).toEqual({
      101: '60',
      102: 'missing',
      9102: '30.5',
    });
  });

  test.each([
    ['teamred_101_7_lab.ts', /101: teamred_101 bears another name.*"group" column/],
    ['anon_a1B2c_7_lab.ts', /This download is anonymous/],
    ['studenttest_199_7_lab.ts', /199: This is Canvas's Test Student/],
  ])('%s is called what it is', async (name, message) => {
    const { summary } = await withRoster({ [name]: 'alpha' }, ROSTER);
    expect(summary).toMatch(message);
    expect(summary).not.toMatch(/not on the roster|No submitter/i);
  });
});

describe('Moodle', () => {
  const ENGLISH =
    'Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 7,student01,,100,-\n';

  test.each([
    ['Team A_7', ENGLISH],
    ['Team A_7', ENGLISH.replace('Full name,', '').replace('student01,', '')],
    ['Default group', ENGLISH],
  ])('the doubtful %s fills in nothing', async (name, worksheet) => {
    const { scores, read } = await withRoster(
      { [`${name}_assignsubmission_file/lab.ts`]: 'alpha' },
      worksheet,
    );
    expect(scores).toEqual({ 7: 'missing', [name]: '60' });
    expect(read('gradebook.csv')).not.toContain('60');
  });

  test.each([
    [
      'Identificador,Nombre completo,Estado,Calificación,Máxima,Última modificación (entrega),Texto en línea,Última modificación (calificación),Comentarios\nParticipante7,student01,Enviado,,"20,00",-,5,-,hola',
      'student01',
      'Participante7,student01,Enviado,12,"20,00",-,-',
    ],
    [
      'ID,ステータス,評点,最大評点,最終更新（提出）,最終更新（評定）\n参加者7,提出済み,,10.00,-,-',
      '参加者',
      '参加者7,提出済み,6,10.00,-,-',
    ],
    [
      'Tunniste,Koko nimi,Ryhmä,Arvosana,Maksimi,Muokattu\nOsallistuja 7,student01,Punainen,,10,-',
      'Punainen',
      'Osallistuja 7,student01,Punainen,6,10,-',
    ],
  ])('a worksheet is known by its values: %#', async (worksheet, name, row) => {
    const { read } = await withRoster(
      { [`${name}_7_assignsubmission_file/lab.ts`]: 'alpha' },
      worksheet,
    );
    expect(read('gradebook.csv').split('\n')[1]).toBe(row);
  });

  test('a roster that comes later does not give a team’s kept work to a participant', async () => {
    const { out } = await runToy(folderOf({ 'Red_7_assignsubmission_file/lab.ts': 'alpha' }));
    for (const roster of [fileOf('r.csv', ENGLISH), undefined]) {
      const { scores, read } = await runToy([], { out, roster });
      expect(scores).toEqual({ 7: '60', '7 (2)': 'missing' });
      expect(read('gradebook.csv')).not.toContain('60');
    }
  });

  test('a second import is told that it needs a fresh worksheet', async () => {
    const upload = (code: string) => ({ 'student01_7_assignsubmission_file/lab.ts': code });
    const { out } = await withRoster(upload('beta'), ENGLISH);
    expect((await withRoster(upload('alpha'), ENGLISH, { out })).summary).toContain(
      'If you have imported 30.5',
    );
    expect(
      (await withRoster(upload('alpha'), ENGLISH.replace(',,', ',30.5,'), { out })).concerns,
    ).toEqual([]);
  });

  test('a team’s one file holds nothing that is one member’s', async () => {
    const worksheet =
      'Identifier,Full name,Group,Grade\nParticipant 1,student01,Red,\nParticipant 2,student02,Red,\n';
    const adjustments = [fileOf('a.csv', 'student,points,reason\n1,5,was ill\n')];
    const { out } = await withRoster({ 'Red_9_assignsubmission_file/lab.ts': 'alpha' }, worksheet, {
      adjustments,
    });
    const [[name, text], ...others] = Object.entries(feedbackIn(out));
    expect([name, others]).toEqual(['Red_9_assignsubmission_file_/feedback.txt', []]);
    expect(text).toContain('60 / 100');
    expect(text).not.toMatch(/student0|was ill/);
  });
});

test('Blackboard’s own column takes the grade, and its feedback column the feedback', async () => {
  const header = [
    'Last Name',
    'First Name',
    'Username',
    'Last Access',
    'Lab [Total Pts: 50 Score] |12',
    'Feedback to Learner',
    'Feedback Format',
  ];
  const rows = [
    header,
    ['01', 'student', 's_01', 'x', 'Needs Grading', 'See me.', ''],
    ['02', 'student', 's_02', 'x', '', '', ''],
  ];
  const xls = Buffer.from(
    `\ufeff${rows.map((row) => row.map((cell) => `"${cell}"`).join('\t')).join('\n')}`,
    'utf16le',
  );
  const input = folderOf({ 'Lab_s_01_attempt_2026-10-01-09-00-00_lab.ts': 'alpha <b>' });
  const { read } = await runToy(input, { roster: fileOf('gc.xls', xls) });
  expect(parse(read('gradebook.csv'), { bom: true })).toEqual([
    header.toSpliced(3, 1),
    [
      '01',
      'student',
      's_01',
      '30',
      expect.stringMatching(/^See me.\n\nFeedback for s_01[^]*&lt;b&gt;/),
      'SMART_TEXT',
    ],
  ]);
});

test('Brightspace is matched by a name that is unique, and else by a person', async () => {
  const roster = `OrgDefinedId,Username,Last Name,First Name,Note,Quiz Points Grade <Numeric MaxPoints:5>,Lab Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator
#072,#a,Öne,Student,,4,,#
#002,#b,Two,Student,,4,,#
#003,#c,Two,Student,?,4,,#
`;
  const tree = {
    '71-5 - Student One - Oct 1, 2026 919 PM/lab.ts': 'alpha',
    '72-5 - Student Two - Oct 1, 2026 919 PM/lab.ts': 'beta',
  };
  const { out, read, summary } = await withRoster(tree, roster);
  const filled =
    'OrgDefinedId,Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator\n#072,#a,Öne,Student,12,#\n';
  expect(read('gradebook.csv')).toBe(filled);
  expect(summary.match(/matched by name/g)).toHaveLength(1);
  expect(summary).toContain("put 72 in the right student's row");
  await withRoster(tree, roster.replace('?', '72'), { out });
  expect(read('gradebook.csv')).toBe(`${filled}#003,#c,Two,Student,6.1,#\n`);
});
