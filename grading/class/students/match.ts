import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import type { Submitter, Upload } from '../download/upload';
import type { Claim } from '../lms/platform';
import { idGiver } from './ids';
import { bestColumn, idColumnsOf, lookUpIn } from './look-up';
import { nameKey } from './names';
import type { Enrolled, Roster } from './roster';

const WRONG_ROSTER =
  "No submitter is on the roster. Use one with the download's ids, such as the LMS's own gradebook.";

/** One row of the grades. */
export interface Student {
  /** Unique in the class. */
  id: string;
  name: string;
  email?: string;
  enrolled?: Enrolled;
  /** Those of this run, in the order of the downloads. */
  uploads: Upload[];
  /** An upload bears their id but is not theirs, though the first release took it to be. */
  wasMistaken?: boolean;
}

export interface Before {
  /** The assignment's. */
  title: string;
  /** The students of the last run, who keep their ids. */
  earlier: Submitter[];
  /** Those of any earlier run who were on no roster. */
  strangers: Submitter[];
  /** Whether they stay in the class without an upload or a place on the roster. */
  keepsEarlier: boolean;
}

/** One student for everyone enrolled and for every submitter who is not. */
export function matchStudents(
  uploads: Upload[],
  roster: Roster | undefined,
  known: Before,
): { students: Student[]; concerns: Concern[] } {
  const columns = roster ? idColumnsOf(roster) : [];
  const usual =
    roster &&
    bestColumn(
      columns,
      known.earlier.map(({ id }) => id),
    );
  const sets = groupBy(uploads, ({ download, platform }) => `${platform.name} ${download}`);
  const lookUps = Array.from(sets.values(), (set) => {
    return { set, lookUp: roster && lookUpIn(roster, columns, set, { ...known, usual }) };
  });
  const idOf = roster && idGiver(usual ?? lookUps[0]?.lookUp?.column ?? columns[0], known, uploads);
  const enrolled = new Map<Enrolled, Student>(
    roster?.students.map((each) => [
      each,
      { id: idOf!(each), name: each.name, email: each.email, enrolled: each, uploads: [] },
    ]),
  );

  const others = new Map<string, Student>();
  const stranger = ({ id, name = '', email }: Submitter): Student =>
    others.get(id) ?? others.set(id, { id, name, email, uploads: [] }).get(id)!;
  const doubts = new Map<Student, string>();
  const remarks = new Set<string>();
  const explained = new Set<Student>();
  for (const { set, lookUp } of lookUps) {
    for (const upload of set) {
      for (const submitter of upload.submitters) {
        const candidates = lookUp?.candidates(submitter, upload);
        const claim: Claim = candidates
          ? upload.platform.claim(submitter, candidates)
          : { owners: [] };
        const students = claim.owners.map((owner) => enrolled.get(owner)!);
        if (students.length === 0)
          students.push(stranger({ ...submitter, id: claim.rowId ?? submitter.id }));
        for (const each of students) if (!each.uploads.includes(upload)) each.uploads.push(upload);
        const [only, rival] = candidates?.byId ?? [];
        if (only && !rival && claim.owners.length === 0) enrolled.get(only)!.wasMistaken = true;
        if (claim.doubt) doubts.set(students[0], claim.doubt);
        if (claim.remark) remarks.add(claim.remark);
        if (claim.doubt ?? claim.remark) explained.add(students[0]);
      }
    }
  }
  const ids = new Set([...enrolled.values()].map(({ id }) => id));
  if (known.keepsEarlier) known.earlier.filter(({ id }) => !ids.has(id)).forEach(stranger);

  const students = [...enrolled.values(), ...others.values()];
  makeIdsUnique(students);
  const strangers = roster ? [...others.values()].filter((each) => !explained.has(each)) : [];
  const isMatched = students.some((each) => each.enrolled && each.uploads.length > 0);
  if (!isMatched && strangers.some((each) => each.uploads.length > 0)) remarks.add(WRONG_ROSTER);
  const concerns: Concern[] = [
    ...Array.from(remarks, (message): Concern => ({ kind: 'identity', message })),
    ...strangers.map(({ id, uploads }): Concern => {
      const sent = uploads.map(({ label }) => label).join(' and ') || 'work in an earlier download';
      return { kind: 'stranger', student: id, message: `Sent ${sent}, but is not on the roster.` };
    }),
    ...[...doubts, ...namesakes(students)].map(([{ id }, message]): Concern => {
      return { kind: 'identity', student: id, message };
    }),
  ];
  const collator = new Intl.Collator('en', { numeric: true });
  return { students: students.sort((a, b) => collator.compare(a.id, b.id)), concerns };
}

function namesakes(students: Student[]): [Student, string][] {
  return [...groupBy(students, ({ name }) => nameKey(name))].flatMap(([name, sharers]) => {
    // Blind marking calls everyone by one word.
    const isBlind =
      name === 'participant' || (sharers.length > 2 && sharers.length === students.length);
    if (name === '' || isBlind || sharers.length === 1) return [];
    const ids = sharers.slice(0, 5).map((each) => each.id);
    const message = `Shares a name (ids ${ids.join(', ')}). Check that they are different people.`;
    return sharers.map((student): [Student, string] => [student, message]);
  });
}

function makeIdsUnique(students: Student[]): void {
  const taken = new Set<string>();
  for (const student of students) {
    const { id } = student;
    for (let n = 2; taken.has(student.id); n++) student.id = `${id} (${n})`;
    taken.add(student.id);
  }
}
