// What Part 3 runs a student's tests on.
import { War } from '../../../solution/war';
import { WAR_MISTAKES } from './mistakes';
import { findWinnerBy } from './model';

/** Makes a `findWinner` with fresh state. */
export type Start = () => (deck: number[]) => number;

export interface Wrong {
  /** The id of the graded test. */
  id: string;
  rule: string;
  /** Counts from 1 within its rule. */
  number: number;
  points: number;
  actsAsIf: string;
  start: Start;
}

export interface Implementations {
  /** The first answers most often, so it is the quicker one. */
  correct: Start[];
  wrong: Wrong[];
}

export function implementationsFor(): Implementations {
  const listed = WAR_MISTAKES.filter((mistake) => mistake.ownTestPoints);
  const wrong = listed.map((mistake): Wrong => {
    const {
      rules: [rule],
      ownTestPoints,
      actsAsIf,
      changes,
    } = mistake;
    const number = listed.filter(({ rules }) => rules[0] === rule).indexOf(mistake) + 1;
    const id = `catches-${rule.toLowerCase()}-${number}`;
    return {
      id,
      rule,
      number,
      points: ownTestPoints!,
      actsAsIf,
      start: () => findWinnerBy(changes),
    };
  });
  return { correct: [() => findWinnerBy({}), () => War.findWinner], wrong };
}
