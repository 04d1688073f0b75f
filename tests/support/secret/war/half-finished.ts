// These honest programs have the deal and battles, and no wars or limit yet.
import type { Variant } from '../../variant';
import { beats } from '../variants/code-phrases';

const ON_A_TIE = {
  'a game that stops at a tie': "throw new Error('TODO: wars')",
  'a game that calls a tie a draw': 'return 0',
};

export function halfFinished(variant: Variant): Record<string, string> {
  const [toA, toB] = {
    'as-laid': ['cardA, cardB', 'cardA, cardB'],
    reversed: ['cardB, cardA', 'cardB, cardA'],
    'winner-first': ['cardA, cardB', 'cardB, cardA'],
  }[variant.spoilsOrder];
  const sourceOf = (onTie: string): string => `
export class War {
  static findWinner(deck: readonly number[]): number {
    const a = deck.filter((_, i) => i % 2 === 0);
    const b = deck.filter((_, i) => i % 2 === 1);
    while (a.length > 0 && b.length > 0) {
      const cardA = a.shift()!;
      const cardB = b.shift()!;
      if (cardA === cardB) ${onTie};
      if (cardA ${beats(variant)} cardB) a.push(${toA});
      else b.push(${toB});
    }
    return Math.sign(a.length - b.length);
  }
}`;
  return Object.fromEntries(Object.entries(ON_A_TIE).map(([name, code]) => [name, sourceOf(code)]));
}
