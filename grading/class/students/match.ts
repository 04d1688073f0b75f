import type { Submitter, Upload } from '../download/upload';
import type { Concern } from '../concern';
import { groupBy } from '../../support/group-by';
import { idIndex } from './id-index';
import type { Enrolled, Roster } from './roster';
import { keyOf } from './table';
import { isTeamUpload, teamFinder } from './teams';

const WRONG_ROSTER =
  "No submitter is on the roster. Use one with the download's ids, " +
  'such as the gradebook from Canvas or the grading worksheet from Moodle.';

/** One row of the grades. */
export interface Student {
  /** Unique in the class. */
  id: string;
  name: string;
  email?: string;
  enrolled?: Enrolled;
  /** More than one is a question for a person. */
  uploads: Upload[];
}

/** One student for everyone enrolled and for every submitter who is not. Names never decide. */
export function matchStudents(
  uploads: Upload[],
  roster?: Roster,
): { students: Student[]; concerns: Concern[] } {
  const { column, lookUp } = matcher(uploads, roster);
  const enrolled = new Map<Enrolled, Student>();
  for (const each of roster?.students ?? []) {
    const id = each.ids[column] || (each.ids.find(Boolean) as string);
    enrolled.set(each, { id, name: each.name, enrolled: each, uploads: [] });
  }
  const teamNamed = teamFinder(roster);

  const others = new Map<string, Student>();
  const stranger = ({ id, name = '', email }: Submitter): Student =>
    others.get(id) ?? others.set(id, { id, name, email, uploads: [] }).get(id)!;
  const doubts: [Student, string][] = [];
  for (const upload of uploads) {
    for (const submitter of upload.submitters) {
      const byId = lookUp(submitter, upload);
      const team = teamNamed(submitter.name ?? submitter.id);
      const isTeam = team.length > 0 && isTeamUpload(upload, team, byId);
      const owners = isTeam ? team : byId.length === 1 ? byId : [];
      const students = owners.map((owner) => enrolled.get(owner)!);
      if (students.length === 0) students.push(stranger(submitter));
      for (const each of students) if (!each.uploads.includes(upload)) each.uploads.push(upload);
      if (isTeam) continue;
      if (byId.length > 1) {
        const rivals = byId.map((each) => enrolled.get(each)!.id).join(' and ');
        doubts.push([students[0], `${upload.label} fits both ${rivals}, so neither has it.`]);
      } else if (byId.length === 1 && namesDiffer(upload, byId[0])) {
        doubts.push([students[0], `The id matches, but the upload is named ${upload.label}.`]);
      }
    }
  }

  const students = [...enrolled.values(), ...others.values()];
  makeIdsUnique(students);
  if (roster !== undefined) {
    const message = 'Submitted, but is not on the roster, so is not in the gradebook.';
    for (const student of others.values()) doubts.push([student, message]);
  }
  const concerns = [...doubts, ...namesakes(students)].map(([{ id }, message]): Concern => ({
    kind: 'identity',
    student: id,
    message,
  }));
  if (roster && students.every((each) => !each.enrolled || each.uploads.length === 0)) {
    concerns.unshift({ kind: 'identity', message: WRONG_ROSTER });
  }
  const collator = new Intl.Collator('en', { numeric: true });
  return { students: students.sort((a, b) => collator.compare(a.id, b.id)), concerns };
}

/**
 * Ids are looked up in one column, the one that fits most of them, because a student's number
 * in one system can be another's in the next.
 */
function matcher(
  uploads: Upload[],
  roster?: Roster,
): { column: number; lookUp(submitter: Submitter, upload: Upload): Enrolled[] } {
  if (roster === undefined) return { column: 0, lookUp: () => [] };
  const { students, idColumns, kind } = roster;
  // A folder named student01 belongs to student01@example.edu.
  const indexes = idColumns.map((_, i) =>
    idIndex(students, ({ ids }) => [ids[i], ids[i].replace(/@.*/, '')]),
  );
  const anywhere = idIndex(students, ({ ids }) => ids);
  const submitters = uploads.flatMap((upload) => upload.submitters);
  const hits = indexes.map((index) => submitters.filter(({ id }) => index(id).length > 0).length);
  const isOwnRoster = kind !== 'plain' && uploads.some((upload) => upload.layout === kind);
  const column = isOwnRoster ? 0 : hits.indexOf(Math.max(...hits));
  return {
    column,
    lookUp({ id, email = '' }, { layout }) {
      const found = [...new Set([...indexes[column](id), ...anywhere(email)])];
      // An instructor may add a folder by hand, named by a login or an address.
      return found.length === 0 && layout === 'plain' && /\D/.test(id) ? anywhere(id) : found;
    },
  };
}

/** A team's number, or an id from another system, can equal a student's by chance. */
function namesDiffer({ layout, submitters: [{ name = '' }] }: Upload, owner: Enrolled): boolean {
  if (layout !== 'moodle' || keyOf(name) === 'participant') return false;
  return !owner.name.split(/[ ,]+/).every((word) => keyOf(name).includes(keyOf(word)));
}

function namesakes(students: Student[]): [Student, string][] {
  const nameKey = ({ name }: Student): string => name.split(/[ ,]+/).map(keyOf).sort().join('');
  return [...groupBy(students, nameKey)].flatMap(([name, sharers]) => {
    // Blind marking calls everyone "Participant".
    if (name === '' || name === 'participant' || sharers.length === 1) return [];
    const ids = sharers.slice(0, 5).map((each) => each.id);
    const message = `Shares a name (ids ${ids.join(', ')}). Each has a row of their own.`;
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
