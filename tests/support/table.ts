// Tests can also be written as the entries of a table. docs/variants.md has an example.
import { expect } from '@jest/globals';
import { graded } from 'war-harness';
import { War } from '../../solution/war';
import type { Card } from '../../starter/adt';
import { newGame } from '../part1-helpers';

type Case = () => void;

interface Entry {
  id: string;
  name: string;
  rules: string[];
  points: number;
  cases: Case[];
}

export function gradedTable(entries: Entry[]): void {
  for (const { name, cases, ...options } of entries) {
    graded(name, options, () => cases.forEach((check) => check()));
  }
}

/** This makes a case of Part 2. */
export function gives(deck: readonly number[], result: number): Case {
  return () => expect(War.findWinner([...deck])).toBe(result);
}

/**
 * This makes a case of Part 1. `view` has fields of the last round or the sizes, `isOver` or
 * `winner`.
 */
export function after(
  deck: string | readonly Card[],
  rounds: number,
  view: Record<string, unknown>,
): Case {
  return () => {
    const game = newGame(typeof deck === 'string' ? deck : deck.join(' '));
    const last = Array.from({ length: rounds }, () => game.playRound()).at(-1);
    if ('oneMoreRound' in view) expect(() => game.playRound()).toThrow();
    const look = (field: string): unknown => {
      if (field === 'isOver' || field === 'winner') return game[field]();
      if (field === 'playerCard' || field === 'computerCard') return `${last![field]}`;
      if (field === 'oneMoreRound') return 'throws';
      return field === 'takenBy' ? last!.takenBy : Reflect.get(game.pileSizes(), field);
    };
    expect(Object.fromEntries(Object.keys(view).map((field) => [field, look(field)]))).toEqual(
      view,
    );
  };
}
