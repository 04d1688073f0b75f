import type { TestSpec } from '../../../../grading/authoring';
import type { Deck } from '../../../public/war/deck';
import type { Found } from '../../../public/war/found';
import { DEFAULT_VARIANT, type Variant } from '../../../public/war/variant';
import { VISIBLE_WAR_TESTS } from '../../../public/war/visible';
import type { WarMistake } from '../catalogue';
import { hiddenWarTests } from '../hidden';
import { findPlayedOut } from './played-out-decks';
import { best, seeded } from './random';
import { Referee } from './referee';
import { tellingApart } from './telling-apart';
import { catching, decksFor, poolOf, type Search } from './test-decks';

/** Not the course's seed, since students see the visible decks. */
export const SEEDS = { visible: 190_186, hidden: 230_2008 };

/** All that has to be searched for before a variant can be graded. */
export interface Prepared {
  visible: Found;
  hidden: Found;
  /** The roles of the listed mistakes that change no game under these rules. */
  harmless: string[];
}

type DecksByTest = Map<TestSpec<Deck>, Deck[]>;

/** Gives each mistake that no test catches a deck. Returns those that no deck shows. */
function catchTheRest(byTest: DecksByTest, { referee, pool }: Search): WarMistake[] {
  return referee.mistakes.filter((mistake) => {
    if (referee.anyCatches([...byTest.values()].flat(), mistake)) return false;
    const caught = (deck: Deck): number =>
      referee.mistakes.filter((each) => referee.catches(deck, each)).length;
    const deck = best(catching(mistake, referee, pool), (each) => -caught(each));
    if (!deck) return true;
    const [, decks] = best(
      [...byTest],
      ([{ rules }, others]) =>
        2 * Number(rules.includes(mistake.rules[0])) + Number(referee.asksNoMore(deck, others)),
    )!;
    decks.push(deck);
    return false;
  });
}

export function search(variant: Variant): Prepared {
  const [lecture, referee] = [new Referee(DEFAULT_VARIANT), new Referee(variant)];
  const [forVisible, forHidden] = [SEEDS.visible, SEEDS.hidden].map((seed): Search => ({
    lecture,
    referee,
    pool: poolOf(seeded(seed), variant.warCards),
  }));
  const decksOf = (tests: TestSpec<Deck>[], using: Search): DecksByTest =>
    new Map(tests.map((test) => [test, decksFor(test, using)]));
  const visible = decksOf(VISIBLE_WAR_TESTS, forVisible);
  const hidden = decksOf(hiddenWarTests(0), forHidden);

  const unseen = catchTheRest(visible, forVisible);
  const broadest = best(VISIBLE_WAR_TESTS, ({ rules }) => rules.length)!;
  const seen = referee.mistakes.filter((mistake) => !unseen.includes(mistake));
  visible
    .get(broadest)!
    .push(...tellingApart(seen, [...visible.values()].flat(), referee, forVisible.pool));

  const found = (byTest: DecksByTest, seed: number): Found => ({
    byTest: Object.fromEntries(
      [...byTest].map(([{ id }, decks]) => [
        id,
        decks.map((deck) => [deck, referee.game(deck).result]),
      ]),
    ),
    playedOut: findPlayedOut(seeded(seed), variant),
  });
  return {
    visible: found(visible, SEEDS.visible),
    hidden: found(hidden, SEEDS.hidden),
    harmless: unseen
      .filter((mistake) => !referee.anyCatches([...hidden.values()].flat(), mistake))
      .map(({ role }) => role),
  };
}
