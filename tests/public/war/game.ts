import path from 'node:path';
import { type Case, type Exercise, memoize, showValue } from '../../../grading/authoring';
import { warLimits } from '../limits';
import { type Deck, deckAsCode, showDeck } from './deck';
import type { Played } from './driver';

export const A_WINS = 1;
export const B_WINS = -1;
export const DRAW = 0;

export function showResult(result: unknown): string {
  if (result === A_WINS) return '1 (A wins)';
  if (result === B_WINS) return '-1 (B wins)';
  if (result === DRAW) return '0 (a draw)';
  return `${showValue(result)}, which is not one of the numbers 1, 0 and -1`;
}

export function gives(deck: Deck, result: number): Case<Deck> {
  return { probe: deck, expected: showResult(result) };
}

export function pasteable(title: string, lines: string[]): string {
  const body = lines.map((line) => `    ${line}`).join('\n');
  return `To try it yourself, paste this into war.test.ts:\n  test('${title}', () => {\n${body}\n  });`;
}

export const WAR: Exercise<Deck> = {
  part: 'war',
  target: { file: 'war.ts', driver: path.join(__dirname, 'driver.ts') },
  exported: 'a class War with a static method findWinner',
  words: { input: 'Deck', trace: 'The right game' },
  show: (deck) => WAR.key(deck),
  key: memoize(showDeck),
  size: (deck) => deck.length,
  job: memoize((deck) => ({ input: deck, ...warLimits(deck.length) })),
  read: (played) => showResult((played as Played).result),
  testFor(deck, expected) {
    const [, result, words] = /(.+) \((.+)\)/.exec(expected)!;
    return pasteable(`${words} from a deck of ${deck.length}`, [
      `expect(War.findWinner(${deckAsCode(deck)})).toBe(${result});`,
    ]);
  },
};
