import { expect, test } from '@jest/globals';
import { authoredRubric } from '../dev/testing/grading';
import { source } from '../dev/testing/slips';
import { fileOf } from '../dev/testing/trees';
import { applyPolicy } from '../results/policy';
import { DEFAULT_SETTINGS } from '../results/settings';
import { assignmentText } from './assignment-text';

const authored = authoredRubric();
const sessions = [10, 5000].map((characters) => ({
  answers: [],
  cost: { steps: 1, cpuMs: 512, characters },
}));
const timeLimit = (characters: number) => (characters < 100 ? 3 : 15);

function textWith(changes: object, written = source('starter/README.md')): string {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  return assignmentText(written, {
    settings,
    rubric: applyPolicy(authored, settings),
    assignment: {
      parts: [{ id: 'war', timeLimit }],
      ownTests: { file: 'war.test.ts', testedFiles: ['war.ts'] },
    },
    recording: { tests: [{ id: 'technical-draw', part: 'war', sessions }] },
  } as never);
}

test.each([
  [['simple-war'], /Simple|Part 1|demo|run play|adt|stack|\bS\d/i],
  [['war'], /Part 2: War \||## Part 2|suggested shape|order of work|strength|test 2/],
  [['own-tests'], /Part 3|\bT\d|wrong implementation|strength/],
  [['war', 'own-tests'], /Part [23]|findWinner|battle|queue|\bW\d|[^-]war\.t|x40/],
  [['simple-war', 'war'], /Part [12]|repair/],
])('without %j the text has no trace of it', (dropParts, trace) => {
  expect(textWith({})).toMatch(trace);
  expect(textWith({ dropParts })).not.toMatch(trace);
  expect(textWith({ dropParts })).not.toContain('<!--');
});

test("the head is the course's, however its file was saved", () => {
  const text = fileOf(
    'course.md',
    Buffer.from('\uFEFFAsk in café $&.\r\nOr by mail.\r\n', 'utf16le'),
  );
  expect(textWith({ course: { title: 'CS 101', due: 'Friday', text } })).toMatch(
    /^# CS 101\n\n\*\*Due:\*\* Friday\n\nAsk in café \$&\.\nOr by mail\.\n\nIn this assignment/,
  );
  expect(() => textWith({ course: { text: `${text}x` } })).toThrow(/Cannot read .*Correct "text"/);
});

test("the points are the course's, and name no hidden test", () => {
  const text = textWith({
    points: { 'simple-war': 15 },
    dropTests: ['endless-game', 'catches-w10-1'],
    creditTests: ['short-war', 'relabelling'],
    handMarked: { 'style | tone': 10 },
  });
  expect(text).toContain(
    [
      '| Part 1: Simple War | 15 | 10 | 5 |',
      '| Part 2: War | 54 | 36 | 18 |',
      '| Part 3: Your own tests | 14.5 | 0 | 14.5 |',
      '| style \\| tone, marked by staff | 10 | 0 | 10 |',
      '| Total | 93.5 | 46 | 47.5 |',
    ].join('\n'),
  );
  expect(text).toContain('cannot lay down three cards loses", and of hidden tests worth 1.');
});

test('the policy on repairs is stated if there is one, in any text', () => {
  expect(textWith({ repairKeeps: 0.55 }, '# Sums\n')).toMatch(/## Points[^]*you get 55% of/);
  expect(textWith({ repairKeeps: 0 })).not.toMatch(/repair/);
});

test("the limits are the course's, and do not depend on how fast this computer is", () => {
  expect(textWith({ limitScale: 2 })).toMatch(
    /over 6 seconds \(up to 30 on large inputs\) and over 100 times/,
  );
});

test('a text that does not say how to hand in gets the commands', () => {
  expect(textWith({}, '# Sums\n')).toMatch(/## Commands[^]*npm run submit/);
  expect(textWith({})).not.toContain('## Commands');
});

test('the limit on callbacks is stated only where the tests have some', () => {
  expect(textWith({})).not.toContain('callbacks');
  sessions[0].answers.push('{"op":"call","values":[]}');
  expect(textWith({})).toContain('uses its callbacks over 10,000 times');
  sessions[0].answers.pop();
});
