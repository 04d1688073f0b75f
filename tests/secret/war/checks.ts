import fc from 'fast-check';
import {
  type Case,
  exerciseChecks,
  liveOracle,
  type Mistake,
  NEVER_ENDS,
  type Oracle,
  type Suite,
} from '../../../grading/authoring';
import type { Deck } from '../../public/war/deck';
import { showResult, WAR } from '../../public/war/game';
import { DEFAULT_VARIANT } from '../../public/war/variant';
import { arbitrariesFor } from './arbitraries';
import { isSideEffect } from './catalogue';
import { editionOf } from './edition';
import { play } from './model';
import { byModel } from './properties';
import { type Rulebook, rulebookFor } from './rulebook';
import { traceWar } from './trace';

export function warOracle(mistakes: Mistake<Rulebook>[], variant = DEFAULT_VARIANT): Oracle<Deck> {
  return liveOracle(
    mistakes.filter((mistake) => !isSideEffect(mistake)),
    rulebookFor(variant),
    (rules, deck: Deck) => {
      const { ending, result } = play(deck, rules);
      return ending === 'never' ? NEVER_ENDS : showResult(result);
    },
    (deck) => traceWar(deck, variant),
  );
}

/** Every deck of up to this many cards, over the values 2, 3 and 4. */
function tinyDecks(length: number): Deck[] {
  if (length === 0) return [[]];
  return [[], ...tinyDecks(length - 1).flatMap((deck) => [2, 3, 4].map((card) => [card, ...deck]))];
}

export function warChecks(
  seed: number,
  { variant, mistakes, visible, hidden } = editionOf(DEFAULT_VARIANT),
  oracle = warOracle(mistakes, variant),
): Suite {
  const { short, warlike } = arbitrariesFor(variant);
  let evidence: Case<Deck>[] | undefined;
  // The properties' first decks, which have been answered already, and the smallest there are.
  const moreEvidence = (): Case<Deck>[] =>
    (evidence ??= [short, warlike]
      .flatMap((decks) => fc.sample(decks, { seed, numRuns: 60 }))
      .concat(tinyDecks(3))
      .map(byModel(variant)));
  return exerciseChecks(WAR, oracle, visible, { specs: hidden(seed), moreEvidence });
}
