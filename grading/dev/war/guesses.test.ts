import { afterAll, expect, test } from '@jest/globals';
import { capOnGuessing } from '../../../tests/support/guessing';
import { warGuessers } from '../../../tests/support/secret/war/guessers';
import { halfFinished } from '../../../tests/support/secret/war/half-finished';
import { unguessableGamesFor } from '../../../tests/support/secret/war/unguessable-games';
import { DEFAULT_VARIANT } from '../../../tests/support/variant';
import { Code, newEnvironment } from '../../run/code';
import { doing } from '../testing/sandboxed';
import { edit, source, WAR, WAR_SLIPS } from '../testing/slips';

const environment = newEnvironment({
  provided: {},
  skeletons: [{ file: 'war.ts' }],
  limitScale: 1,
});
afterAll(() => environment.sandbox.end());
const unguessableGames = unguessableGamesFor(DEFAULT_VARIANT);
const isCapped = (text: string) =>
  !!capOnGuessing(new Code({ 'war.ts': text }, environment), {
    extras: () => ({ unguessableGames }),
  });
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
    beginner(`tuned-2/guess-0${number}`),
  ]),
  ...[1, 2, 3, 4].map((number) => [`is messy guess ${number}`, beginner(`messy/guess-0${number}`)]),
  [
    'cuts the deck into pairs',
    doing(`let lead = 0;
    for (let i = 0; i < deck.length; i += 2) {
      const pair = deck.slice(i, i + 2);
      lead += pair[0] > pair[1] ? 1 : -1;
    }
    return Math.sign(lead);`),
  ],
  [
    'draws from sorted hands',
    withHands(`let lead = 0;
    for (const hand of [a, b]) hand.sort();
    while (b.length > 0) lead += compare(a.pop(), b.pop());
    return Math.sign(lead);`),
  ],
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
  ["also loses A's spoils", edit(BATTLES, 'a.push', 'a.concat')],
  ['also gives all the spoils to A', edit(BATTLES, 'b.push', 'a.push')],
  ['also throws the spoils away', edit(BATTLES, /[ab].push/g, '[].concat')],
  ['never draws, but moves an index along each pile', beginner('tuned/war-30')],
  ['only counts the cards that it wins', beginner('messy/war-11')],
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

test.each(['a', 'b'])('a game that hangs whenever %s wins a battle still plays', (pile) => {
  expect(isCapped(edit(BATTLES, `${pile}.push(cardA, cardB)`, 'for (;;)'))).toBe(false);
});
