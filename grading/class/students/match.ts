import type { Concern } from '../concern';
import type { Submitter, Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { claimsOn } from './claims';
import { bestColumn, idColumnsOf } from './id-columns';
import { identityConcerns } from './identity-concerns';
import { idGiver } from './ids';
import { checkHeaderAgainst } from './header-row';
import type { Enrolled, Roster } from './roster';
import { absentFrom, type Held, isHeld, uploadOf } from './senders';

/** One row of the grades. */
export interface Student {
  /** Unique in the class. */
  id: string;
  name: string;
  email?: string;
  enrolled?: Enrolled;
  /** Those of this run, in the order of the downloads. */
  uploads: Upload[];
  /** Earlier runs' uploads that were nobody's on a roster, and that this run finds to be theirs. */
  held: Held[];
  /** An upload bears their id but is not theirs, though the first release took it to be. */
  wasMistaken?: boolean;
}

export interface Before {
  /** The assignment's. */
  title: string;
  /** The students of the last run, who keep their ids. */
  earlier: Submitter[];
  senders: Sender[];
  /** Whether they stay in the class without an upload or a place on the roster. */
  keepsEarlier: boolean;
}

/** One student for everyone enrolled and for every submitter who is not. */
export function matchStudents(
  uploads: Upload[],
  roster: Roster | undefined,
  known: Before,
): { students: Student[]; senders: Sender[]; concerns: Concern[] } {
  if (roster) checkHeaderAgainst(roster, uploads);
  const columns = roster ? idColumnsOf(roster) : [];
  const earlierIds = known.earlier.map(({ id }) => id);
  const usual = roster && bestColumn(columns, earlierIds);
  const context = { ...known, usual, all: uploads };
  const claims = claimsOn(uploads, roster, columns, context);
  const absent = absentFrom(uploads, known.senders);
  const kept = new Map(absent.filter(isHeld).map((sender) => [uploadOf(sender), sender]));
  const onKept = claimsOn([...kept.keys()], roster, columns, context);
  const [found, unclaimed] = [true, false].map((isFound) =>
    onKept
      .filter(({ owners }) => owners.length > 0 === isFound)
      .map(({ upload }) => kept.get(upload)!),
  );

  const taken = new Set(unclaimed.map(({ heldBy }) => heldBy));
  const column = usual ?? [...claims, ...onKept][0]?.column ?? columns[0];
  const idOf = roster && idGiver(column, known.earlier, taken);
  const enrolled = new Map<Enrolled, Student>(
    roster?.students.map((each) => [
      each,
      {
        id: idOf!(each),
        name: each.name,
        email: each.email,
        enrolled: each,
        uploads: [],
        held: [],
      },
    ]),
  );

  const others = new Map<string, Student>();
  const stranger = ({ id, name = '', email }: Submitter): Student =>
    others.get(id) ?? others.set(id, { id, name, email, uploads: [], held: [] }).get(id)!;
  const rows = new Map(
    claims.map((claim) => {
      const { upload, submitter, owners, rowId = submitter.id, byId } = claim;
      const students = owners.map((owner) => enrolled.get(owner)!);
      if (students.length === 0) students.push(stranger({ ...submitter, id: rowId }));
      for (const each of students) if (!each.uploads.includes(upload)) each.uploads.push(upload);
      if (byId.length === 1 && owners.length === 0) enrolled.get(byId[0])!.wasMistaken = true;
      return [claim, students[0]];
    }),
  );
  // A row whose work has all gone to its owners has no reason to stay.
  const ids = new Set([...enrolled.values()].map(({ id }) => id));
  for (const { heldBy } of found) if (!taken.has(heldBy)) ids.add(heldBy);
  if (known.keepsEarlier) known.earlier.filter(({ id }) => !ids.has(id)).forEach(stranger);
  for (const claim of onKept) {
    const sender = kept.get(claim.upload)!;
    const owners = claim.owners.map((owner) => enrolled.get(owner)!);
    const students = owners.length > 0 ? owners : [others.get(sender.heldBy) ?? []].flat();
    for (const each of students) each.held.push(sender);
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
