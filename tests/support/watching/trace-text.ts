// This writes a traced game as tables for a terminal of 80 columns.
import { type Item, table } from '../../../grading/authoring';
import { showDeck } from '../deck';
import { showResult } from '../result';
import { grouped } from '../words';
import { pileNames, pilesAt } from './piles';
import { endingOf, type Role, ROLES } from './right-game';
import { against, cardsIn, inOrder, LABELS, outcomeOf } from './tell';
import type { Trace } from './trace';

const WIDTH_OF_A_PILE = 18;

/** The piles stand like this after the deal, or after a battle and its war cards. */
export interface Row {
  cards?: readonly Item[];
  piles: Partial<Record<Role, readonly Item[]>>;
}

export function rowsOfStudent({ student, program }: Trace): Row[] {
  const rows: Row[] = [];
  // The last battle of a game that was stopped was not fought to its end.
  for (let moment = 0; moment <= student.battles.length - Number(student.isCut); moment++) {
    const [before, battle] = [rows.at(-1)?.piles, student.battles[moment - 1]];
    const seen = Object.entries(pilesAt(student, program.piles, moment));
    rows.push({
      cards: battle && inOrder(battle.cards, [before?.a, before?.b]),
      piles: Object.fromEntries(seen.map(([role, pile]) => [role, pile?.items])),
    });
  }
  return rows;
}

export function rowsOfRightGame({ right }: Trace): Row[] {
  return right?.moments.map((piles, moment) => ({ cards: right.battles[moment - 1], piles })) ?? [];
}

export function endOfStudent({ student }: Trace): string {
  const shown = student.isCut
    ? `Only the first ${Math.max(student.battles.length - 1, 0)} battles are shown. `
    : '';
  return shown + (student.problem?.summary ?? `Your game ${outcomeOf(student)}.`);
}

export function endOfRightGame({ right, program }: Trace): string {
  if (!right) return 'The right game is known here only for the decks of the visible tests.';
  const when =
    right.ending === 'limit' || right.count === right.battles.length
      ? ''
      : ` after battle ${grouped(right.count)}`;
  return `${endingOf(right, program.variant)}${when}, so the right result is ${showResult(right.result)}.`;
}

function fitted(items: readonly Item[], isWhole: boolean): string {
  let most = items.length;
  while (!isWhole && most > 1 && cardsIn(items, most).length > WIDTH_OF_A_PILE) most--;
  return cardsIn(items, most);
}

function tableOf(rows: Row[], names: Partial<Record<Role, string>>, isWhole: boolean): string {
  const roles = ROLES.filter((role) => rows.some(({ piles }) => piles[role]));
  const headings = roles.map((role) => LABELS[role] + (names[role] ? ` (${names[role]})` : ''));
  const cells = rows.map(({ cards, piles }, moment) => [
    moment === 0 ? 'deal' : `${moment}`,
    cards ? against(cards) : '',
    ...roles.map((role) => (piles[role] ? fitted(piles[role], isWhole) : '')),
  ]);
  return table(['battle', 'cards', ...headings], cells, 'battles', isWhole);
}

function differenceIn({ difference, files }: Trace): string[] {
  if (!difference) return [];
  const [{ file, line, remark } = { file: '', line: 0, remark: '' }] = difference.lines ?? [];
  const code = files[file]?.split('\n')[line - 1].trim();
  const quoted = code ? `\n${`${line}`.padStart(3)} | ${code}${remark && `\n      ${remark}`}` : '';
  return [`First difference: ${difference.message.split('\n\n')[0]}${quoted}`];
}

export function traceAsText(trace: Trace, isWhole: boolean): string {
  const [yours, right] = [rowsOfStudent(trace), rowsOfRightGame(trace)];
  const hasPiles = !!yours[0]?.piles.a;
  const note = hasPiles
    ? 'Piles are top first, after each battle.'
    : 'Your piles could not be seen.';
  const student =
    hasPiles || yours.length > 1 ? [tableOf(yours, pileNames(trace.program.piles), isWhole)] : [];
  const known = right.length > 0 ? ['The right game:', tableOf(right, {}, isWhole)] : [];
  return [
    [`Your game on ${showDeck(trace.student.deck)}. ${note}`, ...student, endOfStudent(trace)].join(
      '\n',
    ),
    [...known, endOfRightGame(trace)].join('\n'),
    ...differenceIn(trace),
  ].join('\n\n');
}
