import { groupBy } from '../../support/group-by';
import type { Submitter, Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { PLAIN } from '../lms/plain';
import type { Candidates } from '../lms/platform';
import { bestColumn, type IdColumn } from './id-columns';
import { idFinder } from './id-in-name';
import { idIndex } from './id-index';
import { mentions, nameKey } from './names';
import type { Roster } from './roster';
import { teamFinder } from './teams';

export interface CandidateFinder {
  column?: IdColumn;
  candidates(submitter: Submitter, upload: Upload): Candidates;
}

interface Context {
  title: string;
  /** The last run's ids came from this column. */
  usual?: IdColumn;
  /**
   * `now` sent this run's downloads and `before` sent earlier ones. Both are from the same
   * platform.
   */
  now: Submitter[];
  before: Sender[];
}

/** Finds on the roster the submitters of one platform in one download. */
export function candidateFinder(
  roster: Roster,
  columns: IdColumn[],
  uploads: Upload[],
  { title, usual, now, before }: Context,
): CandidateFinder {
  const { platform } = uploads[0];
  const submitters = uploads.flatMap((upload) => upload.submitters);
  const sent = submitters.map(({ id }) => id);
  const isKnown = (id: string): boolean => columns.some(({ find }) => find(id).length > 0);
  const groupName = ({ id, name }: Submitter): string => name ?? id;
  const teamNamed = teamFinder(roster, platform === PLAIN ? [] : submitters.map(groupName));
  // Work that was kept before there was a roster still goes by the whole name of its folder.
  const context = { columns, students: roster.students, assignmentWords: [title] };
  const idsIn = idFinder(submitters.map(groupName), context);
  const idWithin = (id: string): string =>
    platform !== PLAIN || isKnown(id) || teamNamed(id).length > 0
      ? id
      : (idsIn(id).match?.id ?? id);

  // A late download has too few ids to choose a column by, so all known ids of the same kind count
  // too.
  const isNumber = (id: string): boolean => !/\D/.test(id);
  const kinds = new Set(sent.map(idWithin).map(isNumber));
  const alike = [...before, ...now]
    .map(({ id }) => idWithin(id))
    .filter((id) => kinds.has(isNumber(id)) && isKnown(id));
  const ids = [...new Set([...sent.map(idWithin), ...alike])];
  // The earliest sender's id settles a tie between columns.
  const first = bestColumn(columns, alike.slice(0, 1));
  let column = bestColumn([usual ?? first ?? [], columns].flat(), ids);
  const isOwnExport = platform.name === roster.export.platform && platform !== PLAIN;
  if (isOwnExport) column = platform.isMatchedByName ? undefined : columns[0];
  const [namedNow, namedBefore] = [now, before].map((all) =>
    groupBy<Submitter, string>(all, ({ name = '' }) => nameKey(name)),
  );
  const matched = new Set(before.filter(({ heldBy }) => heldBy === undefined).map(({ id }) => id));
  const anywhere = idIndex(roster.students, ({ ids }) => ids);
  const names = groupBy(roster.students, ({ name }) => nameKey(name));
  return {
    column,
    candidates(submitter, upload) {
      const { name = '', email = '' } = submitter;
      const id = idWithin(submitter.id);
      const found = [...new Set([...(column?.find(id) ?? []), ...anywhere(email)])];
      // An instructor may add a folder by hand, named by a login or an address.
      const byId = found.length === 0 && platform === PLAIN && /\D/.test(id) ? anywhere(id) : found;
      const byName = (name !== '' && names.get(nameKey(name))) || [];
      // A namesake in some other run does not undo a match that was made.
      const hasNamesake = [namedNow, ...(matched.has(submitter.id) ? [] : [namedBefore])].some(
        (named) => named.get(nameKey(name))?.some((other) => other.id !== submitter.id),
      );
      const inName = idsIn(groupName(submitter));
      const untitled = platform === PLAIN ? withoutTitle(id, title) : groupName(submitter);
      const team = [groupName(submitter), untitled].map(teamNamed).find(({ length }) => length > 0);
      return { upload, byId, isOwnExport, byName, inName, hasNamesake, team: team ?? [] };
    },
  };
}

/** Returns the `<group>` of a folder named `<assignment>-<group>`. */
function withoutTitle(name: string, title: string): string {
  const cuts = Array.from(name.matchAll(/-/g), ({ index }) => index + 1);
  return name.slice(cuts.find((cut) => mentions(name.slice(0, cut), title)) ?? 0);
}
