import path from 'node:path';
import { type Case, type Exercise, memoize, showValue } from '../../../grading/authoring';
import { warLimits } from '../limits';
import { type Deck, deckAsCode, showDeck } from './deck';
import type { Played } from './driver';
import { warLinesFor } from './lead-lines';
import type { Steps } from './steps';
import { watchWar } from './watch';
import { WATCH_DECKS } from './watch-decks';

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
  entry: { owner: 'War', method: 'findWinner' },
  extraCases: (oracle) =>
    WATCH_DECKS.flatMap((deck) => {
      const steps = oracle.explain(deck)?.steps as Steps | undefined;
      return steps && steps.count === steps.battles.length ? [gives(deck, steps.result)] : [];
    }),
  movesFor: (deck, oracle) => (oracle.explain(deck)?.steps as Steps | undefined)?.count,
  // Every card stays a single digit, so that not even comparing as text sees a difference.
  disguise: (deck) =>
    deck.length > 0 && deck.every((card) => card >= 2 && card < 9)
      ? deck.map((card) => card + 1)
      : undefined,
  watch: watchWar,
  linesFor: warLinesFor,
  testFor(deck, expected) {
    const [, result, words] = /(.+) \((.+)\)/.exec(expected)!;
    return pasteable(`${words} from a deck of ${deck.length}`, [
      `expect(War.findWinner(${deckAsCode(deck)})).toBe(${result});`,
    ]);
  },
};
