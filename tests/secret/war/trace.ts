import { table } from '../../../grading/authoring';
import { showPile } from '../../public/show-pile';
import type { Deck } from '../../public/war/deck';
import { showResult } from '../../public/war/game';
import type { Battle, Steps } from '../../public/war/steps';
import { DEFAULT_VARIANT, type Variant } from '../../public/war/variant';
import { counted, grouped } from '../../public/war/words';
import { type Game, type Move, play } from './model';
import { rulebookFor, type Table } from './rulebook';

const HEADINGS = ['battle', 'A', 'B', 'what happens', "A's pile after", "B's pile after"];
const MAX_BATTLES = 30;

const takerOf = (winner: number): Battle['taken'] =>
  winner === 0 ? 'tie' : winner > 0 ? 'A' : 'B';

function rowOf(move: Move, { a, b, count }: Table): string[] {
  const piles = [a, b].map((pile) => showPile(pile.cards(11), 10, pile.length));
  if (move.kind === 'deal') return ['', '', '', 'the deal', ...piles];
  if (move.kind === 'war') {
    return ['', move.cardsA.join(' '), move.cardsB.join(' '), 'war cards', ...piles];
  }
  const happens = move.winner === 0 ? 'a tie' : `${takerOf(move.winner)} takes ${move.taken}`;
  return [`${count}`, `${move.cardA}`, `${move.cardB}`, happens, ...piles];
}

function addMove(battles: Battle[], move: Move, { count }: Table): void {
  if (count > MAX_BATTLES) return;
  if (move.kind === 'war') battles.at(-1)!.warCards = [move.cardsA, move.cardsB];
  if (move.kind !== 'battle') return;
  battles.push({ a: move.cardA, b: move.cardB, taken: takerOf(move.winner) });
}

function endingOf({ ending, result }: Game, { warCards, battleLimit }: Variant): string {
  const loser = result > 0 ? 'B' : 'A';
  if (ending === 'limit') return `Battle ${grouped(battleLimit)} has been played (W9)`;
  if (ending === 'short war') {
    return `${result === 0 ? 'Neither can' : `${loser} cannot`} lay down ${counted(warCards)} (W7)`;
  }
  return `${result === 0 ? 'Neither has a' : `${loser} has no`} card for the next battle (W3)`;
}

/** The right game as a table and as data. */
export function traceWar(
  deck: Deck,
  variant = DEFAULT_VARIANT,
  whole = false,
): { table: string; steps: Steps } {
  const rows: string[][] = [];
  const battles: Battle[] = [];
  const game = play(deck, rulebookFor(variant), {
    watch(move, now) {
      rows.push(rowOf(move, now));
      addMove(battles, move, now);
    },
  });
  const { result } = game;
  return {
    table: `${table(HEADINGS, rows, 'rows', whole)}\n${endingOf(game, variant)}: ${showResult(result)}.`,
    steps: { battles, count: game.battles, ending: game.ending as Steps['ending'], result },
  };
}
