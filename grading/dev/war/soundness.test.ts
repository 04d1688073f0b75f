import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { War } from '../../../solution/war';
import { Card, Deck, Stack } from '../../../starter/adt';
import { decksNearTheLimit, decksWithWars, shortDecks } from '../../../tests/secret/part2-decks';
import { playWar } from '../../../tests/secret/part2-model';
import { repeat, showDeck } from '../../../tests/support/deck';
import { pointsNoteFor } from '../../../tests/support/secret/points-note';
import { WAR_MISTAKES } from '../../../tests/support/secret/war/mistakes';
import { play } from '../../../tests/support/secret/war/model';
import { parseDeck } from '../../../tests/support/secret/war/parse-deck';
import { RULES } from '../../../tests/support/secret/war/rulebook';
import { traceWar } from '../../../tests/support/secret/war/trace';
import { assignmentText } from '../../handout/assignment-text';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { authoredRubric, graderOf, scoreOf } from '../testing/grading';
import {
  edit,
  NO_LIMIT,
  SIMPLE_WAR,
  SIMPLE_WAR_SLIPS,
  source,
  WAR,
  WAR_SLIPS,
} from '../testing/slips';

const grade = graderOf(['simple-war', 'war'], 1);

// `war check` tries every mistake on the model, so one slip for each rule will do here.
const oneForEachRule = (slips) => [...new Map(slips.map((slip) => [slip[1], slip])).values()];
const failedIn = ({ tests }, part) =>
  tests.filter((test) => test.part === part && test.status !== 'passed').map(({ id }) => id);

describe('a slip in real code loses points, and is given its rule', () => {
  test.concurrent.each(oneForEachRule([...WAR_SLIPS, NO_LIMIT]))(
    '%s (%s)',
    async (name, rule, from, to) => {
      const result = await grade({ 'war.ts': edit(WAR, from, to) });
      const { ownScore = scoreOf(result, 'war') } = result.parts[1].repair ?? {};
      expect(ownScore).toBeLessThan(55);
      if (Number(rule.slice(1)) >= 5 || name.startsWith('zero'))
        expect(ownScore).toBeGreaterThanOrEqual(33);
      for (const diagnosis of [result.diagnosis, result.visibleDiagnosis]) {
        expect(diagnosis.map(({ rules }) => rules)).toEqual([expect.arrayContaining([rule])]);
      }
    },
  );

  test.concurrent.each(oneForEachRule(SIMPLE_WAR_SLIPS))('%s (%s)', async (_, rule, from, to) => {
    const result = await grade({ 'simple-war.ts': edit(SIMPLE_WAR, from, to) });
    expect(scoreOf(result, 'simple-war')).toBeLessThan(30);
    expect(result.diagnosis.map(({ rules }) => rules)).toEqual([expect.arrayContaining([rule])]);
  });

  test.concurrent('an unknown mistake gets a lead, and no diagnosis', async () => {
    const result = await grade({
      'war.ts': edit(WAR, 'return War.war()', 'return cardA === 9 ? 0 : War.war()'),
    });
    expect(result.diagnosis).toEqual([]);
    expect(result.leads).toContainEqual(expect.objectContaining({ part: 'war' }));
  });
});

describe('a test fails only for its own checks', () => {
  const PROMISES = ['deck-unchanged', 'no-memory', 'any-deck-unchanged', 'relabelling'];

  test.each([
    ['hangs on a tie', 'return War.war()', 'for (;;)'],
    ['throws on a tie', 'return War.war()', "throw new Error('TODO: write War.war')"],
    ['lets the lower card win', 'cardA > cardB', 'cardA < cardB'],
  ])('code that %s keeps its promises', async (_, from, to) => {
    const failed = failedIn(await grade({ 'war.ts': edit(WAR, from, to) }), 'war');
    expect(failed).toContain('war-three-cards');
    expect(failed.filter((id) => PROMISES.includes(id))).toEqual([]);
  });

  test('spoils that are kept for the next game fail one test', async () => {
    const kept = edit(source('solution/war.ts'), /private spoils|this\.spoils/g, (found) =>
      found === 'private spoils' ? 'static spoils' : 'War.spoils',
    );
    expect(failedIn(await grade({ 'war.ts': kept }), 'war')).toEqual(['no-memory']);
  });

  test('a constant gets nothing, and is told that the promises wait', async () => {
    const { score, tests } = await grade({
      'war.ts': 'export const War = { findWinner: () => 0 };',
    });
    expect(score).toBe(0);
    for (const id of PROMISES)
      expect(tests.find((each) => each.id === id).message).toMatch(/waits until/);
  });

  test('a draw may be -0', async () => {
    const result = await grade({ 'war.ts': edit(WAR, /return 0/g, 'return -0') });
    expect(scoreOf(result, 'war')).toBe(55);
  });
});

test('dealing to the computer first is repaired', async () => {
  const swapped = edit(
    SIMPLE_WAR,
    /playerDraw(\.push[^]*?)computerDraw(\.push)/,
    'computerDraw$1playerDraw$2',
  );
  expect(scoreOf(await grade({ 'simple-war.ts': swapped }), 'simple-war')).toBe(21);
});

describe('the model', () => {
  const anyDeck = fc.oneof(
    shortDecks,
    decksWithWars,
    decksNearTheLimit,
    fc.array(fc.integer({ min: -2, max: 2 })),
  );

  test('agrees with the solution, and with the short model of the properties', () => {
    fc.assert(
      fc.property(anyDeck, (deck) =>
        [play(deck), playWar(deck)].every(({ result }) => result === War.findWinner(deck)),
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test('gives the same game when it skips cycles, whatever the mistake', () => {
    const outline = ({ result, ending, battles }) => [result, ending, battles];
    const small = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 14, size: 'max' });
    const holds = (deck, { changes }) => {
      const rules = { ...RULES, ...changes };
      expect(outline(play(deck, rules))).toEqual(outline(play(deck, rules, { watch() {} })));
    };
    fc.assert(fc.property(small, fc.constantFrom(...WAR_MISTAKES), holds), {
      seed: 1,
      numRuns: 1000,
      unbiased: true,
    });
  });

  test('is tried on repeated wars, short wars and the limit', () => {
    const games = (decks) =>
      fc.sample(decks, { seed: 1, numRuns: 100 }).map((deck) => {
        let longest = 0;
        return {
          ...play(deck, RULES, { watch: (_, { wars }) => (longest = Math.max(longest, wars)) }),
          longest,
        };
      });
    expect(games(decksWithWars).filter(({ longest }) => longest > 1).length).toBeGreaterThan(40);
    expect(games(shortDecks).filter(({ ending }) => ending === 'short war').length).toBeGreaterThan(
      30,
    );
    expect(new Set(games(decksNearTheLimit).map(({ battles }) => battles))).toEqual(
      new Set([997, 998, 999, 1000]),
    );
  });
});

describe('typed decks', () => {
  test.each([
    ['3 2', [3, 2]],
    ['3,2', [3, 2]],
    [' [3, 2] ', [3, 2]],
    ['K a 10♥', [13, 14, 10]],
    ['[]', []],
    ['-1, 0', [-1, 0]],
    ['[2,1]x2 3', [2, 1, 2, 1, 3]],
    ['0 × 3', [0, 0, 0]],
    ['[[1]*2 2]X2', [1, 1, 2, 1, 1, 2]],
  ])('%s', (text, deck) => expect(parseDeck(text)).toEqual(deck));

  test.each(['1.5', '[1', '1]', 'x3', '2x', 'Z', '[1]x999999999999', '[2,1]x1,000'])(
    '%s is refused',
    (text) => expect(() => parseDeck(text)).toThrow(/Write a deck like/),
  );

  test('any deck that is shown can be typed back', () => {
    const run = fc
      .tuple(fc.array(fc.integer(), { maxLength: 3 }), fc.nat(40))
      .map(([cards, n]) => repeat(cards, n));
    fc.assert(
      fc.property(
        fc.array(run),
        (runs) => void expect(parseDeck(showDeck(runs.flat()))).toEqual(runs.flat()),
      ),
    );
  });
});

test('the assignment text has the real points and the real trace', () => {
  const text = source('starter/README.md');
  const [, points] = /<!-- points -->([^]*)<!-- \/points/.exec(text)!;
  const rubric = authoredRubric();
  expect(assignmentText(text, rubric, DEFAULT_SETTINGS, pointsNoteFor(rubric))).toContain(
    points.trim(),
  );
  expect(text).toContain(traceWar([2, 2, 8, 6, 9, 7, 10, 11, 5, 6, 4, 4]));
});

describe('the provided types', () => {
  function shuffled(deck: Deck, seed: number) {
    deck.shuffle(seed);
    return Array.from({ length: deck.size() }, () => deck.deal()).join(' ');
  }

  test('a seed decides the shuffle, and no order is favoured', () => {
    expect(shuffled(Deck.standard(), 7)).toBe(shuffled(Deck.standard(), 7));
    expect(new Set(shuffled(Deck.standard(), 7).split(' ')).size).toBe(52);
    const counts = new Map();
    for (let seed = 0; seed < 6000; seed++) {
      const order = shuffled(new Deck([2, 3, 4].map((value) => new Card(value, 'clubs'))), seed);
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 90)).toHaveLength(6);
  });

  test('misuse is refused in words', () => {
    expect(() => new Card(1, 'clubs')).toThrow(/from 2 to 14/);
    expect(() => new Deck([]).deal()).toThrow(/empty deck/);
    expect(() => new Stack().pop()).toThrow(/stack is empty/);
  });
});
