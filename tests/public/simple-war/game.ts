import path from 'node:path';
import { type Case, type Exercise, memoize } from '../../../grading/authoring';
import type { Card } from '../../../starter/adt';
import { SIMPLE_WAR_LIMITS } from '../limits';
import {
  type Moment,
  parseCards,
  ROUND,
  scriptFor,
  showView,
  SIZES,
  type View,
  viewOf,
} from './moment';
import { simpleWarLinesFor, watchSimpleWar } from './watch';

/** After that many rounds with this deck (top first), the game should look like this. */
export function after(
  deck: string | readonly Card[],
  rounds: number,
  view: Partial<View>,
): Case<Moment> {
  const cards = typeof deck === 'string' ? parseCards(deck) : deck;
  const fields = Object.keys(view) as (keyof View)[];
  return { probe: { cards, rounds, fields }, expected: showView(view, fields) };
}

const whenOf = (rounds: number): string =>
  rounds === 0 ? 'after the deal' : `after round ${rounds}`;

function testFor({ cards, rounds, fields }: Moment, expected: string): string {
  const has = (group: (keyof View)[]): boolean => fields.some((field) => group.includes(field));
  const checks = expected
    .replaceAll('"', "'")
    .split(', ')
    .map((pair) => {
      const [field, value] = pair.split(': ') as [keyof View, string];
      if (field === 'oneMoreRound') return 'expect(() => game.playRound()).toThrow();';
      if (SIZES.includes(field)) return `expect(game.pileSizes().${field}).toBe(${value});`;
      if (field.endsWith('Card')) return `expect(round.${field}.toString()).toBe(${value});`;
      return `expect(${field === 'takenBy' ? 'round.takenBy' : `game.${field}()`}).toBe(${value});`;
    });
  const earlier = has(ROUND) ? rounds - 1 : rounds;
  const lines = [
    `const cards: Card[] = [${cards.map(({ value, suit }) => `new Card(${value}, '${suit}')`).join(', ')}];`,
    'const game = new SimpleWar(new Deck(cards));',
    ...(earlier > 1 ? [`for (let i = 0; i < ${earlier}; i++) game.playRound();`] : []),
    ...(earlier === 1 ? ['game.playRound();'] : []),
    ...(has(ROUND) ? ['const round = game.playRound();'] : []),
    ...checks,
  ];
  return [
    'To try it yourself, paste this into simple-war.test.ts and run "npm run debug":',
    `  test('a deck of ${cards.length}, ${whenOf(rounds)}', () => {`,
    ...lines.map((line) => `    ${line}`),
    '  });',
  ].join('\n');
}

export const SIMPLE_WAR: Exercise<Moment> = {
  part: 'simple-war',
  target: { file: 'simple-war.ts', driver: path.join(__dirname, 'driver.ts') },
  exported: 'a class SimpleWar',
  words: { input: 'Deck', trace: 'The right game' },
  show: memoize(({ cards, rounds, fields }) => {
    const extra = fields.includes('oneMoreRound') ? ' and one more call of playRound' : '';
    return `[${cards.join(' ')}], ${whenOf(rounds)}${extra}`;
  }),
  key: memoize((moment) => `${SIMPLE_WAR.show(moment)} ${moment.fields}`),
  size: ({ cards, rounds }) => cards.length + rounds / 100,
  job: memoize((moment) => ({ input: scriptFor(moment), ...SIMPLE_WAR_LIMITS })),
  read: (seen, { fields }) => showView(viewOf(seen), fields),
  testFor,
  entry: { owner: 'SimpleWar' },
  watch: watchSimpleWar,
  linesFor: simpleWarLinesFor,
};
