import { cached, fromRoot, memoize, readTexts, type TestSpec } from '../../../grading/authoring';
import type { Deck } from '../../public/war/deck';
import { VISIBLE_PLAYED_OUT } from '../../public/war/default-played-out';
import { type Found, testsUnder } from '../../public/war/found';
import { DEFAULT_VARIANT, type Variant } from '../../public/war/variant';
import { VISIBLE_WAR_TESTS } from '../../public/war/visible';
import { catalogueFor, type WarMistake } from './catalogue';
import { hiddenWarTests } from './hidden';
import { HIDDEN_PLAYED_OUT } from './default-played-out';
import { type Prepared, search } from './search/search';

/** Part 2's tests and mistakes under one variant. */
export interface Edition {
  variant: Variant;
  mistakes: WarMistake[];
  /** All that the handout needs to make the visible tests. */
  found: Found;
  visible: TestSpec<Deck>[];
  hidden(seed: number): TestSpec<Deck>[];
}

function prepare(variant: Variant): Prepared {
  if (variant === DEFAULT_VARIANT) {
    return {
      visible: { byTest: {}, playedOut: VISIBLE_PLAYED_OUT },
      hidden: { byTest: {}, playedOut: HIDDEN_PLAYED_OUT },
      harmless: [],
    };
  }
  const sources = ['public', 'secret'].map((side) => readTexts(fromRoot('tests', side, 'war')));
  return cached([variant, sources], () => search(variant));
}

function editionFrom(variant: Variant, { visible, hidden, harmless }: Prepared): Edition {
  return {
    variant,
    mistakes: catalogueFor(variant).filter(({ role }) => !harmless.includes(role)),
    found: visible,
    visible: testsUnder(variant, VISIBLE_WAR_TESTS, visible),
    hidden: (seed) => testsUnder(variant, hiddenWarTests(seed), hidden),
  };
}

export const editionOf = memoize((variant: Variant) => editionFrom(variant, prepare(variant)));
