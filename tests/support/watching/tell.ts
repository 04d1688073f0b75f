// Puts the first difference of a game into words, a table and the lines that made it.
import {
  type Comparison,
  type Item,
  namesOf,
  type Pointer,
  type Story,
  table,
} from '../../../grading/authoring';
import { showResult } from '../result';
import { showPile } from '../show-pile';
import type { Variant } from '../variant';
import { type Difference, hasHadTie, isTie } from './difference';
import type { OwnGame, Spectator } from './own-game';
import { holds, isSame, pileNames, type Piles, pilesAt, spanOf } from './piles';
import { endingOf, type Role, ROLES } from './right-game';

export interface Setting {
  spectator: Spectator;
  piles: Piles;
  variant: Variant;
}

export type Told = Pick<Story, 'rules' | 'message' | 'comparison' | 'lines'>;

const MOST_CARDS = 9;
const MOST_BATTLES = 4;
export const LABELS: Record<Role, string> = { a: 'A', b: 'B', spoils: 'spoils' };

export const against = ([a, b]: readonly Item[]): string => `${a} against ${b}`;
export const cardsIn = (items: readonly Item[], most = MOST_CARDS): string =>
  items.length > 0 ? showPile(items, most) : 'empty';

export function pointAt(
  { spectator }: Setting,
  site: number | undefined,
  remark: string,
): Pointer[] {
  const place = spectator.placeOf(site);
  return place ? [{ file: place.file, line: place.line, remark }] : [];
}

/** Such as "returned 1 (A wins)". */
export function outcomeOf({ value, problem }: Pick<OwnGame, 'value' | 'problem'>): string {
  if (problem?.notStarted) return 'reached code that is not written yet';
  if (problem) return problem.cause === 'stopped' ? 'never ended' : 'threw an exception';
  if (value === 1 || value === 0 || value === -1) return `returned ${showResult(value || 0)}`;
  return `returned ${typeof value === 'string' ? JSON.stringify(value.slice(0, 20)) : typeof value === 'object' && value ? 'an object' : String(value)}`;
}

/** The check and the return that ended a game, or the line that threw. */
export function linesOfEnding(
  own: Pick<OwnGame, 'value' | 'problem' | 'notes'>,
  { spectator }: Setting,
): Pointer[] {
  const { problem, notes, value } = own;
  if (problem)
    return problem.location && problem.cause !== 'stopped'
      ? [{ ...problem.location, remark: '' }]
      : [];
  const place =
    notes.returned?.value === value ? spectator.placeOf(notes.returned?.site) : undefined;
  if (!place) return [];
  const { file, line, decidedAt = line } = place;
  return [decidedAt, line].map((each) => ({ file, line: each, remark: 'Your game ended here.' }));
}

/** The loop or the function from which each battle starts. */
export function lineOfLoop(
  { spectator }: Setting,
  site: number | undefined,
  remark: string,
): Pointer[] {
  const place = spectator.placeOf(site);
  return place?.repeatedAt ? [{ file: place.file, line: place.repeatedAt, remark }] : [];
}

const whenOf = ({ right, moment }: Difference): string =>
  moment === 0
    ? 'After the deal'
    : `After battle ${moment} (${against(right.battles[moment - 1])})`;

function tableOfPiles(
  { own, right, moment }: Difference,
  { piles }: Setting,
): Comparison | undefined {
  const [seen, names] = [pilesAt(own, piles, moment), pileNames(piles)];
  if (!seen.a || !seen.b) return undefined;
  const rows = ROLES.filter((role) => seen[role]).map((role) => {
    const cards = right.moments[moment][role];
    const isRight =
      role === 'spoils' ? holds(seen[role], cards) : isSame(seen[role]!.readings[2], cards);
    return [
      LABELS[role],
      cardsIn(cards),
      cardsIn(isRight ? cards : seen[role]!.items),
      `(${names[role]})`,
    ];
  });
  return { headings: ['', 'the right game', 'your game', ''], rows };
}

/** For a program whose piles cannot be seen. */
function tableOfBattles({ own, right, moment }: Difference): Comparison | undefined {
  const [fought, due] = [own.battles[moment], right.battles[moment]];
  if (own.battles.length === 0) return undefined;
  const rows = right.battles
    .slice(0, moment)
    .map((cards, index) => [`${index + 1}`, against(cards), against(cards)]);
  const last = [
    fought || due ? `${moment + 1}` : 'end',
    due ? against(due) : `ends: ${showResult(right.result)}`,
    fought ? against(inOrder(fought.cards, due)) : outcomeOf(own),
  ];
  return {
    headings: ['battle', 'the right game', 'your game'],
    rows: [...rows, last].slice(-MOST_BATTLES),
  };
}

/** Code may compare B's card with A's. */
function inOrder(cards: Item[], due: readonly number[] | undefined): Item[] {
  return due && !isTie(due) && (cards[0] === due[1] || cards[1] === due[0])
    ? cards.toReversed()
    : cards;
}

function linesOfPile(found: Difference, setting: Setting, role: Role): Pointer[] {
  const { own, right, moment } = found;
  const [name, view] = [pileNames(setting.piles)[role], setting.piles[role]!];
  const [from, to] = spanOf(own, moment);
  const { changes } = pilesAt(own, setting.piles, moment)[role]!;
  const hasGrown = changes.some(
    ({ items }) => items.length > (right.moments[moment - 1]?.[role].length ?? -1),
  );
  const due = right.moments[moment][role];
  const since = own.timeline.changes.filter(({ time }) => from <= time && time < to);
  const elsewhere = since.find(
    ({ key, value }) =>
      key !== view.key && due.length > 0 && Array.isArray(value) && isSame(value, due),
  );
  if (elsewhere && !hasGrown)
    return pointAt(
      setting,
      elsewhere.site,
      `This line put the right cards in ${namesOf([elsewhere.key])}, but not in ${name}.`,
    );
  if (
    changes.length === 0 ||
    (role === 'spoils' &&
      due.length === 0 &&
      !since.some(({ key, value }) => key === view.key && `${value}` === ''))
  ) {
    const moved =
      since
        .filter(({ key }) => role !== 'spoils' || key !== view.key)
        .find(({ value }) => Array.isArray(value)) ?? since[0];
    const remark =
      role === 'spoils' && due.length === 0
        ? `This line moved cards, but nothing then emptied ${name}.`
        : `This line ran after the battle, but nothing changed ${name}.`;
    return moment > 0 ? pointAt(setting, moved?.caller ?? moved?.site, remark) : [];
  }
  // A helper that also dealt the cards is less likely to be at fault than the line that calls it.
  const dealing = new Set(
    own.timeline.changes.filter(({ time }) => time < spanOf(own, 0)[1]).map(({ site }) => site),
  );
  return changes
    .filter(({ items }, index) => moment > 0 || items.length > 0 || index === 0)
    .flatMap(({ change: { site, caller } }) =>
      moment > 0 && caller !== undefined && dealing.has(site) ? [caller, site] : [site],
    )
    .flatMap((site, index) =>
      pointAt(setting, site, `This line ${index === 0 ? 'last changed' : 'also changed'} ${name}.`),
    );
}

function aboutPiles(found: Difference, setting: Setting): Omit<Told, 'comparison'> {
  const { own, right, moment, roles } = found;
  const seen = pilesAt(own, setting.piles, moment);
  const what =
    roles.length > 1
      ? 'both piles are'
      : roles[0] === 'spoils'
        ? 'the spoils are'
        : `${LABELS[roles[0]]}'s pile is`;
  const isAfterTie = moment > 0 && isTie(right.battles[moment - 1]);
  const excess = (role: Role): number =>
    seen[role]!.items.length - right.moments[moment][role].length;
  const isMisplaced = roles.length > 1 && excess('a') === -excess('b') && excess('a') !== 0;
  const rules =
    moment === 0
      ? ['W2']
      : isAfterTie
        ? ['W6']
        : isMisplaced
          ? ['W4']
          : hasHadTie(found)
            ? ['W5', 'W6']
            : roles[0] === 'spoils' || excess(roles[0]) === 0
              ? ['W5']
              : ['W5', 'W4'];
  // Where cards went to the wrong pile, the line that put them there says more.
  const lines = roles
    .toSorted((one, other) => excess(other) - excess(one))
    .map((role) => linesOfPile(found, setting, role));
  const tie = isAfterTie ? ' and its war cards' : '';
  return {
    rules,
    message: `${whenOf(found)}${tie}, ${what} wrong.`,
    lines: [...lines.flatMap((each) => each.slice(0, 1)), ...lines.flat()],
  };
}

function aboutBattle(found: Difference, setting: Setting): Omit<Told, 'comparison'> {
  const { own, right, moment } = found;
  const [fought, due] = [own.battles[moment], right.battles[moment]];
  const seen = pilesAt(own, setting.piles, moment);
  const names = pileNames(setting.piles);
  const draws = (['a', 'b'] as const)
    .filter((role) => seen[role] && !fought.cards.includes(right.moments[moment][role][0]))
    .flatMap((role) => {
      const draw = own.timeline
        .statesOf(setting.piles[role]!)
        .findLast(({ time }) => time < fought.time);
      const isDraw = draw && draw.items.length < seen[role]!.items.length;
      return isDraw
        ? pointAt(
            setting,
            draw.change.site,
            `This line took a card from ${names[role]}, but not its top one.`,
          )
        : [];
    });
  const isAfterTie = moment > 0 && isTie(right.battles[moment - 1]);
  return {
    rules: isAfterTie
      ? ['W6']
      : seen.a || moment === 0
        ? ['W2', 'W4']
        : hasHadTie(found)
          ? ['W5', 'W6']
          : ['W5', 'W4'],
    message: `Battle ${moment + 1} should be ${against(due)}, but yours is ${against(inOrder(fought.cards, due))}.`,
    lines: draws,
  };
}

function aboutEnding(found: Difference, setting: Setting): Omit<Told, 'comparison'> {
  const { own, right, moment } = found;
  const [fought, due] = [own.battles[moment], right.battles[moment]];
  const isAfterTie = moment > 0 && isTie(right.battles[moment - 1]);
  const isResult = own.problem || [1, 0, -1].includes(own.value as number);
  const rules =
    !isResult && typeof own.value === 'number' && !fought
      ? ['W1']
      : due
        ? isAfterTie
          ? ['W7', 'W6']
          : moment === 0
            ? ['W3', 'W2']
            : ['W3', 'W4']
        : right.ending === 'short war'
          ? ['W7']
          : hasHadTie(found)
            ? ['W3', 'W7']
            : ['W3'];
  const fault =
    own.problem && !fought && !own.problem.notStarted && own.problem.cause !== 'stopped'
      ? `\n${own.problem.summary}`
      : '';
  const ending = endingOf(right, setting.variant).replace(/^N/, 'n');
  const message = due
    ? `${whenOf(found)}, the game should go on, but yours ${outcomeOf(own)}.`
    : `${whenOf(found)}, ${ending}, so the game ends.\nYours ${fought ? `went on, with ${against(fought.cards)}` : outcomeOf(own)}.`;
  const lines = fought
    ? lineOfLoop(setting, fought.site, 'Another battle started from here.')
    : linesOfEnding(own, setting);
  return { rules, message: message + fault, lines };
}

export function tell(found: Difference, setting: Setting): Told {
  const told = { piles: aboutPiles, battle: aboutBattle, ending: aboutEnding }[found.kind](
    found,
    setting,
  );
  const comparison = tableOfPiles(found, setting) ?? tableOfBattles(found);
  const drawn =
    comparison && table(comparison.headings, comparison.rows, 'rows').replace(/^/gm, '  ');
  return { ...told, comparison, message: [told.message, drawn].filter(Boolean).join('\n\n') };
}
