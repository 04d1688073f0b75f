// This model of Part 2 shares no code with the solution, so each is a check on the other.
import { cycleSkipper } from './cycles';
import { type GameResult, type Rulebook, RULES, type Table } from './rulebook';

export type Ending = 'out of cards' | 'short war' | 'limit' | 'other' | 'never';

export interface Game {
  result: GameResult;
  ending: Ending;
  battles: number;
  table: Table;
}

export type Move =
  | { kind: 'deal' }
  | { kind: 'battle'; cardA: number; cardB: number; winner: GameResult; taken: number }
  | { kind: 'war'; cardsA: number[]; cardsB: number[] };

export interface Options {
  watch?: (move: Move, table: Table) => void;
  /** A mistake in W10 starts from the table as the game before left it. */
  previous?: Table;
}

export function play(deck: readonly number[], rules = RULES, options: Options = {}): Game {
  const { watch, previous } = options;
  const table = rules.setUp(previous);
  let battles = 0;
  const end = (result: GameResult, ending: Ending): Game => {
    return { result: rules.report(result) || 0, ending, battles, table };
  };
  const isAtLimit = (): boolean => rules.isAtLimit(table.count);
  const [handA, handB] = rules.deal(deck);
  table.a.putUnder(handA);
  table.b.putUnder(handB);
  watch?.({ kind: 'deal' }, table);
  const skipCycles = watch ? undefined : cycleSkipper(table, rules);

  while (battles < rules.endless) {
    if (battles >= 16 && skipCycles) battles = skipCycles(battles);
    const limitCheck = rules.limitInBattle(table);
    if (limitCheck === 'first' && isAtLimit()) return end(rules.atLimit(table), 'limit');
    const aIsOut = rules.isOut(table.a);
    const bIsOut = rules.isOut(table.b);
    if ((aIsOut || bIsOut) && rules.checksForEmpty(table)) {
      return end(rules.whenOut(aIsOut, bIsOut), 'out of cards');
    }
    if (limitCheck === 'second' && isAtLimit()) return end(rules.atLimit(table), 'limit');

    const cardA = table.a.draw();
    const cardB = table.b.draw();
    const difference = rules.winningSign * rules.compare(cardA, cardB);
    const winner = difference > 0 ? 1 : difference < 0 ? -1 : 0;
    battles++;
    rules.layBattle(cardA, cardB, table);
    rules.countBattle(table, winner === 0);
    const taken = winner === 0 ? 0 : table.spoils.length;
    if (winner !== 0) {
      const cards = rules.arrange(table.spoils, winner, table.laidBy);
      rules.collect(rules.takerOf(winner, table), cards);
      rules.clearSpoils(table);
      table.wars = 0;
    }
    watch?.({ kind: 'battle', cardA, cardB, winner, taken }, table);
    if (winner !== 0) continue;

    const next = rules.afterTie(table);
    if (next === 'battle') continue;
    if (next !== 'war') return end(next, 'other');
    if (rules.limitInWar === 'first' && isAtLimit()) return end(rules.atLimit(table), 'limit');
    const aIsShort = rules.isShort(table.a, rules.warCards);
    const bIsShort = rules.isShort(table.b, rules.warCards);
    const verdict = aIsShort || bIsShort ? rules.whenShort(aIsShort, bIsShort, table) : undefined;
    if (verdict !== undefined) return end(verdict, 'short war');

    const cardsA = table.a.drawUpTo(rules.warCards);
    const cardsB = table.b.drawUpTo(rules.warCards);
    table.wars++;
    rules.layWar(cardsA, cardsB, table);
    rules.countWar(table);
    watch?.({ kind: 'war', cardsA, cardsB }, table);
  }
  return end(0, 'never');
}

/** A game that never ends is a draw, unless `whenEndless` does something else. */
export function findWinnerBy(
  rules: Rulebook,
  whenEndless = (): void => {},
): (deck: readonly number[]) => number {
  let previous: Table | undefined;
  return (deck) => {
    // A correct program may do anything with other values, so no test of them can count.
    if (!Array.isArray(deck) || !deck.every(Number.isInteger)) {
      throw new Error('This is not an array of integers, so it is not a deck (W1).');
    }
    const game = play(deck, rules, { previous });
    if (game.ending === 'never') whenEndless();
    previous = game.table;
    rules.afterGame(deck as number[]);
    return game.result;
  };
}
