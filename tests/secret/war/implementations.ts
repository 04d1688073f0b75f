// What Part 3 runs a student's tests on.
import { War } from '../../../solution/war';
import { repeat } from '../../public/war/deck';
import { DEFAULT_VARIANT, type Variant } from '../../public/war/variant';
import { starterTestsFor } from '../restate/code';
import type { WarMistake } from './catalogue';
import { editionOf } from './edition';
import { WAR_MISTAKES } from './mistakes';
import { findWinnerBy, play } from './model';
import { rulebookFor } from './rulebook';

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
  /** The test file that students start from. */
  starterTests: string;
}

/** These have ids such as `catches-w5-1`. Any other's is `catches-` and the id of its mistake. */
const NUMBERED: Record<string, string[]> = {
  W1: ['zero-is-no-card', 'compares-as-text', 'ignores-sign'],
  W2: ['deals-onto-stacks', 'drops-odd-card'],
  W3: ['empty-checks-a-first', 'no-empty-check-after-war'],
  W4: ['b-lays-first', 'winner-gets-losers-cards-only'],
  W5: ['winner-card-first', 'last-battle-first', 'spoils-on-top'],
  W6: ['war-interleaved', 'war-b-first', 'war-two-cards', 'war-cards-lost', 'earlier-war-lost'],
  W7: ['war-needs-four', 'war-needs-two', 'short-war-checks-a-first'],
  W8: ['skips-war-battles', 'counts-the-war'],
  W9: ['limit-999', 'empty-before-limit', 'short-war-before-limit'],
  W10: ['empties-the-deck'],
};

function passesTheStarter({ rulebook }: WarMistake, { winningCard }: Variant): boolean {
  const won = winningCard === 'high' ? [3, 2] : [2, 3];
  const results = [won, [...won].reverse(), repeat(won, 3)].map(
    (deck) => play(deck, rulebook).result,
  );
  return `${results}` === '1,-1,1';
}

/** Takes a mistake that is not on the list, of the same rule if there is one. */
function replacement(rule: string, spare: WarMistake[]): WarMistake {
  // A game that is not counted, or has no limit, may give no result.
  const fits = ({ changes }: WarMistake): boolean =>
    !('countBattle' in changes || 'countWar' in changes || 'isAtLimit' in changes);
  const found = spare.find((each) => each.rules[0] === rule && fits(each)) ?? spare.find(fits)!;
  return spare.splice(spare.indexOf(found), 1)[0];
}

/** Every variant has the same ids and points: a mistake that it makes harmless or plain is replaced. */
export function implementationsFor(
  { variant, mistakes } = editionOf(DEFAULT_VARIANT),
  written = WAR_MISTAKES,
): Implementations {
  const listed = written.filter((mistake) => mistake.ownTestPoints);
  const usable = mistakes.filter(
    (each) => variant === DEFAULT_VARIANT || passesTheStarter(each, variant),
  );
  const spare = usable.filter(({ role }) => !listed.some(({ id }) => id === role));
  const wrong = listed.map(({ id, rules: [rule], ownTestPoints }): Wrong => {
    const numbered = NUMBERED[rule] ?? [];
    const others = listed.filter((each) => each.rules[0] === rule && !numbered.includes(each.id));
    const number = [...numbered, ...others.map((each) => each.id)].indexOf(id) + 1;
    const { actsAsIf, rulebook } =
      usable.find(({ role }) => role === id) ?? replacement(rule, spare);
    return {
      id: `catches-${numbered.includes(id) ? `${rule.toLowerCase()}-${number}` : id}`,
      rule,
      number,
      points: ownTestPoints!,
      actsAsIf,
      start: () => findWinnerBy(rulebook),
    };
  });
  const model: Start = () => findWinnerBy(rulebookFor(variant));
  return {
    // A variant's solution is text, which `war check` holds to the model.
    correct: variant === DEFAULT_VARIANT ? [model, () => War.findWinner] : [model],
    wrong,
    starterTests: starterTestsFor(variant),
  };
}
