import type { Upload } from '../download/upload';
import { groupBy } from '../../support/group-by';
import type { Enrolled, Roster } from './roster';
import { keyOf } from './table';

/** Finds a group's members by its name, which an LMS may strip of case and punctuation. */
export function teamFinder(roster?: Roster): (name: string) => Enrolled[] {
  const members = (roster?.students ?? []).filter((each) => keyOf(each.group) !== '');
  const exact = groupBy(members, (each) => each.group);
  const loose = groupBy(exact.keys(), keyOf);
  return (name) => {
    const alike = loose.get(keyOf(name)) ?? [];
    return exact.get(alike.length === 1 ? alike[0] : name) ?? [];
  };
}

/** Whether an upload that bears a group's name is that group's, given whom its id points to. */
export function isTeamUpload({ layout }: Upload, team: Enrolled[], byId: Enrolled[]): boolean {
  switch (layout) {
    case 'moodle':
      // The id is the group's, and may be some student's too.
      return true;
    case 'canvas':
      // The id is one member's.
      return byId.every((each) => team.includes(each));
    case 'plain':
      // A folder named 1 is student 1's, even where there is a group 1.
      return byId.length === 0;
    case 'gradescope':
      // The export lists every member itself.
      return false;
  }
}
