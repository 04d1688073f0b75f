import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import type { Upload } from '../download/upload';
import type { Claim } from '../lms/platform';
import { nameKey } from './names';

const WRONG_ROSTER =
  "No submitter is on the roster. Use one with the download's ids, such as the LMS's own gradebook.";

interface Student {
  id: string;
  name: string;
  enrolled?: object;
  uploads: Upload[];
}

/** `rows` maps each claim to the first student who got its upload. */
export function identityConcerns(
  students: Student[],
  rows: ReadonlyMap<Claim, Student>,
  hasRoster: boolean,
): Concern[] {
  const doubts = new Map<Student, string>();
  const remarks = new Set<string>();
  const explained = new Set<Student>();
  for (const [{ doubt, remark }, student] of rows) {
    if (doubt) doubts.set(student, doubt);
    if (remark) remarks.add(remark);
    if (doubt ?? remark) explained.add(student);
  }
  const strangers = students.filter((each) => hasRoster && !each.enrolled && !explained.has(each));
  const isMatched = students.some((each) => each.enrolled && each.uploads.length > 0);
  if (!isMatched && strangers.some((each) => each.uploads.length > 0)) remarks.add(WRONG_ROSTER);
  return [
    ...Array.from(remarks, (message): Concern => ({ kind: 'identity', message })),
    ...strangers.map(({ id, uploads }): Concern => {
      const sent = uploads.map(({ label }) => label).join(' and ') || 'work in an earlier download';
      return { kind: 'stranger', student: id, message: `Sent ${sent}, but is not on the roster.` };
    }),
    ...[...doubts, ...namesakes(students)].map(([{ id }, message]): Concern => {
      return { kind: 'identity', student: id, message };
    }),
  ];
}

function namesakes(students: Student[]): [Student, string][] {
  return [...groupBy(students, ({ name }) => nameKey(name))].flatMap(([name, sharers]) => {
    // Blind marking calls everyone by one word.
    const isBlind =
      name === 'participant' || (sharers.length > 2 && sharers.length === students.length);
    // Without a roster, the members of a team all go by its name.
    const senders = new Set(
      sharers.map((each) => (each.enrolled ? each : (each.uploads[0] ?? each))),
    );
    if (name === '' || isBlind || senders.size === 1) return [];
    const ids = sharers.slice(0, 5).map((each) => each.id);
    const message = `Shares a name (ids ${ids.join(', ')}). Check that they are different people.`;
    return sharers.map((student): [Student, string] => [student, message]);
  });
}
