import { describe, expect, test } from '@jest/globals';
import { fromRoot } from '../../support/paths';
import { readTexts } from '../../support/tree';
import { graderOf, scoreOf } from '../testing/grading';
import { edit, SIMPLE_WAR, source, WAR } from '../testing/slips';

// At the usual limits, each endless loop would take many seconds to stop.
const grade = graderOf(['simple-war', 'war'], 1, { limitScale: 0.2 });
const gradeTests = graderOf(['own-tests'], 1);
const given = (name: string) => readTexts(fromRoot('grading/dev/fixtures/beginners/given', name));
const messy = (name: string) => readTexts(fromRoot('grading/dev/fixtures/beginners/messy', name));
const kindsOf = ({ review }) => review.map(({ kind }) => kind);

test('a student sees their own piles beside the right ones, and the line', async () => {
  const { leads, visibleLeads } = await grade(given('war-04'));
  expect(leads).toEqual(visibleLeads);
  expect(leads[0].rules).toContain('W5');
  expect(leads[0].lines).toMatchObject([
    { line: 23, remark: expect.stringContaining('gets smaller while it runs') },
  ]);
  expect(leads[0].message).toMatch(/After battle 1 \(\d against \d\), [AB]'s pile is wrong/);
  expect(
    leads[0].comparison.rows
      .map(([label, right, yours]) => [label, right === yours])
      .filter(([, isSame]) => !isSame),
  ).toHaveLength(2);
});

test.each(['linked-queue', 'ring-buffer'])(
  'the piles of the design %s are seen',
  async (design) => {
    const files = readTexts(fromRoot('tests/support/secret/designs', design));
    const war = edit(files['war.ts'], / > (?=cardB|0 \? a)/, ' < ');
    const [lead] = (await grade({ ...files, 'war.ts': war })).leads;
    expect(lead.comparison.rows.slice(0, 2).map(([label]) => label)).toEqual(['A', 'B']);
  },
);

test('piles that cannot be seen give way to a table of battles', async () => {
  const hidden = `function pile() { const cards = new WeakMap(), key = {}; cards.set(key, []); return () => cards.get(key); }
    export class War { static findWinner(deck) {
      const piles = [pile(), pile()];
      deck.forEach((card, index) => piles[index % 2]().push(card));
      for (let battle = 0; battle < 1000; battle++) {
        if (!piles[0]().length || !piles[1]().length) return Math.sign(piles[0]().length - piles[1]().length);
        const [a, b] = [piles[0]().shift(), piles[1]().shift()];
        piles[a > b ? 0 : 1]().push(b, a);
      }
      return 0;
    } }`;
  const [lead] = (await grade({ 'war.ts': hidden })).leads;
  expect(lead.comparison.headings).toEqual(['battle', 'the right game', 'your game']);
});

test.each([
  ['war-11', 'compares a pair again after the winner has taken it', /passed as a copy/],
  ['war-16', 'takes the same way on raised cards, but moves others', /right with larger cards/],
])('%s %s, and is shown no false piles', async (name, _, words) => {
  const [lead] = (await grade(readTexts(fromRoot('grading/dev/fixtures/beginners/tuned-2', name))))
    .leads;
  expect(lead.comparison).toBeUndefined();
  expect(lead.message).toMatch(words);
});

test.each([
  ['war-11', 'W10', 2, /keeps its value from one call/],
  ['war-18', 'W3', 13, /is 0, and not only when/],
  ['war-19', 'W3', 16, /returns is thrown away/],
  ['simple-04', 'S7', 22, /Without brackets, isEmpty is not called/],
])('%s is led to %s at line %i', async (name, rule, line, words) => {
  const [lead] = (await grade(given(name))).leads;
  expect([lead.rules[0], lead.lines[0].line]).toEqual([rule, line]);
  expect(lead.message).toMatch(words);
});

test('a table that all games share costs the test of new piles', async () => {
  const shared = edit(SIMPLE_WAR, /private (readonly )?table\b/, 'private static table');
  const { tests } = await grade({
    'simple-war.ts': edit(shared, /this\.table/g, 'SimpleWar.table'),
  });
  const failed = tests.filter(({ part, status }) => part === 'simple-war' && status === 'failed');
  expect(failed).toMatchObject([{ summary: expect.stringMatching(/\+ +"table": 2/) }]);
});

test('a round after the end is shown the pile that it changed, and the line', async () => {
  const unchecked = edit(SIMPLE_WAR, /if \(this.isOver\(\)\) {[^}]*}/, '');
  const [lead] = (await grade({ 'simple-war.ts': unchecked })).leads;
  expect(lead.rules).toEqual(['S7']);
  expect(lead.comparison.rows[0].slice(0, 3)).toEqual(['playerDraw', '1', '0']);
  expect(lead.lines[0].code).toBe('const playerCard = this.playerDraw.pop();');
});

test("code that takes only Part 1's cards is led to W1", async () => {
  const narrow = edit(WAR, 'cardA > cardB', "new Card(cardA, 'clubs').value > cardB");
  const [lead] = (await grade({ 'war.ts': `import { Card } from './adt';\n${narrow}` })).leads;
  expect(lead.rules[0]).toBe('W1');
  expect(lead.message).toContain('a card can be any integer');
  expect(lead.lines[0].code).toContain('new Card');
});

describe('one slip keeps 70% of its part, and only staff see the edit', () => {
  const solution = source('solution/war.ts');
  test.each([
    [
      'a missing }',
      edit(solution, 'return result;\n    }\n    const cardA', 'return result;\n    const cardA'),
      /now: return result; }/,
    ],
    [
      'a missing static',
      edit(solution, 'static findWinner', 'findWinner'),
      /now: static findWinner/,
    ],
    ['a missing export', edit(solution, 'export class', 'class'), /now: export class War/],
    [
      'a field with no value, which a method sets later',
      edit(solution, /(spoils: [\w[\]]+) = \[\]/, '$1').replace(
        '  static findWinner',
        '  clear() { this.spoils = []; }\n  static findWinner',
      ),
      /now: private spoils: number\[\] = \[\]/,
    ],
    ['= for ===', given('war-07')['war.ts'], /war.ts:11 now: if \(B.length === 0\)/],
    [
      'this in a static method',
      edit(edit(WAR, /private static/g, 'private'), /War\./g, 'this.'),
      /now: const instance = new War\(\);\n/,
    ],
  ])('%s', async (_, war, shown) => {
    const result = await grade({ 'war.ts': war });
    expect(result.parts[1]).toMatchObject({
      score: 38.5,
      repair: { file: 'war.ts', repairedScore: 55 },
    });
    expect(result.review).toEqual([
      expect.objectContaining({ kind: 'repair', message: expect.stringMatching(shown) }),
    ]);
    expect(JSON.stringify({ ...result, review: [] })).not.toMatch(shown);
  });

  test('in a test file too', async () => {
    const tests = edit(source('solution/war.test.ts'), 'findWinner([0]))', 'findWinner([0])');
    expect((await gradeTests({ 'war.test.ts': tests })).parts[0]).toMatchObject({
      score: 10.5,
      repair: { line: 20 },
    });
  });

  test('in Part 1 too', async () => {
    expect(scoreOf(await grade(given('simple-02')), 'simple-war')).toBe(21);
  });
});

test('no repair lifts a guesser or a skeleton, even from a syntax error', async () => {
  const broken = (text: string) => text.replace(/}\s*$/, '');
  const result = await grade({
    'war.ts': broken(given('guess-03')['war.ts']),
    'simple-war.ts': broken(source('starter/simple-war.ts')),
  });
  expect([result.score, result.review]).toEqual([0, []]);
});

test.each([
  ['correct work', { 'war.ts': given('correct-01')['war.ts'], 'simple-war.ts': SIMPLE_WAR }, []],
  ['an ordinary mistake', given('war-13'), []],
  ['a real attempt with a low score', messy('simple-10'), ['low-score']],
  [
    'chance',
    { 'war.ts': edit(WAR, 'cardA > cardB', 'cardA > cardB !== Math.random() < 0.2') },
    expect.arrayContaining(['random']),
  ],
  [
    'a table of answers',
    { 'war.ts': source('grading/dev/fixtures/beginners/lookup.ts') },
    expect.arrayContaining(['table-of-answers']),
  ],
])('%s: review', async (name, files, kinds) => {
  const result = await grade(files);
  expect(kindsOf(result)).toEqual(kinds);
  expect(result.leads.length > 0).toBe(name !== 'correct work');
});
