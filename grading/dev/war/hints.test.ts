import { describe, expect, test } from '@jest/globals';
import { formatText } from '../../formats/text';
import { noteProgress } from '../../home/progress';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { graderOf } from '../testing/grading';
import { edit, WAR } from '../testing/slips';
import { folderOf } from '../testing/trees';

// Endless games take many seconds to stop, and have no say in these hints.
const grade = graderOf(['simple-war', 'war'], 1, { repairKeeps: 0, limitScale: 0.1 });
const gradeWithRepairs = graderOf(['simple-war', 'war'], 1);
const filesOf = (name: string) => readTexts(fromRoot('grading/dev/fixtures/hints', name));
const results = new Map();
const resultOf = (name: string) =>
  results.get(name) ?? results.set(name, grade(filesOf(name))).get(name);
const leadOf = async (name: string) => (await resultOf(name)).visibleLeads[0];
const linesOf = ({ lines }) => lines.map(({ line }) => line);

describe('while war() is unwritten', () => {
  test.each(['step2-spoils-kept', 'step2-spoils-kept-with-limit'])(
    '%s is shown its spoils, on a deck with no tie',
    async (name) => {
      const lead = await leadOf(name);
      expect(lead.rules).toEqual(['W5']);
      expect(lead.message).toContain('After battle 1 (2 against 3), the spoils are wrong.');
      expect(lead.comparison.rows.at(-1)).toEqual(['spoils', 'empty', '2 3', '(spoils)']);
      expect(lead.lines[0].code).toBe('this.b = this.b.concat(this.spoils);');
    },
  );

  test('pop for shift is blamed, and not the check for a tie', async () => {
    expect((await leadOf('step2-pop')).lines.map(({ code }) => code)).toEqual([
      'const cardA = this.a.pop()!;',
      'const cardB = this.b.pop()!;',
    ]);
  });

  test('right battles are followed by a request for wars', async () => {
    const result = await grade({ 'war.ts': edit(filesOf('step2-pop')['war.ts'], /pop/g, 'shift') });
    expect(result.leads[0].message).toContain('wars are the next step');
    expect(formatText(result)).toMatch(/Next: write the TODO in war.ts, line \d+/);
  });
});

describe('with several bugs', () => {
  test('the earliest is told, and the correct deal is not blamed', async () => {
    const { lines } = await leadOf('pop-blames-deal');
    expect(lines.length).toBeGreaterThan(0);
    for (const { code } of lines) expect(code).toContain('.pop()');
  });

  test('a right change is called progress, and a change back is not', async () => {
    const folder = folderOf();
    const [before, after] = [
      await resultOf('pop-blames-deal'),
      await resultOf('right-fix-lowers-score'),
    ];
    expect([before, after, after, before].map((result) => noteProgress(result, folder))).toEqual([
      undefined,
      expect.stringMatching(/^Progress: war.ts now goes wrong later/),
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['check-the-minus-one', /spoils/],
    ['missing-after-this-line', /battles\+\+/],
    ['check-the-1000', /battles\+\+|length < 3/],
    ['deck-and-diagnosis-disagree', /battles >= 1000|length == 0/],
  ])('%s is not told to change correct code', async (name, blamed) => {
    const { lines, message } = await leadOf(name);
    expect(lines[0].code).toMatch(blamed);
    expect(message).not.toMatch(/in place of (-1|1000)|\+\+, this|missing/);
  });

  test('a deck with no tie comes with no word about ties', async () => {
    const { message } = await leadOf('deck-and-diagnosis-disagree');
    expect(message).toContain('Deck [2, 1]x1000');
    expect(message).not.toMatch(/\b(tie|tied|war)\b/);
  });
});

test.each([
  ['java-field', 25, 'In TypeScript the name comes first: `playerDraw: Stack<Card>`.'],
  ['java-int', 37, 'TypeScript writes `let i`.'],
  ['this-in-static', 23, 'In a static method, `this` is the class'],
])('%s is told how TypeScript writes it', async (name, line, words) => {
  const lead = await leadOf(name);
  expect([lead.lines[0].line, lead.rules]).toEqual([line, []]);
  expect(lead.message).toContain(words);
});

test.each([
  ['check-after-draw', 14, 'these checks made before line 12'],
  ['undeclared-variable', 44, 'one is never declared'],
  ['browser-leftover', 102, 'runs as soon as the file is imported'],
])('%s is one slip, at line %i', async (name, line, words) => {
  const { score, leads } = await gradeWithRepairs(filesOf(name));
  expect([score, leads[0].lines[0].line]).toEqual([38.5, line]);
  expect(leads[0].message).toContain(words);
});

test('a right number is not blamed because changing it hides a wrong idea', async () => {
  expect((await leadOf('war-decided-by-sums')).message).not.toContain('in place of 0');
});

test('the range of the cards is blamed only for an exception that the range causes', async () => {
  const { message } = await leadOf('refuses-odd-decks');
  expect(message).not.toMatch(/even number of cards[^]*can be any integer/);
});

const messy = (name: string, set = 'messy-2') =>
  readTexts(fromRoot('grading/dev/fixtures/beginners', set, name));

test.each([
  ['war-21', 'an array in a pile', ['3', '[5 6]', 'empty']],
  ['war-23', 'a variable for the winner', ['5', '4 4 2 2 2 4 2 2 3 4']],
  ['war-29', 'the same cards in the next battle', ['3 8', '2 3 5', 'empty']],
  ['war-34', 'a deal that starts with B', ['2', '3']],
])('%s has %s, and is shown its true piles', async (name, _, piles) => {
  const [{ comparison }] = (await grade(messy(name))).leads;
  expect(comparison.rows.map(([, , yours]) => yours)).toEqual(piles);
});

test('a game that is played on a second object is told so', async () => {
  const [{ lines }] = (await grade(messy('war-26'))).leads;
  expect(lines[0]).toMatchObject({ line: 28, remark: expect.stringContaining('another object') });
});

test('`this` in a static method is pointed to the object that the method has made', async () => {
  const { leads, review } = await gradeWithRepairs(messy('war-28', 'messy-3'));
  expect(leads[0].message).toContain('Use `game`, the one that you made.');
  expect(review[0].message).toContain('now: const result = game.battle();');
});

test('the repair of a sure trap counts although other bugs are left', async () => {
  const { parts } = await gradeWithRepairs(messy('war-32', 'messy-3'));
  expect(parts[1]).toMatchObject({ score: 24.15, repair: { line: 10, repairedScore: 34.5 } });
});

const AS_GAME = WAR.replace('export class', 'class').replaceAll('War', 'Game');

test.each([
  ['an object', `export const War = { findWinner(deck) { BODY } };`],
  ['a try', `export class War { static findWinner(deck) { try { BODY } catch { return 0; } } }`],
])('a missing let is repaired in %s as it is anywhere', async (_, form) => {
  const war = form.replace('BODY', 'outcome = Game.findWinner(deck); return outcome;');
  const { score, leads } = await gradeWithRepairs({ 'war.ts': `${war}\n${AS_GAME}` });
  expect(score).toBe(38.5);
  expect(leads.at(-1).message).toContain('outcome is never declared');
});

const IN_NAMESPACE = 'function findWinner(deck) { return Game.findWinner(deck); }';

test.each([
  [
    'game.ts',
    {
      'war.ts': "import { Game } from './game';\nexport class War extends Game {}",
      'game.ts': AS_GAME,
    },
  ],
  [
    'game.ts',
    {
      'war.ts': "import Game from './game';\nexport class War extends Game {}",
      'game.ts': AS_GAME,
    },
  ],
  [
    'game.ts',
    {
      'war.ts': `import { Game } from './game';\nexport namespace War { export ${IN_NAMESPACE} }`,
      'game.ts': AS_GAME,
    },
  ],
  ['war.ts', { 'war.ts': `${AS_GAME}\nnamespace War { export ${IN_NAMESPACE} }` }],
  ['war.ts', { 'war.ts': `${AS_GAME}\nexport namespace War { ${IN_NAMESPACE} }` }],
])('a missing export in %s is repaired as it is anywhere: %#', async (file, files) => {
  const { score, leads } = await gradeWithRepairs(files);
  expect(score).toBe(38.5);
  expect(leads.at(-1).lines[0]).toMatchObject({ file, remark: expect.stringContaining('export') });
});

test("an async demo's cards are not taken for the game's", async () => {
  const war = edit(WAR, 'cardA > cardB', 'cardA < cardB');
  const demo = 'async function main() { await null; War.findWinner([9, 8]); }\nmain();';
  const [plain, withDemo] = [await grade({ 'war.ts': war }), await grade({ 'war.ts': war + demo })];
  expect(withDemo.leads.at(-1).message).toBe(plain.leads.at(-1).message);
});

test('a repair of a program that plays counts although most hidden tests still fail', async () => {
  const { parts } = await gradeWithRepairs(messy('war-26'));
  expect(parts[1]).toMatchObject({ score: 24.85, repair: { repairedScore: 35.5 } });
});

test('a line is not blamed for calling a method that it alone calls', async () => {
  const [{ lines }] = (await grade(messy('war-19', 'messy-3'))).leads;
  expect(lines[0].line).toBe(29);
});

test('cards that went to the wrong place are found under a name of their own', async () => {
  const [{ message }] = (await grade(messy('war-25', 'messy-3'))).leads;
  expect(message).toContain('the right cards in `discardPile`');
});

test('three traps that hide each other are three repairs', async () => {
  expect((await gradeWithRepairs(messy('war-03'))).score).toBe(27.5);
});

test('code that runs only as the file is imported is not searched, and the leftover state is found', async () => {
  const result = await gradeWithRepairs(filesOf('big-constant'));
  expect([result.score, result.review, linesOf(result.leads[0])]).toEqual([54, [], [2, 3, 5]]);
});
