import type { Concern } from '../concern';
import type { Submitter, Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { claimsOn } from './claims';
import { bestColumn, idColumnsOf } from './id-columns';
import { identityConcerns } from './identity-concerns';
import { idAssigner } from './ids';
import { checkHeaderAgainst } from './header-row';
import type { Enrolled, Roster } from './roster';
import { absentFrom, type UnmatchedSender, isUnmatched, uploadOf } from './senders';

/** Each student gets one row of the grades. */
export interface Student {
  /** The id is unique in the class. */
  id: string;
  name: string;
  email?: string;
  enrolled?: Enrolled;
  /** These are this run's uploads, in the order of the downloads. */
  uploads: Upload[];
  /**
   * These uploads matched nobody on a roster in earlier runs, and this run finds them to be this
   * student's.
   */
  earlierUploads: UnmatchedSender[];
  /**
   * An upload bears this student's id but is not theirs. A version 1 folder without kept/ may have
   * given them its grade.
   */
  hasOthersUpload?: boolean;
}

export interface MatchContext {
  /** This is the assignment's title. */
  title: string;
  /** These students were in the last run, and keep their ids. */
  earlier: Submitter[];
  senders: Sender[];
  /** If this is true, they stay in the class even without an upload or a place on the roster. */
  keepsEarlier: boolean;
}

/** Makes a student of everyone who is enrolled, and of every submitter who is not. */
export function matchStudents(
  uploads: Upload[],
  roster: Roster | undefined,
  known: MatchContext,
): { students: Student[]; senders: Sender[]; concerns: Concern[] } {
  if (roster) checkHeaderAgainst(roster, uploads);
  const columns = roster ? idColumnsOf(roster) : [];
  const earlierIds = known.earlier.map(({ id }) => id);
  const usual = roster && bestColumn(columns, earlierIds);
  const context = { ...known, usual, all: uploads };
  const claims = claimsOn(uploads, roster, columns, context);
  const absent = absentFrom(uploads, known.senders);
  const kept = new Map(absent.filter(isUnmatched).map((sender) => [uploadOf(sender), sender]));
  const claimsOnKept = claimsOn([...kept.keys()], roster, columns, context);
  const senderOf = ({ upload }: { upload: Upload }): UnmatchedSender => kept.get(upload)!;
  const found = claimsOnKept.filter(({ owners }) => owners.length > 0).map(senderOf);
  const unclaimed = claimsOnKept.filter(({ owners }) => owners.length === 0).map(senderOf);

  const taken = new Set(unclaimed.map(({ heldBy }) => heldBy));
  const column = usual ?? [...claims, ...claimsOnKept][0]?.column ?? columns[0];
  const idOf = roster && idAssigner(column, known.earlier, taken);
  const enrolled = new Map<Enrolled, Student>(
    roster?.students.map((each) => [
      each,
      {
        id: idOf!(each),
        name: each.name,
        email: each.email,
        enrolled: each,
        uploads: [],
        earlierUploads: [],
      },
    ]),
  );

  const others = new Map<string, Student>();
  const stranger = ({ id, name = '', email }: Submitter): Student =>
    others.get(id) ?? others.set(id, { id, name, email, uploads: [], earlierUploads: [] }).get(id)!;
  const rows = new Map(
    claims.map((claim) => {
      const { upload, submitter, owners, rowId = submitter.id, byId } = claim;
      const students = owners.map((owner) => enrolled.get(owner)!);
      if (students.length === 0) students.push(stranger({ ...submitter, id: rowId }));
      for (const each of students) if (!each.uploads.includes(upload)) each.uploads.push(upload);
      if (byId.length === 1 && owners.length === 0) enrolled.get(byId[0])!.hasOthersUpload = true;
      return [claim, students[0]];
    }),
  );
  // A row whose work has all gone to its owners has no reason to stay.
  const ids = new Set([...enrolled.values()].map(({ id }) => id));
  for (const { heldBy } of found) if (!taken.has(heldBy)) ids.add(heldBy);
  if (known.keepsEarlier) known.earlier.filter(({ id }) => !ids.has(id)).forEach(stranger);
  for (const claim of claimsOnKept) {
    const sender = kept.get(claim.upload)!;
    const owners = claim.owners.map((owner) => enrolled.get(owner)!);
    const students = owners.length > 0 ? owners : [others.get(sender.heldBy) ?? []].flat();
    for (const each of students) each.earlierUploads.push(sender);
    if (students.length > 0) rows.set(claim, students[0]);
  }

  const students = [...enrolled.values(), ...others.values()];
  makeIdsUnique(students);
  const senders = [
    ...absent.map((each) =>
      found.some((one) => one === each) ? { ...each, heldBy: undefined } : each,
    ),
    ...claims.map((claim): Sender => {
      const { upload, submitter, owners } = claim;
      const heldBy = owners.length > 0 ? undefined : rows.get(claim)!.id;
      return { platform: upload.platform.name, label: upload.label, ...submitter, heldBy };
    }),
  ];
  const concerns = identityConcerns(students, rows, roster !== undefined);
  const collator = new Intl.Collator('en', { numeric: true });
  return { students: students.sort((a, b) => collator.compare(a.id, b.id)), senders, concerns };
}

function makeIdsUnique(students: Student[]): void {
  const taken = new Set<string>();
  for (const student of students) {
    const { id } = student;
    for (let n = 2; taken.has(student.id); n++) student.id = `${id} (${n})`;
    taken.add(student.id);
  }
}
