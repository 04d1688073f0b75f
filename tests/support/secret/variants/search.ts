// This file finds the decks for Part 2's tests under a variant.
import path from 'node:path';
import { cached, type Files, memoize, readTexts } from '../../../../grading/authoring';
import type { Deck } from '../../deck';
import { DEFAULT_VARIANT, type Variant } from '../../variant';
import { catalogueFor, isSideEffect, type WarMistake } from '../war/catalogue';
import { best, seeded } from '../war/random';
import { Referee } from './referee';
import { tellingApart } from './telling-apart';
import { catching, decksFor, poolOf, type Search } from './test-decks';
import { readTests, withAllResults, withDecks, type WrittenTest } from './written-tests';

/** These are not the course's seed, since students see the visible decks. */
const SEEDS = { visible: 190_186, hidden: 230_2008 };

interface SearchResult {
  /** These are the test files that play Part 2, by their paths from tests/. */
  files: Files;
  /**
   * Each mistake that changes a game under these rules has the shortest deck that shows it, by its
   * id.
   */
  caughtBy: Record<string, Deck>;
}

type DecksByTest = Map<WrittenTest, Deck[]>;

const allIn = (byTest: DecksByTest): Deck[] => [...byTest.values()].flat();

/** This adds a deck for each mistake that no test catches, and returns those that no deck shows. */
function catchTheRest(byTest: DecksByTest, { referee, pool }: Search): WarMistake[] {
  return referee.mistakes.filter((mistake) => {
    if (referee.anyCatches(allIn(byTest), mistake)) return false;
    const caught = (deck: Deck): number =>
      referee.mistakes.filter((each) => referee.catches(deck, each)).length;
    const deck = best(catching(mistake, referee, pool), (each) => -caught(each));
    if (!deck) return true;
    const [, decks] = best(
      [...byTest],
      ([{ rules }, others]) =>
        2 * Number(rules.includes(mistake.rules[0])) + Number(referee.suitsTest(deck, others)),
    )!;
    decks.push(deck);
    return false;
  });
}

export function search(variant: Variant, texts: Files): SearchResult {
  const [lecture, referee] = [new Referee(DEFAULT_VARIANT), new Referee(variant)];
  const [forVisible, forHidden] = [SEEDS.visible, SEEDS.hidden].map((seed): Search => ({
    lecture,
    referee,
    pool: poolOf(seeded(seed), variant.warCards),
  }));
  const files = Object.entries(texts)
    .filter(([name, text]) => name.endsWith('.test.ts') && /findWinner|\bgives\(/.test(text))
    .map(([name, text]) => ({ name, tests: readTests(text, variant) }));
  const decksOf = (isHidden: boolean, using: Search): DecksByTest =>
    new Map(
      files
        .filter(({ name }) => name.split('/').includes('secret') === isHidden)
        .flatMap(({ tests }) => tests.filter(({ checks }) => checks.length > 0))
        .map((test) => [test, decksFor(test, using)]),
    );
  const [visible, hidden] = [decksOf(false, forVisible), decksOf(true, forHidden)];

  const unseen = catchTheRest(visible, forVisible);
  const seen = referee.mistakes.filter((mistake) => !unseen.includes(mistake));
  const [, decksOfBroadestTest] = best([...visible], ([{ rules }]) => rules.length)!;
  decksOfBroadestTest.push(...tellingApart(seen, allIn(visible), referee, forVisible.pool));

  const shortestFirst = [...allIn(visible), ...allIn(hidden)].sort(
    (one, other) => one.length - other.length,
  );
  const textOf = (test: WrittenTest): string =>
    withDecks(test, visible.get(test) ?? hidden.get(test) ?? [], variant);
  return {
    files: Object.fromEntries(
      files.map(({ name, tests }) => [name, withAllResults(tests.map(textOf).join(''))]),
    ),
    caughtBy: Object.fromEntries(
      referee.mistakes.map((mistake) => [
        mistake.id,
        shortestFirst.find((deck) => referee.catches(deck, mistake))!,
      ]),
    ),
  };
}

/** The search takes a few seconds, so its result is kept for later commands. */
export const searchResultFor = memoize((variant: Variant): SearchResult => {
  const texts = readTexts(path.join(__dirname, '..', '..', '..'));
  return cached([variant, texts], () => search(variant, texts));
});

/** A mistake that changes no game under these rules is left out. */
export function mistakesUnder(variant: Variant): WarMistake[] {
  return catalogueFor(variant).filter(
    (each) =>
      variant === DEFAULT_VARIANT ||
      isSideEffect(each) ||
      searchResultFor(variant).caughtBy[each.id],
  );
}
