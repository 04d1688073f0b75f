// This looks at a game of Part 1 through its methods, after the deal and after each round.
import type { Attempt, Code, Names, UseOptions } from '../../../grading/authoring';
import { Card, Deck, type Suit } from '../../../starter/adt';
import type { SimpleWar } from '../../../starter/simple-war';

export type Cards = { value: number; suit: Suit }[];

/**
 * This is one call, with what it gave. A field that is not an object's has the name of the method.
 */
export interface Observation {
  method: 'pileSizes' | 'playRound' | 'isOver' | 'winner';
  /**
   * This says how many rounds have been played by then. One more than the game has means a round
   * after its end.
   */
  rounds: number;
  fields: Record<string, string>;
}

export const THROWS = 'an exception';
const FIELDS = {
  pileSizes: ['playerDraw', 'computerDraw', 'playerWinning', 'computerWinning', 'table'],
  playRound: ['playerCard', 'computerCard', 'takenBy'],
};

const cardsOf = (cards: Cards): Card[] => cards.map(({ value, suit }) => new Card(value, suit));
export const showCards = (cards: Cards): string => cardsOf(cards).join(' ') || '(empty)';

function inWords(value: unknown): string {
  if (typeof value === 'string') return `'${value.slice(0, 20)}'`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value && !(value instanceof Card)
    ? 'an object'
    : String(value);
}

/** This gives the calls that are made on a game with these cards, in order. */
function planFor({ length }: Cards): Omit<Observation, 'fields'>[] {
  const last = Math.floor(length / 2);
  const at = (rounds: number, ...methods: Observation['method'][]): Omit<Observation, 'fields'>[] =>
    methods.map((method) => ({ method, rounds }));
  return [
    ...at(0, 'pileSizes', 'isOver'),
    ...Array.from({ length: last }, (_, index) =>
      at(index + 1, 'playRound', 'pileSizes', 'isOver'),
    ).flat(),
    ...at(last, 'winner'),
    ...at(last + 1, 'playRound', 'pileSizes'),
  ];
}

/**
 * With `count`, the game stops after so many calls, and an exception in the last one is its
 * problem.
 */
export function observe(
  code: Code,
  cards: Cards,
  names: Names,
  count = Infinity,
  options: UseOptions = {},
): Attempt<Observation[]> {
  const plan = planFor(cards).slice(0, count);
  const observations: Observation[] = [];
  function play({ SimpleWar: Game }: { SimpleWar: typeof SimpleWar }): void {
    const game = new Game(new Deck(cardsOf(cards)));
    for (const { method, rounds } of plan) {
      let fields: Observation['fields'] = { [method]: THROWS };
      try {
        const value = game[method]();
        const named = method === 'pileSizes' || method === 'playRound' ? FIELDS[method] : undefined;
        fields =
          named && value && typeof value === 'object'
            ? Object.fromEntries(named.map((field) => [field, inWords(Reflect.get(value, field))]))
            : { [method]: inWords(value) };
      } catch (error) {
        if (observations.length === count - 1) throw error;
        if (/^TODO/.test((error as Error)?.message)) fields = {};
      }
      observations.push({ method, rounds, fields });
    }
  }
  return { ...code.use('simple-war.ts', play, { names, ...options }), value: observations };
}
