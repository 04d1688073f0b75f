// This puts the first difference of a game into words, a table and the lines that made it.
import { type Comparison, indent, type Item, type Story, table } from '../../../grading/authoring';
import { showResult } from '../result';
import { showPile } from '../show-pile';
import { type Difference, hasHadTie, isAfterTie } from './difference';
import { lineOfLoop, linesOfEnding, linesOfPile, pointAt, type WatchedProgram } from './lines';
import { holds, isSame, pileNames, pilesAt } from './piles';
import { endingOf, type Role, ROLES } from './right-game';
import type { StudentGame } from './student-game';

export type Explanation = Pick<
  Story,
  'rules' | 'message' | 'comparison' | 'lines' | 'suspects' | 'needsFullSearch'
>;

const MOST_CARDS = 9;
const MOST_BATTLES = 4;
export const LABELS: Record<Role, string> = { a: 'A', b: 'B', spoils: 'spoils' };

export const against = ([a, b]: readonly Item[]): string => `${a} against ${b}`;
export const cardsIn = (items: readonly Item[], most = MOST_CARDS): string =>
  items.length > 0 ? showPile(items, most) : 'empty';

/** This gives a text such as "returned 1 (A wins)". */
export function outcomeOf({ value, problem }: Pick<StudentGame, 'value' | 'problem'>): string {
  if (problem?.notStarted) return 'reached code that is not written yet';
  if (problem) return problem.cause === 'stopped' ? 'never ended' : 'threw an exception';
  if (value === 1 || value === 0 || value === -1) return `returned ${showResult(value || 0)}`;
  if (typeof value === 'string') return `returned ${JSON.stringify(value.slice(0, 20))}`;
  return `returned ${Object(value) === value ? 'an object' : String(value)}`;
}

const whenOf = ({ right, moment }: Difference): string =>
  moment === 0
    ? 'After the deal'
    : `After battle ${moment} (${against(right.battles[moment - 1])})`;

function tableOfPiles(
  { student, right, moment, kind }: Difference,
  { piles }: WatchedProgram,
): Comparison | undefined {
  const [seen, names] = [pilesAt(student, piles, moment), pileNames(piles)];
  if (!seen.a || !seen.b) return undefined;
  // A game that ended in the middle of a move has no piles to compare.
  const areRight = holds(seen.a, right.moments[moment].a) && holds(seen.b, right.moments[moment].b);
  if (kind !== 'piles' && !areRight) return undefined;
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

/** This table is for a program whose piles cannot be seen. */
function tableOfBattles(found: Difference): Comparison | undefined {
  const { student, right, moment } = found;
  const [fought, due] = [student.battles[moment], right.battles[moment]];
  if (student.battles.length === 0) return undefined;
  const rows = right.battles
    .slice(0, moment)
    .map((cards, index) => [`${index + 1}`, against(cards), against(cards)]);
  const last = [
    fought || due ? `${moment + 1}` : 'end',
    due ? against(due) : `ends: ${showResult(right.result)}`,
    fought ? against(foughtIn(found)) : outcomeOf(student),
  ];
  return {
    headings: ['battle', 'the right game', 'your game'],
    rows: [...rows, last].slice(-MOST_BATTLES),
  };
}

/** Code may compare B's card with A's, and this puts A's first. */
export function inOrder(cards: Item[], [a, b]: (readonly Item[] | undefined)[]): Item[] {
  const fits = ([left, right]: Item[]): number =>
    Number(!!a?.includes(left)) + Number(!!b?.includes(right));
  return fits(cards.toReversed()) > fits(cards) ? cards.toReversed() : cards;
}

function foughtIn({ student, right, moment }: Difference): Item[] {
  const { a, b } = right.moments[moment];
  return inOrder(inOrder(student.battles[moment].cards, [a.slice(0, 1), b.slice(0, 1)]), [a, b]);
}

function rulesOfPiles(found: Difference, excess: (role: Role) => number): string[] {
  const { moment, roles } = found;
  if (moment === 0) return ['W2'];
  if (isAfterTie(found)) return ['W6'];
  const wentToTheLoser = roles.length > 1 && excess('a') === -excess('b') && excess('a') !== 0;
  if (wentToTheLoser) return ['W4'];
  if (hasHadTie(found)) return ['W5', 'W6'];
  return roles[0] === 'spoils' || excess(roles[0]) === 0 ? ['W5'] : ['W5', 'W4'];
}

function aboutPiles(found: Difference, program: WatchedProgram): Explanation {
  const { student, right, moment, roles } = found;
  const seen = pilesAt(student, program.piles, moment);
  const excess = (role: Role): number =>
    seen[role]!.items.length - right.moments[moment][role].length;
  const subjects = { a: "A's pile is", b: "B's pile is", spoils: 'the spoils are' };
  const subject = roles.length > 1 ? 'both piles are' : subjects[roles[0]];
  // Where cards went to the wrong pile, the line that put them there says more.
  const byPile = roles
    .toSorted((one, other) => excess(other) - excess(one))
    .map((role) => linesOfPile(found, program, role));
  const lines = [...byPile.flatMap((each) => each.slice(0, 1)), ...byPile.flat()];
  return {
    rules: rulesOfPiles(found, excess),
    message: `${whenOf(found)}${isAfterTie(found) ? ' and its war cards' : ''}, ${subject} wrong.`,
    lines: lines.length > 0 || student.battles[moment] ? lines : linesOfEnding(student, program),
  };
}

function rulesOfBattle(found: Difference, arePilesRight: boolean): string[] {
  if (isAfterTie(found)) return ['W6'];
  if (arePilesRight || found.moment === 0) return ['W2', 'W4'];
  return hasHadTie(found) ? ['W5', 'W6'] : ['W5', 'W4'];
}

function aboutBattle(found: Difference, program: WatchedProgram): Explanation {
  const { student, right, moment } = found;
  const [fought, due] = [foughtIn(found), right.battles[moment]];
  const seen = pilesAt(student, program.piles, moment);
  const draws = (['a', 'b'] as const).flatMap((role, side) => {
    if (!seen[role] || fought[side] === due[side]) return [];
    const states = student.timeline.statesOf(program.piles[role]!);
    const draw = states.findLast(({ time }) => time < student.battles[moment].time);
    const hasTakenTop = draw && isSame(draw.items, right.moments[moment][role].slice(1));
    if (!draw || hasTakenTop || draw.items.length >= seen[role].items.length) return [];
    const remark = `This line took a card from \`${pileNames(program.piles)[role]}\`, but not the one that has been there longest.`;
    return pointAt(program, draw.change.site, remark);
  });
  const stacks = Object.values(pileNames(program.piles))
    .slice(0, draws.length > 0 ? 2 : 0)
    .flatMap((name) =>
      program.watcher.linesWith(new RegExp(`\\b${/\w+/.exec(name)}\\b.*new Stack\\b`)),
    )
    .map((place) => ({
      ...place,
      remark: 'A Stack gives back its newest card first, but a pile is a queue.',
    }));
  const compared = pointAt(
    program,
    student.battles[moment].site,
    `This line compared ${fought.join(' and ')}.`,
  );
  return {
    rules: rulesOfBattle(found, !!seen.a),
    message: `Battle ${moment + 1} should be ${against(due)}, but yours is ${against(fought)}.`,
    lines: draws.length > 0 || !seen.a ? [...stacks, ...draws] : compared,
  };
}

function rulesOfEnding(found: Difference): string[] {
  const { student, right, moment } = found;
  const isOtherNumber = typeof student.value === 'number' && ![1, 0, -1].includes(student.value);
  if (isOtherNumber && !student.battles[moment]) return ['W1'];
  const shouldGoOn = !!right.battles[moment];
  if (shouldGoOn && isAfterTie(found)) return ['W7', 'W6'];
  if (shouldGoOn) return ['W3', moment === 0 ? 'W2' : 'W4'];
  if (right.ending === 'short war') return ['W7'];
  return hasHadTie(found) ? ['W3', 'W7'] : ['W3'];
}

function aboutEnding(found: Difference, program: WatchedProgram): Explanation {
  const { student, right, moment } = found;
  const fought = student.battles[moment];
  const ending = endingOf(right, program.variant).replace(/^N/, 'n');
  const sentences = [
    right.battles[moment]
      ? `${whenOf(found)}, the game should go on, but yours fought no further battle.`
      : `${whenOf(found)}, ${ending}, so the game ends.`,
  ];
  if (fought) sentences.push(`Yours went on, with ${against(fought.cards)}.`);
  else if (student.problem && !student.problem.notStarted && student.problem.cause !== 'stopped')
    sentences.push(student.problem.summary);
  const lines = fought
    ? lineOfLoop(program, fought.site, 'Another battle started from here.')
    : linesOfEnding(student, program);
  return {
    rules: rulesOfEnding(found),
    message: sentences.join('\n'),
    lines,
    needsFullSearch: true,
  };
}

export function tell(found: Difference, program: WatchedProgram): Explanation {
  const about = { piles: aboutPiles, battle: aboutBattle, ending: aboutEnding }[found.kind];
  const told = about(found, program);
  const comparison = tableOfPiles(found, program) ?? tableOfBattles(found);
  if (!comparison) return told;
  const drawn = indent(table(comparison.headings, comparison.rows, 'rows'));
  return { ...told, comparison, message: `${told.message}\n\n${drawn}` };
}
