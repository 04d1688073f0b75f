// This finds the first moment at which a student's game of Part 2 differs from the right one.
import type { Item } from '../../../grading/authoring';
import { isSamePair } from './student-game';
import { type Games, holds, type Piles, pilesAt, type Seen } from './piles';
import type { Role } from './right-game';

export interface Difference extends Games {
  /** With `ending`, the game ends too soon, goes on too long or gives another result. */
  kind: 'piles' | 'battle' | 'ending';
  /** This says how many battles the two games share. */
  moment: number;
  /** With `piles`, these are the ones that are wrong. */
  roles: Role[];
  /** Wrong spoils first showed in a pile at this later moment. */
  noticedAt?: number;
}

export const whenNoticed = (found: Difference): Difference => ({
  ...found,
  moment: found.noticedAt ?? found.moment,
});

export const isTie = ([a, b]: readonly Item[]): boolean => a === b;
export const isAfterTie = ({ right, moment }: Pick<Difference, 'right' | 'moment'>): boolean =>
  moment > 0 && isTie(right.battles[moment - 1]);
export const hasHadTie = ({ right, moment }: Difference): boolean =>
  right.battles.slice(0, moment).some(isTie);

/** This tells whether a wrong pile is wrong because of what the spoils held before the battle. */
function comesFromSpoils(
  spoils: Seen,
  pile: Seen,
  rightSpoils: readonly Item[],
  rightPile: readonly Item[],
): boolean {
  const has = (items: Item[]): boolean =>
    ` ${pile.items.join(' ')} `.includes(` ${items.join(' ')} `);
  const lost = rightSpoils.length - spoils.items.length;
  if (lost > 0) return rightPile.length - pile.items.length >= lost;
  return (
    pile.items.length - rightPile.length === -lost &&
    (has(spoils.items) || has(spoils.items.toReversed()))
  );
}

/**
 * A program may keep its spoils in its own way, so they count as wrong only once that shows in a
 * pile.
 */
function tracedToSpoils(found: Difference, piles: Piles): Difference {
  const { student, right, moment, roles } = found;
  const spoilsAt = (at: number): Seen | undefined => pilesAt(student, piles, at).spoils;
  const areWrongAt = (at: number): boolean =>
    at > 0 && !!spoilsAt(at) && !holds(spoilsAt(at), right.moments[at].spoils);
  const seen = pilesAt(student, piles, moment);
  const isTheCause =
    areWrongAt(moment - 1) &&
    roles.some((role) =>
      comesFromSpoils(
        spoilsAt(moment - 1)!,
        seen[role]!,
        right.moments[moment - 1].spoils,
        right.moments[moment][role],
      ),
    );
  if (!isTheCause) return found;
  let first = moment - 1;
  while (areWrongAt(first - 1)) first--;
  return { ...found, moment: first, roles: ['spoils'], noticedAt: moment };
}

export function firstDifference(games: Games, piles: Piles): Difference | undefined {
  const { student, right } = games;
  for (const [moment, cards] of right.moments.entries()) {
    const [fought, due] = [student.battles[moment], right.battles[moment]];
    if (!fought && student.isCut) return undefined;
    const isOver = moment === right.count;
    const isInWar = isAfterTie({ right, moment });
    // A game that ends in a war, or by an exception, may do so with its cards anywhere.
    const mayBeMidway =
      (!fought && (isInWar || !!student.problem)) ||
      (isOver && isInWar && right.ending !== 'out of cards');
    const seen = pilesAt(student, piles, moment);
    const roles = (['a', 'b'] as const).filter(
      (role) => seen[role] && !holds(seen[role], cards[role]),
    );
    const hasGained = roles.some(
      (role) => seen[role]!.items.length > (right.moments[moment - 1]?.[role].length ?? Infinity),
    );
    const found: Difference = { ...games, kind: 'ending', moment, roles: [] };
    if (roles.length > 0 && (!mayBeMidway || (hasGained && !student.problem)))
      return tracedToSpoils({ ...found, kind: 'piles', roles }, piles);
    if (isOver)
      return fought || student.problem || student.value !== right.result ? found : undefined;
    if (!due) return undefined;
    if (!fought) return found;
    if (!isSamePair(fought.cards, due)) return { ...found, kind: 'battle' };
  }
  return undefined;
}

/**
 * This says how far the games agree. A pile that is right puts a difference later, even within one
 * battle.
 */
export function progressOf(found: Difference | undefined, { right }: Games): number {
  if (!found) return 2 * right.moments.length;
  return 2 * found.moment + Number(found.kind !== 'piles');
}

/**
 * This gives its place in the assignment's order of work. A fault at an early stage also spoils the
 * later ones.
 */
export function stageOf(found: Difference): number {
  const { kind, moment } = found;
  if (moment === 0) return ['piles', 'battle', 'ending'].indexOf(kind);
  return (hasHadTie(found) ? 5 : 3) + Number(kind === 'ending');
}
