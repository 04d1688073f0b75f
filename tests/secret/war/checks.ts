import fc from 'fast-check';
import {
  type Case,
  exerciseChecks,
  liveOracle,
  NEVER_ENDS,
  type Oracle,
  type Suite,
} from '../../../grading/authoring';
import type { Deck } from '../../public/war/deck';
import { showResult, WAR } from '../../public/war/game';
import { VISIBLE_WAR_TESTS } from '../../public/war/visible';
import { shortDecks, warlikeDecks } from './arbitraries';
import { hiddenWarTests } from './hidden';
import { WAR_MISTAKES } from './mistakes';
import { play } from './model';
import { byModel } from './properties';
import { RULES } from './rulebook';
import { traceWar } from './trace';

export function warOracle(mistakes: typeof WAR_MISTAKES): Oracle<Deck> {
  return liveOracle(
    // The W10 tests see those mistakes directly, and no single game shows them.
    mistakes.filter(({ rules }) => rules[0] !== 'W10'),
    RULES,
    (rules, deck: Deck) => {
      const { ending, result } = play(deck, rules);
      return ending === 'never' ? NEVER_ENDS : showResult(result);
    },
    (deck) => traceWar(deck),
  );
}

export const WAR_ORACLE = warOracle(WAR_MISTAKES);

/** Every deck of up to this many cards, over the values 2, 3 and 4. */
function tinyDecks(length: number): Deck[] {
  if (length === 0) return [[]];
  return [[], ...tinyDecks(length - 1).flatMap((deck) => [2, 3, 4].map((card) => [card, ...deck]))];
}

export function warChecks(seed: number, oracle = WAR_ORACLE): Suite {
  let evidence: Case<Deck>[] | undefined;
  // The properties' first decks, which have been answered already, and the smallest there are.
  const moreEvidence = (): Case<Deck>[] =>
    (evidence ??= [shortDecks, warlikeDecks]
      .flatMap((decks) => fc.sample(decks, { seed, numRuns: 60 }))
      .concat(tinyDecks(3))
      .map(byModel));
  return exerciseChecks(WAR, oracle, VISIBLE_WAR_TESTS, {
    specs: hiddenWarTests(seed),
    moreEvidence,
  });
}
