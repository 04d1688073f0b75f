import { groupBy } from '../../support/group-by';
import type { Submitter, Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import type { Claim } from '../lms/platform';
import type { IdColumn } from './id-columns';
import { candidateFinder } from './candidates';
import type { Enrolled, Roster } from './roster';

export interface Claimed extends Claim {
  upload: Upload;
  submitter: Submitter;
  byId: Enrolled[];
  /** The submitter's id was sought in this column of the roster. */
  column?: IdColumn;
}

/** Works out who owns each of `uploads`. `known.all` holds every upload of this run. */
export function claimsOn(
  uploads: Upload[],
  roster: Roster | undefined,
  columns: IdColumn[],
  known: { title: string; usual?: IdColumn; all: Upload[]; senders: Sender[] },
): Claimed[] {
  const sets = groupBy(uploads, ({ download, platform }) => `${platform.name} ${download}`);
  return [...sets.values()].flatMap((set) => {
    const { platform } = set[0];
    const now = known.all.flatMap((each) => (each.platform === platform ? each.submitters : []));
    const before = known.senders.filter((each) => each.platform === platform.name);
    const finder = roster && candidateFinder(roster, columns, set, { ...known, now, before });
    return set.flatMap((upload) =>
      upload.submitters.map((submitter): Claimed => {
        const candidates = finder?.candidates(submitter, upload);
        const claim = candidates ? platform.claim(submitter, candidates) : { owners: [] };
        return {
          ...claim,
          upload,
          submitter,
          byId: candidates?.byId ?? [],
          column: finder?.column,
        };
      }),
    );
  });
}
