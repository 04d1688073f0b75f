// This tells how a program that plays short games rightly goes wrong at the battle limit.
import { type Location, namesOf, type Pointer } from '../../../grading/authoring';
import type { Deck } from '../deck';
import { grouped } from '../words';
import { isTie } from './difference';
import type { Games } from './piles';
import { endingOf, type RightGame } from './right-game';
import { lineOfLoop, linesOfEnding, pointAt, type WatchedProgram } from './lines';
import type { Explanation } from './tell';

/** This says how much a variable rises from each battle to the next. */
function risesOf(key: string, { student }: Games): number[] {
  const values = student.battles.map(({ time }) =>
    Number(student.timeline.lastChange(key, time)?.value),
  );
  return values.slice(1).map((value, index) => value - values[index]);
}

/**
 * This gives the variables that go up or down by one with each battle, as long as there is no tie.
 */
function countersIn([plain]: Games[], { piles }: WatchedProgram): string[] {
  const isIndex = (key: string): boolean => Object.values(piles).some(({ start }) => start === key);
  const counts = (rises: number[]): boolean =>
    rises.length > 2 && rises.every((rise) => rise === rises[0] && Math.abs(rise) === 1);
  return plain.student.timeline.counters.filter(
    (key) => !isIndex(key) && counts(risesOf(key, plain).slice(0, 4)),
  );
}

const nameOf = (key: string): string => namesOf([key])[0].split('.').at(-1)!;

/** A slip at the limit is likely to be where the count or a large number is used. */
function suspectsFor(name: string | undefined, { watcher }: WatchedProgram): Location[] {
  return [
    ...watcher.linesWith(/\d{3}|1_0|1e3/),
    ...(name ? watcher.linesWith(new RegExp(`\\b${wordIn(name)}\\b`)) : []),
  ];
}

const wordIn = (name: string): string => name.replace(/\W/g, '');

function checksOf(name: string, what: string, { watcher }: WatchedProgram): Pointer[] {
  const word = `\\b${wordIn(name)}\\b`;
  const remark = `This check of \`${name}\` ${what}.`;
  const [first] = watcher.linesWith(
    new RegExp(`${word}[ +-]*([<>]|[=!]=)|([<>]=?|==) *[\\w.#]*${word}`),
  );
  return first ? [{ ...first, remark }] : [];
}

/** `watched` are the games of the watching decks, the last of which starts with a tie. */
export function miscount(watched: Games[], program: WatchedProgram): Explanation | undefined {
  const war = watched.at(-1)!;
  const { student, right } = war;
  // Over the tie and the battle after it, a right count rises by two wherever in a battle it is
  // kept.
  const totalOf = (key: string): number =>
    Math.abs(
      risesOf(key, war)
        .slice(0, 2)
        .reduce((sum, rise) => sum + rise, 0),
    );
  const counters = countersIn(watched, program);
  const [key] = counters;
  if (
    !key ||
    student.battles.length < 3 ||
    !isTie(right.battles[0]) ||
    counters.some((each) => totalOf(each) === 2)
  )
    return undefined;
  const name = nameOf(key);
  const changes = student.timeline.changes.filter(
    (change) =>
      change.key === key &&
      student.battles[0].time < change.time &&
      change.time < student.battles[2].time,
  );
  const remark =
    totalOf(key) === 1
      ? 'This line ran for only one of those two battles.'
      : `This line changed \`${name}\` in that time.`;
  return {
    rules: ['W8'],
    suspects: suspectsFor(name, program),
    message:
      'Your count of battles goes wrong in a war. A tie and the battle after it are 2 battles, ' +
      `but over those your \`${name}\` changes by ${totalOf(key)}.`,
    lines: changes.flatMap(({ site }): Pointer[] => pointAt(program, site, remark)),
  };
}

/** `isEndless` spares the watched code a run that would only have to be stopped. */
export function atTheLimit(
  deck: Deck,
  right: RightGame,
  isEndless: boolean,
  watched: Games[],
  program: WatchedProgram,
): Explanation {
  const student = isEndless ? undefined : program.watcher.play(deck);
  const site = watched[0].student.battles[0]?.site;
  const startsEveryBattle = watched.every((each) =>
    each.student.battles.every((battle) => battle.site === site),
  );
  const count = startsEveryBattle && !student?.problem ? student?.notes.ran?.[site] : undefined;
  const ending =
    right.ending === 'limit'
      ? 'as a technical draw'
      : `when ${endingOf(right, program.variant).replace(/^N/, 'n')}`;
  const sentences = [`The right game ends after battle ${grouped(right.count)}, ${ending}.`];
  if (count !== undefined)
    sentences.push(
      count === right.count
        ? 'Yours ended after the same battle, but with another result.'
        : `Yours ended after battle ${grouped(count)}.`,
    );
  const names = countersIn(watched, program).map(nameOf);
  const name = names.find((each) => checksOf(each, '', program).length > 0) ?? names[0];
  const remark = `Battles went on from here after battle ${grouped(right.count)}.`;
  const hasOverrun = !student || (count ?? 0) > right.count;
  const seen = hasOverrun ? lineOfLoop(program, site, remark) : linesOfEnding(student, program);
  // In a war the check that matters may be missing, and then the one that is there is not at fault.
  const hasPassedLimit =
    right.ending === 'limit' && !right.hasTie && (count ?? Infinity) >= right.count;
  const isDrawnEarly = student?.value === 0 && right.ending !== 'limit' && !right.hasTie;
  const what = hasPassedLimit
    ? 'did not end your game at the limit'
    : isDrawnEarly && 'sets your limit, and your game was called a draw too soon';
  return {
    rules: right.hasTie || !name ? ['W9', 'W8'] : ['W9'],
    message: sentences.join('\n'),
    lines: [...(name && what ? checksOf(name, what, program) : []), ...seen],
    suspects: suspectsFor(name, program),
  };
}
