import { table } from '../../../../grading/authoring';
import { showPile } from '../../show-pile';
import type { Deck } from '../../deck';
import { showResult } from '../../result';
import { DEFAULT_VARIANT, type Variant } from '../../variant';
import { counted, grouped } from '../../words';
import { type Game, type Move, play } from './model';
import { rulebookFor, type Table } from './rulebook';

const HEADINGS = ['battle', 'A', 'B', 'what happens', "A's pile after", "B's pile after"];

function rowOf(move: Move, { a, b, count }: Table): string[] {
  const piles = [a, b].map((pile) => showPile(pile.cards(11), 10, pile.length));
  if (move.kind === 'deal') return ['', '', '', 'the deal', ...piles];
  if (move.kind === 'war') {
    return ['', move.cardsA.join(' '), move.cardsB.join(' '), 'war cards', ...piles];
  }
  const happens =
    move.winner === 0 ? 'a tie' : `${move.winner > 0 ? 'A' : 'B'} takes ${move.taken}`;
  return [`${count}`, `${move.cardA}`, `${move.cardB}`, happens, ...piles];
}

function endingOf({ ending, result }: Game, { warCards, battleLimit }: Variant): string {
  const loser = result > 0 ? 'B' : 'A';
  if (ending === 'limit') return `Battle ${grouped(battleLimit)} has been played (W9)`;
  if (ending === 'short war') {
    return `${result === 0 ? 'Neither can' : `${loser} cannot`} lay down ${counted(warCards)} (W7)`;
  }
  return `${result === 0 ? 'Neither has a' : `${loser} has no`} card for the next battle (W3)`;
}

/** The right game as a table. A long one is folded unless it is wanted `whole`. */
export function traceWar(deck: Deck, variant = DEFAULT_VARIANT, whole = false): string {
  const rows: string[][] = [];
  const game = play(deck, rulebookFor(variant), {
    watch: (move, now) => rows.push(rowOf(move, now)),
  });
  return `${table(HEADINGS, rows, 'rows', whole)}\n${endingOf(game, variant)}: ${showResult(game.result)}.`;
}
