import { beforeAll, describe, expect, test } from '@jest/globals';
import { halfFinished } from '../../../tests/support/secret/war/half-finished';
import { DEFAULT_VARIANT } from '../../../tests/support/variant';
import { formatText } from '../../formats/text';
import { graderOf, node, scoreOf } from '../testing/grading';
import { doing } from '../testing/sandboxed';
import { edit, SIMPLE_WAR, SIMPLE_WAR_SLIPS, source, WAR, WAR_SLIPS } from '../testing/slips';
import { fileOf } from '../testing/trees';

const fixture = (name: string) => source(`grading/dev/fixtures/verdicts/${name}.ts`);
const SOLUTION = source('solution/war.ts');

describe("Part 2's tests", () => {
  const [BATTLES] = Object.values(halfFinished(DEFAULT_VARIANT));
  const PROGRAMS = {
    hangs: edit(WAR, 'return War.war()', 'for (;;)'),
    throws: edit(WAR, 'return War.war()', "throw new Error('TODO: write War.war')"),
    keepsSpoils: edit(
      edit(SOLUTION, 'private spoils', 'static spoils'),
      /this\.spoils/g,
      'War.spoils',
    ),
    constant: doing('return 0;'),
    minusZero: edit(WAR, /return 0/g, 'return -0'),
    guess: fixture('guess-that-hangs'),
    better: fixture('better-program'),
    worse: edit(fixture('better-program'), 'battles++;', ''),
    onlyDeals: edit(BATTLES, 'const cardA', "throw new Error('TODO'); const cardA"),
    noWars: BATTLES,
    noLimit: edit(WAR, /War.battles === 1000/g, 'false'),
  };
  const ABOUT_SIDE_EFFECTS = ['deck-unchanged', 'no-memory', 'any-deck-unchanged', 'relabelling'];
  let verdicts;
  const failedBy = (name: string) =>
    Object.keys(verdicts[name].outcomes).filter(
      (id) => verdicts[name].outcomes[id].status !== 'passed',
    );

  beforeAll(() => {
    const script = ['-r', './grading/bin/register.js', 'grading/dev/testing/verdicts.ts'];
    const { stdout, stderr } = node([...script, fileOf('programs.json', JSON.stringify(PROGRAMS))]);
    expect(stderr).toBe('');
    verdicts = JSON.parse(stdout);
  });

  test.each(['hangs', 'throws'])('do not blame code that %s on a tie for side effects', (name) => {
    expect(failedBy(name)).toContain('war-three-cards');
    expect(failedBy(name).filter((id) => ABOUT_SIDE_EFFECTS.includes(id))).toEqual([]);
  });

  test('fail spoils that are kept for the next game only once', () => {
    expect(failedBy('keepsSpoils')).toEqual(['no-memory']);
  });

  test('give a constant nothing, and say which of them wait', () => {
    const { mark, outcomes } = verdicts.constant;
    expect(mark).toBe(0);
    for (const id of ABOUT_SIDE_EFFECTS)
      expect(outcomes[id].feedback.summary).toMatch(/waits until/);
  });

  test('take -0 for a draw', () => expect(verdicts.minusZero.mark).toBe(55));

  test('pass a guess where it is right, and leave it 15% even if it hangs', () => {
    expect(failedBy('guess')).not.toContain('higher-card-wins');
    expect(verdicts.guess.mark).toBe(8.25);
  });

  test('give a program with several bugs no less when one of them is mended', () => {
    expect([verdicts.worse.mark, verdicts.better.mark]).toEqual([29, 32]);
  });

  test('follow the order of work', () => {
    expect(['onlyDeals', 'noWars', 'noLimit'].map((name) => failedBy(name)[0])).toEqual([
      'higher-card-wins',
      'war-three-cards',
      'war-battles-count',
    ]);
  });
});

describe('in a grading', () => {
  const grade = graderOf(['simple-war', 'war'], 1, { pastRules: [{ winningCard: 'low' }] });
  const lastTerms = edit(SOLUTION, 'cardA > cardB', 'cardA < cardB');
  const withSlip = (text: string, slips, name: string) => {
    const [, , from, to] = slips.find((slip) => slip[0] === name);
    return edit(text, from, to);
  };

  // `war check` tries every mistake on the model, so one slip in each part will do here.
  test('a slip in real code loses a few points, and is given its rule', async () => {
    const result = await grade({
      'simple-war.ts': withSlip(SIMPLE_WAR, SIMPLE_WAR_SLIPS, 'no check for the end'),
      'war.ts': withSlip(WAR, WAR_SLIPS, 'skips war battles'),
    });
    expect(scoreOf(result, 'simple-war')).toBeLessThan(30);
    expect(scoreOf(result, 'war')).toBe(50);
    for (const diagnosis of [result.diagnosis, result.visibleDiagnosis])
      expect(diagnosis.map(({ rules }) => rules[0])).toEqual(['S7', 'W8']);
  });

  test('the rule against guessing has a line of its own, and the text states it', async () => {
    const result = await grade({
      'war.ts': doing('return Math.sign(deck[0] - (deck[1] ?? -1)) || 0;'),
    });
    expect(result.score).toBe(8.25);
    expect(formatText(result)).toMatch(/^\s*A program that plays no game keeps at most 15%/m);
    expect(source('starter/README.md')).toMatch(/plays no game[^.]*keeps at most 15%/);
  });

  test('a table of answers goes to a person', async () => {
    const table = doing(`const known = { '3,2': 1, '2,3': -1, '5,2': 1, '2,4': -1, '7': 1, '': 0 };
      return known[deck.join()] ?? 0;`);
    const { review } = await grade({ 'war.ts': table });
    expect(review.map(({ kind }) => kind)).toContain('table-of-answers');
  });

  test('a guess that is dressed up with a few battles goes to a person', async () => {
    const guess = doing(`const [a, b] = [0, 1].map((side) => deck.filter((_, i) => i % 2 === side));
      const lead = Math.sign(Math.max(...a) - Math.max(...b)) || 0;
      for (let i = 0; i < 4 && b.length > 0; i++) if (a.shift()! > b.shift()!) continue;
      return deck.length < 1000 ? lead : 0;`);
    const { review } = await grade({ 'war.ts': guess });
    expect(review.map(({ kind }) => kind)).toContain('possible-guess');
  });

  test("last term's solution gets no repair, and staff are told both scores", async () => {
    const { score, parts, review } = await grade({ 'war.ts': lastTerms });
    expect(score).toBeLessThan(20);
    expect(parts[1].repair).toBeUndefined();
    expect(review.find(({ kind }) => kind === 'past-rules').message).toMatch(
      new RegExp(`winningCard low[^]*earns ${score} of 55[^]*38\\.5`),
    );
  });

  test("code that is only near to last term's rules is not flagged", async () => {
    const { review } = await grade({ 'war.ts': edit(lastTerms, 'LIMIT = 1000', 'LIMIT = 1001') });
    expect(review.map(({ kind }) => kind)).not.toContain('past-rules');
  });

  test('reversing both hands is one slip', async () => {
    expect((await grade({ 'war.ts': withSlip(WAR, WAR_SLIPS, 'deals onto stacks') })).score).toBe(
      38.5,
    );
  });

  test('dealing to the computer first is one slip', async () => {
    const swapped = edit(
      SIMPLE_WAR,
      /playerDraw(\.push[^]*?)computerDraw(\.push)/,
      'computerDraw$1playerDraw$2',
    );
    expect((await grade({ 'simple-war.ts': swapped })).score).toBe(21);
  });
});
