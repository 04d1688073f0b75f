// This tells which of a student's variables are the piles and the spoils, and what they hold
// between battles.
import { type Item, namesOf, type State, type View } from '../../../grading/authoring';
import type { StudentGame } from './student-game';
import { type RightGame, type Role, ROLES } from './right-game';

export type Piles = Partial<Record<Role, View>>;

export interface Games {
  student: StudentGame;
  right: RightGame;
}

/** This is a pile as it stood after the deal, which is moment 0, or after a battle. */
export interface Seen {
  items: Item[];
  /**
   * These are the other things that it can be taken to hold, as the cards for the next battle are
   * on their way.
   */
  readings: Item[][];
  /** These are the changes since the battle before, the latest first. */
  changes: State[];
}

/** This says how many changes a helper may take to draw one card. */
const CHANGES_IN_A_DRAW = 4;
const LEAST_SCORE = 3;

export const isSame = (one: readonly Item[], other: readonly Item[]): boolean =>
  `${one}` === `${other}`;

/** This says when a moment's stretch of the timeline starts and ends. */
export function spanOf({ battles, timeline }: StudentGame, moment: number): [number, number] {
  return [battles[moment - 1]?.time ?? 0, battles[moment]?.time ?? timeline.end];
}

/**
 * This takes back the drawing of the next battle's cards, which most programs do before they
 * compare them.
 */
export function seenAt(
  student: StudentGame,
  states: State[],
  role: Role,
  moment: number,
): Seen | undefined {
  const [from, to] = spanOf(student, moment);
  const earlier = states.filter(({ time }) => time < to);
  const now = earlier.at(-1)?.items ?? (role === 'spoils' ? [] : undefined);
  if (!now) return undefined;
  const next = student.battles[moment]?.cards;
  const isNext = (item: Item): boolean =>
    !next || next.includes(`${item}`.startsWith('[') ? 'an array' : item);
  const isDrawn = ({ items }: State): boolean =>
    role === 'spoils'
      ? items.length === now.length - 2 &&
        isSame(items, now.slice(0, -2)) &&
        now.slice(-2).every(isNext)
      : items.length === now.length + 1 &&
        ((isNext(items[0]) && isSame(items.slice(1), now)) ||
          (isNext(items.at(-1)!) && isSame(items.slice(0, -1), now)));
  const before = earlier
    .slice(-CHANGES_IN_A_DRAW - 1, -1)
    .findLast((state) => isDrawn(state) && earlier[earlier.indexOf(state) + 1].time >= from);
  const hasPair = role === 'spoils' && !!next && now.length >= 2 && now.slice(-2).every(isNext);
  const items = (next && before?.items) || (hasPair ? now.slice(0, -2) : now);
  const withNext = role === 'spoils' ? [] : (next ?? []).map((card) => [card, ...now]);
  const last = next && before ? before.time : to;
  return {
    items,
    readings: [items, now, before?.items ?? now, ...withNext],
    changes: earlier.filter(({ time }) => from <= time && time <= last).reverse(),
  };
}

export const holds = (seen: Seen | undefined, cards: readonly Item[]): boolean =>
  !!seen?.readings.some((items) => isSame(items, cards));

/**
 * This says how many right cards a view holds, over the moments before the game first fights other
 * cards.
 */
function scoreOf(view: View, role: Role, { student, right }: Games): number {
  const states = student.timeline.statesOf(view);
  let score = 0;
  for (const [moment, piles] of right.moments.entries()) {
    if (moment > student.battles.length || states.length === 0) break;
    const [from, to] = spanOf(student, moment);
    if (role === 'spoils') {
      // Most spoils are empty between battles, so they are known by the cards that pass through
      // them.
      const laid = [...piles.spoils, ...(right.battles[moment] ?? [])];
      const until = spanOf(student, moment + 1)[1];
      const isLaid = ({ time, items }: State): boolean =>
        from <= time &&
        time < Math.max(to, until) &&
        items.length > 0 &&
        (isSame(items, laid) || isSame(items, piles.spoils));
      score += states.some(isLaid) ? laid.length : 0;
    } else {
      const seen = seenAt(student, states, role, moment);
      if (holds(seen, piles[role]))
        score += piles[role].length * (isSame(seen!.items, piles[role]) ? 1 : 0.5);
      else break;
    }
  }
  return score;
}

const isWithin = (inner: string, outer: string): boolean =>
  inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);

/** The spoils hold no more than the cards of the battles so far and of the next, until a tie. */
function mayBeSpoils(view: View, games: Games[]): boolean {
  const isSmallAt = (moment: number, { student }: Games): boolean =>
    student.timeline
      .statesOf(view)
      .every(
        ({ time, items }) => time >= spanOf(student, moment)[1] || items.length <= 2 * (moment + 1),
      );
  const isSmallAtFirst = (each: Games): boolean =>
    isSmallAt(0, each) && (each.right.hasTie || !each.student.battles[1] || isSmallAt(1, each));
  return !view.start && games.every(isSmallAtFirst);
}

/**
 * In a class of piles, `this` stands for whichever pile was used last, so any other name is better.
 */
const isOfHelper = ({ key }: View): boolean => /:this\b/.test(key) && !/^\/War\b/.test(key);

const isTheDeck = ({ key }: View, { student }: Games): boolean =>
  isSame(student.timeline.statesOf({ key })[0]?.items ?? [], student.deck);

/** If `pileB` holds A's cards and `pileA` holds B's, it is the deal that is wrong. */
function areNamedTheOtherWay(first: View, second: View): boolean {
  const [one, other] = namesOf([first.key, second.key]);
  const marks = { B: 'A', b: 'a', 2: '1', Two: 'One' };
  return Object.entries(marks).some(
    ([late, early]) => one.includes(late) && one.replace(late, early) === other,
  );
}

export function findPiles(games: Games[]): Piles {
  const views = [
    ...new Map(
      games
        .flatMap(({ student }) => student.timeline.views())
        .map((view) => [JSON.stringify(view), view]),
    ).values(),
  ].filter((view) => !isTheDeck(view, games[0]));
  const piles: Piles = {};
  for (const role of ROLES) {
    const isFree = ({ key }: View): boolean =>
      Object.values(piles).every((taken) => !isWithin(taken.key, key) && !isWithin(key, taken.key));
    const [best] = views
      .filter((view) => isFree(view) && (role !== 'spoils' || mayBeSpoils(view, games)))
      .map((view) => ({
        view,
        score: games.reduce((sum, each) => sum + scoreOf(view, role, each), 0),
      }))
      .sort(
        (one, other) =>
          other.score - one.score || Number(isOfHelper(one.view)) - Number(isOfHelper(other.view)),
      );
    if (best?.score >= LEAST_SCORE) piles[role] = best.view;
  }
  if (!piles.a || !piles.b) return {};
  if (areNamedTheOtherWay(piles.a, piles.b)) [piles.a, piles.b] = [piles.b, piles.a];
  // With no battle to tell the deal from the play, piles are trusted only while they just grow.
  const onlyGrows = (view: View, { student }: Games): boolean =>
    student.timeline
      .statesOf(view)
      .every(({ items }, index, all) => items.length >= (all[index - 1]?.items.length ?? 0));
  const hasBattles = games.some(({ student }) => student.battles.length > 0);
  return hasBattles || games.every((each) => onlyGrows(piles.a!, each) && onlyGrows(piles.b!, each))
    ? piles
    : {};
}

export function pileNames(piles: Piles): Partial<Record<Role, string>> {
  const roles = ROLES.filter((role) => piles[role]);
  const names = namesOf(roles.map((role) => piles[role]!.key));
  return Object.fromEntries(roles.map((role, index) => [role, names[index]]));
}

/** This gives all three as they stood at a moment. */
export function pilesAt(
  student: StudentGame,
  piles: Piles,
  moment: number,
): Partial<Record<Role, Seen>> {
  const seen = ROLES.map((role) => {
    const view = student.hasPiles ? piles[role] : undefined;
    return [role, view && seenAt(student, student.timeline.statesOf(view), role, moment)];
  });
  return Object.fromEntries(seen);
}
