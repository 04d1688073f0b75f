import { table } from '../../../grading/authoring';
import { showPile } from '../../public/show-pile';
import type { Deck } from '../../public/war/deck';
import { showResult } from '../../public/war/game';
import { type Game, type Move, play } from './model';

const HEADINGS = ['battle', 'A', 'B', 'what happens', "A's pile after", "B's pile after"];

function cellsOf(move: Move, battle: number): string[] {
  if (move.kind === 'deal') return ['', '', '', 'the deal'];
  if (move.kind === 'war') return ['', move.cardsA.join(' '), move.cardsB.join(' '), 'war cards'];
  const winner = move.cardA > move.cardB ? 'A' : 'B';
  const happens = move.taken > 0 ? `${winner} takes ${move.taken}` : 'a tie';
  return [`${battle}`, `${move.cardA}`, `${move.cardB}`, happens];
}

function endingOf({ ending, result }: Game): string {
  const loser = result > 0 ? 'B' : 'A';
  if (ending === 'limit') return 'Battle 1,000 has been played (W9)';
  if (ending === 'short war') {
    return `${result === 0 ? 'Neither can' : `${loser} cannot`} lay down three cards (W7)`;
  }
  return `${result === 0 ? 'Neither has a' : `${loser} has no`} card for the next battle (W3)`;
}

/** The right game as a table, and the rules that make it more than plain battles. */
export function traceWar(deck: Deck, whole = false): { table: string; rules: string[] } {
  const rows: string[][] = [];
  const moves: Move[] = [];
  const game = play(deck, undefined, {
    watch(move, { a, b, count }) {
      moves.push(move);
      rows.push([
        ...cellsOf(move, count),
        ...[a, b].map((pile) => showPile(pile.cards(11), 10, pile.length)),
      ]);
    },
  });
  const wars = moves.filter((move) => move.kind === 'war').length;
  const uses = {
    W1: deck.some((card) => card < 2 || card > 14),
    W2: deck.length % 2 === 1,
    W3: game.ending === 'out of cards' && (game.battles === 0 || moves.at(-1)?.kind === 'war'),
    W5: game.battles + 3 * wars > deck.length >> 1,
    W6: wars > 0 || game.ending === 'short war',
    W7: game.ending === 'short war',
    W8: game.battles > 500 && wars > 0,
    W9: game.battles > 500,
  };
  const rules = Object.entries(uses).flatMap(([rule, isUsed]) => (isUsed ? [rule] : []));
  return {
    table: `${table(HEADINGS, rows, 'rows', whole)}\n${endingOf(game)}: ${showResult(game.result)}.`,
    rules: rules.length > 0 ? rules : ['W2', 'W3', 'W4'],
  };
}
