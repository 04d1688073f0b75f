// This finds the lines of a student's code that made a difference, and says what each was seen to
// do.
import { namesOf, type Pointer, type State } from '../../../grading/authoring';
import type { Variant } from '../variant';
import { type Difference, isAfterTie } from './difference';
import { isSame, pileNames, type Piles, pilesAt, spanOf } from './piles';
import type { Role } from './right-game';
import type { StudentGame, GameWatcher } from './student-game';

/** This is what is known of a program, whichever deck it plays. */
export interface WatchedProgram {
  watcher: GameWatcher;
  piles: Piles;
  variant: Variant;
}

export function pointAt(
  { watcher }: WatchedProgram,
  site: number | undefined,
  remark: string,
): Pointer[] {
  const place = watcher.placeOf(site);
  return place ? [{ file: place.file, line: place.line, remark }] : [];
}

/** This gives the check and the return that ended a game, or the line that threw. */
export function linesOfEnding(
  student: Pick<StudentGame, 'value' | 'problem' | 'notes'> & Partial<StudentGame>,
  { watcher }: WatchedProgram,
): Pointer[] {
  const { problem, notes, value } = student;
  if (problem)
    return problem.location && problem.cause !== 'stopped'
      ? [{ ...problem.location, remark: '' }]
      : [];
  const place = notes.returned?.value === value ? watcher.placeOf(notes.returned?.site) : undefined;
  if (!place) return [];
  const { file, line, decidedAt = line } = place;
  const ending = [decidedAt, line].map((each) => ({
    file,
    line: each,
    remark: 'Your game ended here.',
  }));
  // Where a variable is returned, the line that set it decided the game.
  const isReturned = (key: string): boolean =>
    watcher
      .linesWith(new RegExp(`return +[\\w.]*\\b${/\w*$/.exec(key)}\\b *;? *$`))
      .some((each) => each.line === line);
  const set = student.timeline?.changes.findLast(
    (each) => each.value === value && isReturned(each.key),
  );
  const setAt = watcher.placeOf(set?.site);
  const remark = `This line set the result to ${value}.`;
  return setAt ? [{ file: setAt.file, line: setAt.line, remark }, ...ending] : ending;
}

/** This gives the loop or the function from which each battle starts. */
export function lineOfLoop(
  { watcher }: WatchedProgram,
  site: number | undefined,
  remark: string,
): Pointer[] {
  const place = watcher.placeOf(site);
  return place?.repeatedAt ? [{ file: place.file, line: place.repeatedAt, remark }] : [];
}

export function linesOfPile(found: Difference, program: WatchedProgram, role: Role): Pointer[] {
  const { student, right, moment } = found;
  const [name, { key }] = [`\`${pileNames(program.piles)[role]}\``, program.piles[role]!];
  const [from, to] = spanOf(student, moment);
  const seen = pilesAt(student, program.piles, moment);
  const { changes, items } = seen[role]!;
  const due = right.moments[moment][role];
  const since = student.timeline.changes.filter(({ time }) => from <= time && time < to);
  const sizeBefore = (pile: Role): number => right.moments[moment - 1]?.[pile].length ?? -1;

  // A helper that also dealt the cards is less likely to be at fault than the line that calls it.
  const dealt = student.timeline.changes.filter(({ time }) => time < spanOf(student, 0)[1]);
  const sitesOf = ({ site, caller }: State['change']): number[] =>
    moment > 0 &&
    caller !== undefined &&
    dealt.some((each) => each.site === site && each.caller !== caller)
      ? [caller, site]
      : [site];

  const hasOwnName = (other: string): boolean =>
    other !== key && ![name, '`this`'].includes(`\`${namesOf([other])}\``);
  const elsewhere = since.find(
    (each) => hasOwnName(each.key) && Array.isArray(each.value) && isSame(each.value, due),
  );
  if (elsewhere && due.length > 0 && changes.every((each) => each.items.length <= sizeBefore(role)))
    return pointAt(
      program,
      elsewhere.site,
      `This line put the right cards in \`${namesOf([elsewhere.key])}\`, but not in ${name}.`,
    );

  const wasEmptied = since.some((each) => each.key === key && `${each.value}` === '');
  if (role === 'spoils' && due.length === 0 && !wasEmptied) {
    const gains = (['a', 'b'] as const).flatMap((pile) =>
      seen[pile]!.changes.filter((each) => each.items.length >= sizeBefore(pile)),
    );
    const remark = `This line gave the winner cards, but nothing then emptied ${name}.`;
    if (gains.length > 0) return pointAt(program, sitesOf(gains[0].change)[0], remark);
  }
  if (changes.length === 0) {
    if (moment === 0) return [];
    const { site } = student.timeline.comparisons.findLast(
      ({ time }) => from <= time && time < to,
    )!;
    return pointAt(
      program,
      site,
      `The cards were compared here, and after that nothing changed ${name}.`,
    );
  }

  const lines = changes
    // Outside a war, a line that only drew a card is not at fault for what came after it.
    .filter(
      (each, index) =>
        index === 0 ||
        isAfterTie(found) ||
        each.items.length > (changes[index + 1]?.items.length ?? Math.max(sizeBefore(role), 0)),
    )
    .flatMap(({ change }) => sitesOf(change))
    .flatMap((site, index) =>
      pointAt(program, site, `This line ${index === 0 ? 'last changed' : 'also changed'} ${name}.`),
    );
  const { site } = changes[0].change;
  if (moment === 0 && items.length > 0 && items.length < due.length)
    return [
      ...lineOfLoop(program, site, `The deal is made here, and it gave ${name} too few cards.`),
      ...lines,
    ];
  const place = program.watcher.placeOf(site);
  const hasWonWrongly =
    moment > 0 &&
    role !== 'spoils' &&
    due.length < sizeBefore(role) &&
    items.length > sizeBefore(role);
  if (!hasWonWrongly || !place?.decidedAt || place.decidedAt === place.line) return lines;
  const remark = `This check led to line ${place.line}, though nothing should be added to ${name} here.`;
  return [{ file: place.file, line: place.decidedAt, remark }, ...lines];
}
