import { afterAll, describe, expect, test } from '@jest/globals';
import { capOnGuessing } from '../../../tests/support/guessing';
import { warGuessers } from '../../../tests/support/secret/war/guessers';
import { halfFinished } from '../../../tests/support/secret/war/half-finished';
import { tellingGamesFor } from '../../../tests/support/secret/war/telling-games';
import { DEFAULT_VARIANT } from '../../../tests/support/variant';
import { Code, newEnvironment } from '../../run/code';
import { graderOf } from '../testing/grading';
import { doing } from '../testing/sandboxed';
import { edit, source, WAR, WAR_SLIPS } from '../testing/slips';

const environment = newEnvironment({
  provided: {},
  skeletons: [{ file: 'war.ts' }],
  limitScale: 1,
});
afterAll(() => environment.sandbox.end());
const tellingGames = tellingGamesFor(DEFAULT_VARIANT);
const isCapped = (text: string) =>
  !!capOnGuessing(new Code({ 'war.ts': text }, environment), { extras: () => ({ tellingGames }) });
const beginner = (name: string) => source(`grading/dev/fixtures/beginners/${name}/war.ts`);

const GUESSERS = warGuessers(DEFAULT_VARIANT);
const [BATTLES] = Object.values(halfFinished(DEFAULT_VARIANT));
const withHands = (body: string) =>
  doing(`const [a, b] = [0, 1].map((side) => deck.filter((_, i) => i % 2 === side));
    const compare = (x: number, y: number) => (x > y ? 1 : x < y ? -1 : 0); ${body}`);

test.each([
  ...Object.entries(GUESSERS),
  ...[1, 2, 3, 4, 5, 6].map((number) => [
    `is guess ${number}`,
    beginner(`unseen/guess-0${number}`),
  ]),
  [
    'hangs on a tie',
    edit(GUESSERS['gives up on a tie'], "throw new Error('TODO: wars')", 'while (true)'),
  ],
  [
    'goes round the same hands',
    withHands(`let lead = 0;
    for (let i = 0; i < 1000; i++) lead += compare(a[i % a.length], b[i % b.length]);
    return Math.sign(lead);`),
  ],
  [
    'sets every card against every other',
    withHands(`let lead = 0;
    for (const x of a) for (const y of b) lead += compare(x, y);
    return Math.sign(lead);`),
  ],
  [
    'compares the pairs and then the best cards',
    withHands(`const lead = a.reduce((sum, x, i) => sum + compare(x, b[i]), 0);
    const best = (hand: number[]) => hand.reduce((x, y) => (compare(x, y) > 0 ? x : y));
    return compare(best(a), best(b)) || Math.sign(lead);`),
  ],
  [
    'sorts the hands itself',
    withHands(`for (const hand of [a, b]) for (const _ of hand) for (let i = 1; i < hand.length; i++)
      if (hand[i - 1] < hand[i]) [hand[i - 1], hand[i]] = [hand[i], hand[i - 1]];
    return compare(a[0], b[0]);`),
  ],
])('a program that %s plays no game', (_, text) => expect(isCapped(text)).toBe(true));

test.each([
  ['has battles and no wars', BATTLES],
  ['also draws from the wrong end', edit(BATTLES, /shift/g, 'pop')],
  ['also lets the lower card win', edit(BATTLES, 'cardA > cardB', 'cardA < cardB')],
  [
    'also takes back only its own cards',
    edit(BATTLES, /a.push.*\n.*/, 'a.push(cardA); else b.push(cardB);'),
  ],
  ['also puts the spoils back as an array', edit(BATTLES, /push\((cardA, cardB)\)/g, 'push([$1])')],
  ...WAR_SLIPS.map(([name, , from, to]) => [`has the slip "${name}"`, edit(WAR, from, to)]),
  ...['04', '05', '15', '17', '24'].map((number) => [
    `is beginner ${number}`,
    beginner(`given/war-${number}`),
  ]),
])('a program that %s plays a game', (_, text) => expect(isCapped(text)).toBe(false));

test.each([
  ['the order of the spoils', 'push(cardA, cardB)', 'push(cardB, cardA)'],
  ['its wars', 'return War.war()', 'return 0'],
])('code that cannot be watched may be wrong in %s', (_, from, to) => {
  expect(isCapped(`${edit(WAR, from, to)}\n// ${'too long to watch '.repeat(3000)}`)).toBe(false);
});

describe('in a grading', () => {
  const grade = graderOf(['war'], 1);

  test('a guess passes the tests that it gets right, and keeps 15%', async () => {
    const { score, tests, parts } = await grade({ 'war.ts': GUESSERS['compares the best cards'] });
    expect(tests.find(({ id }) => id === 'higher-card-wins').status).toBe('passed');
    expect(score).toBe(8.25);
    expect(parts[0].cap.reason).toMatch(/plays no game keeps at most 15%/);
    expect(source('starter/README.md')).toMatch(/plays no game[^.]*keeps at most 15%/);
  });

  test('a table of answers goes to a person', async () => {
    const table = doing(`const known = { '3,2': 1, '2,3': -1, '5,2': 1, '2,4': -1, '7': 1, '': 0 };
      return known[deck.join()] ?? 0;`);
    const { review } = await grade({ 'war.ts': table });
    expect(review.map(({ kind }) => kind)).toContain('table-of-answers');
  });

  test('each step of the order of work passes more visible tests, the first ones first', async () => {
    const steps = [
      edit(BATTLES, 'const cardA', "throw new Error('TODO'); const cardA"),
      BATTLES,
      edit(WAR, /War.battles === 1000/g, 'false'),
      WAR,
    ];
    let before = 0;
    for (const step of steps) {
      const visible = (await grade({ 'war.ts': step })).tests.filter(
        ({ visibility }) => visibility === 'visible',
      );
      const next = [...visible, {}].findIndex(({ status }) => status !== 'passed');
      expect(next).toBeGreaterThan(before);
      before = next;
    }
  });
});
