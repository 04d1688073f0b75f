import { uploadsByName } from '../download/by-name';
import type { Submitter } from '../download/upload';
import type { Table } from '../students/table';
import { type Candidates, type Claim, claimById, type Export, type Platform } from './platform';

/** This serves where there is no known LMS: files are named for students, and any CSV is the roster. */
export const PLAIN: Platform = { name: 'plain', uploadsIn: uploadsByName, claim };

function claim(_: Submitter, candidates: Candidates): Claim {
  const { upload, byId, inName, team } = candidates;
  // A folder named 1 is student 1's, even where there is a group 1.
  if (byId.length > 0) return claimById(candidates);
  if (team.length > 0 || inName.possible.length === 0) return { owners: team };
  const ids = inName.possible.map((student) => student.ids.find(Boolean)).join(' or ');
  const doubt =
    `${upload.label} could be the work of ${ids}, but its name leaves that in doubt, so nobody has ` +
    "its grade. Name it by one student's id, or by a group that is on the roster.";
  return { owners: [], doubt };
}

export function plainExport({ header, lines }: Table): Export {
  return {
    platform: PLAIN.name,
    lines,
    gradeColumns: header.map((title, index) => ({ index, title, name: title })),
    newColumn: (name) => name,
    columnsWith: (grade) => [...new Set([...header.keys(), grade])],
    isWhole: true,
  };
}
