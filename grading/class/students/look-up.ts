import { groupBy } from '../../support/group-by';
import type { Submitter, Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { PLAIN } from '../lms/plain';
import type { Candidates } from '../lms/platform';
import { idIndex } from './id-index';
import { mentions, nameKey } from './names';
import type { Enrolled, Roster } from './roster';
import { clean } from './table';
import { teamFinder } from './teams';

/** A roster column, with a way to find students by it. */
export interface IdColumn {
  valueOf(student: Enrolled): string;
  find(id: string): Enrolled[];
  /** Its header says that it holds ids. */
  isNamed: boolean;
}

export function idColumnsOf({ students, idColumns, otherColumns }: Roster): IdColumn[] {
  const column = (valueOf: IdColumn['valueOf'], isNamed: boolean): IdColumn => {
    // A folder named student01 belongs to student01@example.edu.
    const find = idIndex(students, (each) => [valueOf(each), valueOf(each).replace(/@.*/, '')]);
    return { valueOf, find, isNamed };
  };
  const isDistinct = (valueOf: IdColumn['valueOf']): boolean => {
    const values = students.map(valueOf).filter(Boolean);
    return new Set(values).size === values.length;
  };
  return [
    ...idColumns.map((_, i) => column(({ ids }) => ids[i], true)),
    ...otherColumns
      .map(
        (i) =>
          ({ lines }: Enrolled) =>
            clean(lines[0].cells[i]),
      )
      .filter(isDistinct)
      .map((valueOf) => column(valueOf, false)),
  ];
}

/**
 * The one column that fits most of the ids, if any does. Only one, because a student's number in
 * one system can be another's in the next.
 */
export function bestColumn(columns: IdColumn[], ids: string[]): IdColumn | undefined {
  const rated = columns.map((column) => {
    const fitting = ids.filter((id) => column.find(id).length >= 1);
    const exact = fitting.filter((id) => column.valueOf(column.find(id)[0]) === id).length;
    const hits = column.isNamed || fitting.length >= ids.length / 2 ? fitting.length : 0;
    return { column, hits, exact: column.isNamed ? exact : -1 };
  });
  const [best] = rated.sort((a, b) => b.hits - a.hits || b.exact - a.exact);
  return best.hits > 0 ? best.column : undefined;
}

export interface LookUp {
  column?: IdColumn;
  candidates(submitter: Submitter, upload: Upload): Candidates;
}

interface Context {
  title: string;
  /** The column of the last run's ids. */
  usual?: IdColumn;
  /** Of the same platform: who sent any of this run's downloads, and who sent earlier runs'. */
  now: Submitter[];
  before: Sender[];
}

/** Finds on the roster the submitters of one platform in one download. */
export function lookUpIn(
  roster: Roster,
  columns: IdColumn[],
  uploads: Upload[],
  { title, usual, now, before }: Context,
): LookUp {
  const { platform } = uploads[0];
  const submitters = uploads.flatMap((upload) => upload.submitters);
  const sent = submitters.map(({ id }) => id);
  const isKnown = (id: string): boolean => columns.some(({ find }) => find(id).length > 0);
  const prefix = platform === PLAIN ? sharedPrefix(sent, isKnown, title) : '';
  const bare = (id: string): string => (id.startsWith(prefix) ? id.slice(prefix.length) : id);

  // A late download has too few ids to choose a column, so all that are like them have a say.
  const isNumber = (id: string): boolean => !/\D/.test(id);
  const kinds = new Set(sent.map(bare).map(isNumber));
  const alike = [...before, ...now]
    .map(({ id }) => bare(id))
    .filter((id) => kinds.has(isNumber(id)) && isKnown(id));
  const ids = [...new Set([...sent.map(bare), ...alike])];
  // The earliest settles a tie.
  const first = bestColumn(columns, alike.slice(0, 1));
  let column = bestColumn([usual ?? first ?? [], columns].flat(), ids);
  const isOwnExport = platform.name === roster.export.platform && platform !== PLAIN;
  if (isOwnExport) column = platform.isMatchedByName ? undefined : columns[0];
  const isIdSure = isOwnExport || ids.filter((id) => column?.find(id).length).length > 1;
  const [namedNow, namedBefore] = [now, before].map((all) =>
    groupBy<Submitter, string>(all, ({ name = '' }) => nameKey(name)),
  );
  const matched = new Set(before.filter(({ heldBy }) => heldBy === undefined).map(({ id }) => id));
  const anywhere = idIndex(roster.students, ({ ids }) => ids);
  const names = groupBy(roster.students, ({ name }) => nameKey(name));
  const groupName = ({ id, name }: Submitter): string => name ?? bare(id);
  const teamNamed = teamFinder(roster, platform === PLAIN ? [] : submitters.map(groupName));
  return {
    column,
    candidates(submitter, upload) {
      const { name = '', email = '' } = submitter;
      const id = bare(submitter.id);
      const found = [...new Set([...(column?.find(id) ?? []), ...anywhere(email)])];
      // An instructor may add a folder by hand, named by a login or an address.
      const byId = found.length === 0 && platform === PLAIN && /\D/.test(id) ? anywhere(id) : found;
      const byName = (name !== '' && names.get(nameKey(name))) || [];
      // A namesake in some other run does not undo a match that was made.
      const hasNamesake = [namedNow, ...(matched.has(submitter.id) ? [] : [namedBefore])].some(
        (named) => named.get(nameKey(name))?.some((other) => other.id !== submitter.id),
      );
      return { upload, byId, isIdSure, byName, hasNamesake, team: teamNamed(groupName(submitter)) };
    },
  };
}

/** The `<assignment>-` of folders named `<assignment>-<login>`, or nothing. */
function sharedPrefix(ids: string[], isKnown: (id: string) => boolean, title: string): string {
  const cuts = ids.flatMap((id) =>
    Array.from(id.matchAll(/-/g), ({ index }) => [id.slice(0, index + 1), id.slice(index + 1)]),
  );
  const rated = Array.from(
    groupBy(cuts, ([prefix]) => prefix),
    ([prefix, sharers]) => {
      const isTitled = mentions(prefix, title);
      // group-1 is not student 1's, nor is a lone mary-ann the student whose login is ann.
      const known = sharers.filter(([, rest]) => isKnown(rest) && (isTitled || /\D/.test(rest)));
      const isShared = sharers.length > ids.length / 2 && (isTitled || sharers.length > 1);
      return { prefix, hits: isShared ? known.length : 0 };
    },
  );
  const asTheyAre = { prefix: '', hits: ids.filter(isKnown).length };
  return [asTheyAre, ...rated].sort((a, b) => b.hits - a.hits)[0].prefix;
}
