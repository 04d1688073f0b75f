import { groupBy } from '../../support/group-by';
import { wordsOf } from './names';
import type { Enrolled, Roster } from './roster';
import { clean, keyOf } from './table';

/**
 * On a roster shorter than this, even a column of groups may have a different value for each
 * student.
 */
const SMALL_ROSTER = 5;

/**
 * Finds a group's members by its name, which an LMS may strip of case and punctuation. Under a
 * header in another language, the group column is the one that holds most of the `names` sent.
 */
export function teamFinder(roster: Roster, names: string[]): (name: string) => Enrolled[] {
  const { students } = roster;
  const groupsIn = (column: number): Map<string, Enrolled[]> =>
    groupBy(students, ({ lines }) => clean(lines[0].cells[column]));
  const holdsNames = (column: number): boolean => {
    const groups = [...groupsIn(column)].filter(([name]) => keyOf(name) !== '');
    const keys = new Set(groups.map(([name]) => keyOf(name)));
    // A column of people's names would fit too, but names must never decide who owns an upload.
    const isOwn = groups.flatMap(([cell, members]) =>
      members.map(({ name }) => spells(cell, name)),
    );
    const isOfGroups =
      isOwn.filter(Boolean).length <= isOwn.length / 2 &&
      (groups.length <= 0.7 * students.length ||
        (students.length < SMALL_ROSTER && students.some(({ name }) => name !== '')));
    return isOfGroups && names.filter((name) => keys.has(keyOf(name))).length > names.length / 2;
  };
  const exact = groupsIn(roster.groupColumn ?? roster.otherColumns.find(holdsNames) ?? -1);
  const loose = groupBy(exact.keys(), keyOf);
  return (name) => {
    const alike = keyOf(name) === '' ? [] : (loose.get(keyOf(name)) ?? []);
    return alike.length === 0 ? [] : (exact.get(alike.length === 1 ? alike[0] : name) ?? []);
  };
}

/** Tells whether a cell holds a person's name, or a part of it. */
function spells(cell: string, name: string): boolean {
  const [fewer, more] = [cell, name].map(wordsOf).sort((a, b) => a.length - b.length);
  return (
    keyOf(cell) === keyOf(name) || (fewer.length > 0 && fewer.every((word) => more.includes(word)))
  );
}
