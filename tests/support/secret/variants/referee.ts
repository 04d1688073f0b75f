import { memoize } from '../../../../grading/authoring';
import type { Deck } from '../../deck';
import type { Variant } from '../../variant';
import { catalogueFor, isSideEffect, type WarMistake } from '../war/catalogue';
import { type Game, play } from '../war/model';
import { type Rulebook, rulebookFor } from '../war/rulebook';

function playCountingTies(deck: Deck, rules: Rulebook): Game & { ties: number } {
  let ties = 0;
  const game = play(deck, { ...rules, afterTie: (table) => (ties++, rules.afterTie(table)) });
  return { ...game, ties };
}

/** A referee knows how a deck plays under one variant, and which mistakes it catches. */
export class Referee {
  readonly mistakes: WarMistake[];
  private readonly caught = memoize<Deck, Map<WarMistake, boolean>>(() => new Map());

  constructor(readonly variant: Variant) {
    this.mistakes = catalogueFor(variant).filter((mistake) => !isSideEffect(mistake));
  }

  readonly game = memoize((deck: Deck) => playCountingTies(deck, rulebookFor(this.variant)));

  /**
   * Two games with the same outline go the same way, so they can stand for each other in a test.
   */
  readonly outline = memoize((deck: Deck): string => {
    const { result, ending, ties, battles, table } = this.game(deck);
    if (ending === 'limit') return `${ending} ${ties > 0}`;
    const isReplayed = battles + ties * this.variant.warCards > deck.length >> 1;
    return `${ending} ${[result, Math.min(ties, 3), table.wars > 0, isReplayed, deck.length % 2]}`;
  });

  catches(deck: Deck, mistake: WarMistake): boolean {
    const known = this.caught(deck);
    if (!known.has(mistake)) {
      const { result, ending } = play(deck, mistake.rulebook);
      known.set(mistake, ending === 'never' || result !== this.game(deck).result);
    }
    return known.get(mistake)!;
  }

  /** A deck suits a test if it needs wars, or the limit, only where the test's other decks do. */
  suitsTest(deck: Deck, others: Deck[]): boolean {
    const hasWar = (each: Deck): boolean => this.game(each).ties > 0;
    const hasLimit = (each: Deck): boolean => this.game(each).ending === 'limit';
    return [hasWar, hasLimit].every((has) => !has(deck) || others.some(has));
  }

  anyCatches(decks: Deck[], mistake: WarMistake): boolean {
    return decks.some((deck) => this.catches(deck, mistake));
  }
}
