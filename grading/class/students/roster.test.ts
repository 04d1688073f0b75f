import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf, type Tree } from '../../dev/testing/trees';
import { chooseGradeColumn } from '../write/grade-column';
import { fillGradebook } from '../write/gradebook';
import { matchStudents } from './match';
import { readRoster } from './roster';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),The lab (8),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,50.00,(read only)
student01,4101,4102,s01,A,9.50,,95
student02,4102,4101,s02,A,EX,,
student03,4103,003,s03,A,,12.00,
student04,4104,004,s04,A,,EX,
student05,4105,005,s05,A,,20.00,
"Student, Test",4199,,abc,A,,,
`;
const LAB = { title: 'Lab', maxScore: 100 };
const CANVAS_FILES = {
  'student01_4101_1_lab.ts': 'alpha',
  'student02_4102_2_lab.ts': 'beta',
  'student04_4104_3_lab.ts': 'alpha',
  'student05_4105_4_lab.ts': 'alpha',
  'student06_4106_5_lab.ts': 'alpha',
};

describe('Canvas', () => {
  test('only our column and the rows that were filled in go back, to its scale', async () => {
    const { read, scores, concerns } = await withRoster(CANVAS_FILES, CANVAS);
    expect(read('gradebook.csv')).toBe(
      'Student,ID,SIS User ID,SIS Login ID,Section,The lab (8)\n    Points Possible,,,,,50.00\n' +
        'student01,4101,4102,s01,A,30\nstudent02,4102,4101,s02,A,15.25\n',
    );
    expect(scores).toEqual({
      ...{ 4101: '60', 4102: '30.5', 4103: 'missing' },
      ...{ 4104: '60', 4105: '60', 4106: '60' },
    });
    expect(concerns).toEqual(['stranger 4106', 'gradebook 4104', 'gradebook 4105', 'missing 4103']);
  });

  test('a grade is replaced on request, but an excuse never', async () => {
    const { read } = await withRoster(CANVAS_FILES, CANVAS, { replaceGrades: true });
    expect(read('gradebook.csv')).toMatch(/s02,A,15.25\nstudent05,4105,005,s05,A,30\n$/);
  });

  test('a regrade replaces the grade that an earlier run exported', async () => {
    const { out, read } = await withRoster(CANVAS_FILES, CANVAS);
    const better = { ...CANVAS_FILES, 'student01_4101_1_lab.ts': 'alpha beta gamma' };
    await withRoster(better, read('gradebook.csv'), { out });
    expect(read('gradebook.csv')).toContain('s01,A,50\n');
  });

  test('folders named by login are matched too', async () => {
    const { scores } = await withRoster({ 'S01/lab.ts': 'alpha', 's02/lab.ts': 'beta' }, CANVAS);
    expect(scores).toMatchObject({ s01: '60', s02: '30.5', s03: 'missing' });
  });

  test('the column is never a guess', () => {
    const column = (csv: string, wanted?: string) =>
      chooseGradeColumn(readRoster(fileOf('r.csv', csv)), { ...LAB, wanted }).title;
    expect(column(CANVAS, 'quiz')).toBe('Quiz (7)');
    expect(column(CANVAS.replace('The lab', 'Syllabus'))).toBe('Autograder');
    expect(() => column(CANVAS.replace('Quiz', 'Lab quiz'))).toThrow(/"Lab quiz \(7\)", "The lab/);
    expect(() => column(CANVAS, 'Typo')).toThrow(/Set "gradeColumn"/);
  });

  test('the points possible are read in any notation, and never assumed', () => {
    const outOf = (points: string) => {
      const roster = readRoster(fileOf('r.csv', CANVAS.replace('50.00', points)));
      return chooseGradeColumn(roster, LAB).outOf;
    };
    expect(['"50,00"', '5.0E+01', '５０'].map(outOf)).toEqual([50, 50, 50]);
    expect(() => outOf('#REF!')).toThrow(/out of "#REF!"/);
  });

  test('a new column gets its points possible', async () => {
    const csv = 'Student,ID,Section\n    Points Possible,,\nstudent01,4101,A\n';
    const settings = { ...DEFAULT_SETTINGS, gradeColumn: 'Week 3' };
    const roster = fileOf('r.csv', csv);
    const { read } = await runToy(folderOf(CANVAS_FILES), { roster }, { settings });
    expect(read('gradebook.csv')).toBe(
      'Student,ID,Section,Week 3\n    Points Possible,,,100\nstudent01,4101,A,60\n',
    );
  });
});

describe('Moodle', () => {
  test('a team’s number is not taken for a participant’s', async () => {
    const worksheet = `Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 7,student01,Team B,,100.00,-,- well done!
Participant 8,student02,Team A,,100.00,-,
Participant 9,student03,Team A,,100.00,-,
`;
    const tree = { 'Team A_7_assignsubmission_file/lab.ts': 'alpha' };
    const { scores, graded, read } = await withRoster(tree, worksheet);
    expect(scores).toEqual({ 7: 'missing', 8: '60', 9: '60' });
    expect(graded).toHaveLength(1);
    expect(read('gradebook.csv')).toBe(
      'Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)\n' +
        'Participant 8,student02,Team A,60,100.00,-\nParticipant 9,student03,Team A,60,100.00,-\n',
    );
    expect(read('feedback/8.txt')).not.toMatch(/student03|student01/);
  });

  test('a translated worksheet keeps its language and decimal mark', async () => {
    const worksheet = `ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)
Teilnehmer/in7;student01;Abgegeben;;100,00;Ja;-;-
`;
    const tree = { 'student01_7_assignsubmission_file/lab.ts': 'beta' };
    const { read, concerns } = await withRoster(tree, worksheet);
    expect(read('gradebook.csv')).toBe(worksheet.replace(';;', ';30,5;'));
    expect(concerns).toEqual([]);
  });
});

describe('a plain roster', () => {
  test('two students of one name, an absence and a stranger are all reported', async () => {
    const tree = { '001/lab.ts': 'alpha', '2/lab.ts': 'beta', 'student03/lab.ts': 'gamma' };
    const roster = 'id,name\n1,student01\n2,student01\n3,student03\n';
    const { scores, concerns } = await withRoster(tree, roster);
    expect(scores).toEqual({ 1: '60', 2: '30.5', 3: 'missing', student03: '9.5' });
    expect(concerns.slice(0, 3)).toEqual(['stranger student03', 'identity 1', 'identity 2']);
  });

  test('a group’s folder is its members’, but a student’s is never their group’s', async () => {
    const tree = { '1/lab.ts': 'alpha', 'team_b/lab.ts': 'beta' };
    const { scores } = await withRoster(tree, 'id,group\n1,1\n2,1\n3,Team B\n4,Team B\nTotal,\n');
    expect(scores).toEqual({ 1: '60', 2: 'missing', 3: '30.5', 4: '30.5' });
  });

  test.each([
    ['Matrikel;Vorname\n71;x\n72;y\n', ['71', '72'], { 71: '60', 72: '30.5' }],
    ['id,Kennung\n1,ab\n2,cd\n', ['cd', 'ab'], { ab: '30.5', cd: '60' }],
    [
      'identifier,github_username\nx@example.edu,ab\ny@example.edu,c-d\n',
      ['lab-1-ab', 'lab-1-c-d'],
      { ab: '60', 'c-d': '30.5' },
    ],
    [
      'id\n1\n2\n',
      ['group-1', 'group-2'],
      { 1: 'missing', 2: 'missing', 'group-1': '60', 'group-2': '30.5' },
    ],
    [
      'id,quiz\nx,1\ny,2\nz,2\n',
      ['1', '2'],
      { x: 'missing', y: 'missing', z: 'missing', 1: '60', 2: '30.5' },
    ],
    ['id,name,year,Lab (pts)\ns1,x,2026,\ns2,y,2026,\n', ['s1', 's2'], { s1: '60', s2: '30.5' }],
    ['id,score\nx,1\ny,2\n', ['1', '2'], { x: 'missing', y: 'missing', 1: '60', 2: '30.5' }],
  ])('ids are found by their values: %j', async (roster, [one, two], expected) => {
    const { scores } = await withRoster(
      { [`${one}/lab.ts`]: 'alpha', [`${two}/lab.ts`]: 'beta' },
      roster,
    );
    expect(scores).toEqual(expected);
  });

  test('a roster that fits nobody is pointed out', async () => {
    const { summary } = await withRoster(CANVAS_FILES, 'id\ns01\n');
    expect(summary).toContain('No submitter is on the roster.');
  });

  test('two uploads for one student are left for a person', async () => {
    const tree = { '1/lab.ts': 'alpha', '01/lab.ts': 'beta' };
    const { scores, summary } = await withRoster(tree, 'id\n1\n');
    expect(scores).toEqual({ 1: 'unreadable' });
    expect(summary).toContain('They are 01 and 1.');
  });

  test.each([
    ['id,name\n1,student01\n1,student02\n', /Line 3 .* as line 2 does/],
    ['id,name\n1,student01\n,student02\n', /Line 3 .* has no id/],
    ['id,name\n1,student,01\n', /Line 2 .* more cells/],
    ['id,name\n1,"student01\n2,student02\n', /Quote Not Closed/],
    [CANVAS.replace('4103,003,s03', ',,'), /Line 6 .* has no id/],
    ['id,name\n', /lists no students/],
    ['1,student01\n', /needs a header row/],
    ['student01\nstudent02\n', /needs a header row/],
    ['PK\x03\x04\0\0', /not a CSV file/],
  ])('a fault is named: %j', (csv, message) => {
    expect(() => readRoster(fileOf('r.csv', csv))).toThrow(message);
  });
});

test('however a roster is saved, it comes back the same but for the grades', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé1 ,;"\t\n|\'') }).map((text) => `x${text}`);
  const student = fc.record({ name: cell, remark: cell, cents: fc.option(fc.nat(10_000)) });
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    title: fc.constantFrom([], [['Class list'], ['', '', '']]),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le', 'latin1'),
  });
  fc.assert(
    fc.property(fc.array(student, { minLength: 1 }), saving, (students, saved) => {
      const { title, encoding, ...format } = saved;
      const cells = students.map(({ name, remark }, i) => [name, `${i}`, remark]);
      const rows = [...title, ['Name', 'Student ID', 'Remark'], ...cells];
      const text = stringify(rows, { ...format, quoted_match: '\n', bom: encoding === 'utf16le' });
      const roster = readRoster(fileOf('r.csv', Buffer.from(text, encoding)));
      const gradees = matchStudents([], roster, {
        title: 'Lab',
        earlier: [],
        senders: [],
        keepsEarlier: false,
      }).students.map((each) => {
        const { cents } = students[Number(each.id)];
        return { student: each, score: cents === null ? null : cents / 100, isFinal: true };
      });
      const column = chooseGradeColumn(roster, LAB);
      const { csv } = fillGradebook(roster, column, gradees, {
        exported: () => [],
        feedbackOf: () => '',
      });

      const delimiter = format.delimiter === ';' ? ';' : ',';
      const [, ...filled] = parse(csv, { delimiter, bom: true });
      expect(filled.map((row) => row.slice(0, 3))).toEqual(cells);
      expect(filled.map((row) => row[3].replace(',', '.'))).toEqual(
        students.map(({ cents }) => (cents === null ? '' : `${cents / 100}`)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

function withRoster(tree: Tree, csv: string, options = {}) {
  return runToy(folderOf(tree), { roster: fileOf('roster.csv', csv), ...options });
}
