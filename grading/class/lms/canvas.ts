import { isZip } from '../../submission/list/entry';
import { groupBy } from '../../support/group-by';
import type { Clues, Item, Sent, SortedItems, Submitter } from '../download/upload';
import { idColumnsOf } from '../students/id-columns';
import { idFinder } from '../students/id-in-name';
import { TEAM_WORD, wordsOf } from '../students/names';
import type { Enrolled } from '../students/roster';
import { clean, keyOf, type Line, numberIn, type Table } from '../students/table';
import {
  type Candidates,
  type Claim,
  claimById,
  claimWithWrongName,
  type Export,
  type Platform,
  type TeamSigns,
} from './platform';

const IDENTITY = /^(student|(last|first)name|id|sis(user|login)id|integrationid|rootaccount)$/;
const ASSIGNMENT_ID = /\(\d+\)$/;
const TEST_STUDENT = /^(studenttest|teststudent)$/;

export const CANVAS: Platform = {
  name: 'Canvas',
  uploadsIn,
  claim,
  exportIn,
  gradesWholeTeam: true,
  teamOf,
  feedback: { button: 'on the assignment\'s page, press "Re-Upload Submissions"', isAdded: true },
};

interface Parsed {
  /** The name is absent under anonymous grading. */
  name?: string;
  id: string;
  late?: boolean;
  attachment?: string;
  file: string;
  isQuiz?: boolean;
}

type SentFile = Parsed & { item: Item };

/** Canvas names each file `<name>[_LATE]_<userId>_<attachmentId>_<file>`. */
function uploadsIn(items: Item[], clues: Clues): SortedItems | undefined {
  const files = items.flatMap((item): SentFile[] => {
    const parsed = parse(item.name, clues);
    // Canvas takes the punctuation out of a name, so an email address is another system's.
    return parsed && !parsed.name?.includes('@') ? [{ item, ...parsed }] : [];
  });
  const senders = [...groupBy(files, labelOf).values()];
  if (!isFromCanvas(senders, clues)) return undefined;
  // Where a group's members are graded one by one, each has a copy of the same attachments.
  const teams = groupBy(senders, (sent) => {
    const { attachment, file, item } = sent.toSorted(newestFirst)[0];
    return attachment === undefined ? sent : `${attachment} ${file} ${item.size}`;
  });
  const uploads = Array.from(teams.values(), (team): Sent => {
    const members = team.toSorted(([a], [b]) => Number(a.id) - Number(b.id));
    const [sent] = members;
    const copies = groupBy(members.flat(), ({ attachment, file }) => `${attachment} ${file}`);
    return {
      label: labelOf(sent[0]),
      submitters: members.map(([{ id, name }]) => ({ id, name })),
      late: sent[0].isQuiz ? undefined : members.every((each) => each.some(({ late }) => late)),
      contents: Array.from(copies.values(), ([{ item, file, attachment }]) => {
        return { item, as: file, rank: attachment === undefined ? undefined : Number(attachment) };
      }),
      replyAs: replyTo(sent),
    };
  });
  const used = new Set(files.map(({ item }) => item));
  return { uploads, rest: items.filter((item) => !used.has(item)) };
}

function labelOf({ name, id }: Parsed): string {
  return `${name?.toLowerCase() ?? 'anon'}_${id}`;
}

function newestFirst(one: Parsed, other: Parsed): number {
  return Number(other.attachment ?? 0) - Number(one.attachment ?? 0);
}

/** Other systems put numbers after a name too, such as a year or the number of an attempt. */
function isFromCanvas(senders: SentFile[][], { roster }: Clues): boolean {
  if (senders.flat().every(({ item }) => item.isFolder)) return false;
  const people = senders.map(([first]) => first);
  const byId = [...groupBy(people, ({ id }) => id)];
  if (byId.length <= people.length / 2) return false;
  if (byId.some(([id, sharers]) => id.length < 3 && sharers.length > 1)) return false;
  if (roster === undefined) return true;

  const idsIn = idFinder(
    people.map(({ name = '' }) => name),
    { columns: idColumnsOf(roster), students: roster.students, assignmentWords: [] },
  );
  // These people have their id in the name's place, and the number after it is not theirs.
  const namedById = people.filter(({ name = '', id }) => {
    const [student] = idsIn(name).match?.students ?? [];
    return student?.lines[0].cells.every((cell) => numberIn(cell) !== Number(id));
  });
  return namedById.length <= people.length / 2;
}

/**
 * The student sees the feedback under the name of their attachment, so feedback on a zip must be a
 * zip.
 */
function replyTo(sent: Parsed[]): string | undefined {
  const [newest] = sent
    .filter(({ name, attachment, isQuiz }) => name !== undefined && attachment && !isQuiz)
    .sort(newestFirst);
  return (
    newest && `${newest.id}_${newest.attachment}_feedback.${isZip(newest.file) ? 'zip' : 'txt'}`
  );
}

function parse(fileName: string, clues: Clues): Parsed | undefined {
  const anonymous = /^(LATE_)?anon_([a-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is.exec(
    fileName,
  );
  if (anonymous && !clues.knownIds.has(anonymous[2])) {
    const [, late, id, attachment, file, entry] = anonymous;
    return { id, late: !!late, attachment, file: file ?? entry };
  }
  const quiz = /^(\D.*?)(\d+)_question_\d+_(\d+)_(.+)$/is.exec(fileName);
  if (quiz && !/_\d+_\d+_/.test(quiz[1])) {
    return {
      ...quizTaker(quiz[1], quiz[2], clues),
      attachment: quiz[3],
      file: quiz[4],
      isQuiz: true,
    };
  }
  // A name may end in a number and a file may start with one, so there can be several readings.
  const pattern = /_(?=([1-9]\d*)_(?:(\d+)_(.+)|((?:text|link)\.html))$)/gis;
  const readings = Array.from(fileName.matchAll(pattern), (match): Parsed => {
    const lead = fileName.slice(0, match.index);
    const name = lead.replace(/_LATE$/i, '');
    const [, id, attachment, file, entry] = match;
    return { name, id, late: name !== lead, attachment, file: file ?? entry };
  });
  const long = readings.filter(({ id }) => id.length > 2);
  return (
    readings.find(({ late }) => late) ??
    long.find(({ id }) => clues.knownIds.has(id)) ??
    readings.findLast(({ id }) => clues.knownIds.has(id)) ??
    long[0] ??
    readings.at(-1)
  );
}

/** A quiz puts nothing between the name and the id, and a name can end in digits. */
function quizTaker(name: string, digits: string, { nameOf }: Clues): { name: string; id: string } {
  const cut = [...digits].findIndex((_, i) =>
    nameOf?.(digits.slice(i))?.includes(digits.slice(0, i)),
  );
  return { name: name + digits.slice(0, Math.max(0, cut)), id: digits.slice(Math.max(0, cut)) };
}

function claim({ name }: Submitter, candidates: Candidates): Claim {
  const { upload, byId, isOwnExport, team } = candidates;
  if (name === undefined && byId.length === 0) {
    const remark =
      'This download is anonymous, and no Canvas export has its ids, so its grades are in grades.csv ' +
      'alone. Post the grades in Canvas, which lifts the anonymity, and download it again.';
    return { owners: [], remark };
  }
  if (byId.length === 0 && TEST_STUDENT.test(keyOf(name ?? ''))) {
    return { owners: [], doubt: "This is Canvas's Test Student, who needs no grade. Ignore it." };
  }
  // A group's upload bears the group's name and one member's id.
  if (team.length > 0 && byId.every((each) => team.includes(each))) return { owners: team };
  if (name === undefined || byId.length !== 1) return claimById(candidates);
  const [student] = byId;
  if (isNameOf(student, name)) return { owners: byId };
  if (!isOwnExport && student.name !== '' && !sharesWord(student, name)) {
    return claimWithWrongName(
      candidates,
      'Use Canvas\'s own export as the roster. For group work, add a "group" column to it.',
    );
  }
  // Where a team shares an attachment, the download names all of its members.
  if (upload.submitters.length > 1) return { owners: byId };
  const doubt =
    `${upload.label} bears another name, as a group's upload does. Canvas does not say who else ` +
    'is in a group, so they count as missing until the roster has a "group" column. ' +
    'Canvas may give this grade to all of them.';
  return { owners: byId, doubt };
}

/** Canvas runs the words of a name together, and either side may have a middle name more. */
function isNameOf(student: Enrolled | undefined, name: string): boolean {
  const words = wordsOf(student?.name ?? '').sort((a, b) => b.length - a.length);
  const rest = words.reduce((text, word) => text.replace(word, ''), keyOf(name));
  if (rest === '') return true;
  if (TEAM_WORD.test(rest)) return false;
  const hasEveryWord = words.every((word) => keyOf(name).includes(word));
  return words.length === 0 || (hasEveryWord && sharesWord(student!, name));
}

/** A short word counts only at either end, since "li" is in "williams" too. */
function sharesWord(student: Enrolled, name: string): boolean {
  const key = keyOf(name);
  return wordsOf(student.name).some((word) =>
    word.length > 3
      ? key.includes(word)
      : word.length > 1 && (key.startsWith(word) || key.endsWith(word)),
  );
}

/** A label is `<name>_<userId>`, and the path of a reply begins `<userId>_<attachmentId>_`. */
function teamOf(
  { label, replyAs }: Pick<Sent, 'label' | 'replyAs'>,
  student?: Enrolled,
): TeamSigns {
  const name = label.replace(/_[^_]*$/, '');
  return { key: replyAs?.split('_')[1], hasGroupName: !isNameOf(student, name) };
}

function exportIn(table: Table): Export | undefined {
  const { header, keys, lines } = table;
  const titles = header.map((title) => clean(title).normalize('NFKC'));
  const assignments = [...titles.keys()].filter((i) => ASSIGNMENT_ID.test(titles[i]));
  const pointsLine = pointsLineOf(table);
  const section = keys.indexOf('section');
  const isLike = keys.includes('sisloginid') || (section >= 0 && assignments.length > 0);
  if (!keys.includes('id') || !(isLike || pointsLine)) return undefined;

  // Where the headers are translated, the identity columns are those before the first assignment.
  const identity = [...keys.keys()].filter((i) =>
    section < 0 ? i < (assignments[0] ?? Infinity) : i === section || IDENTITY.test(keys[i]),
  );
  const isStudent = ({ cells }: Line): boolean => {
    const textUnder = (pattern: RegExp): string =>
      keyOf(cells.filter((_, i) => pattern.test(keys[i])).join(''));
    const isTest = TEST_STUDENT.test(textUnder(/^student$|name$/)) && !textUnder(/^sisuserid$/);
    // The posting-policy row has nobody in it.
    return !isTest && identity.some((i) => clean(cells[i]) !== '');
  };
  return {
    platform: CANVAS.name,
    lines: lines.filter((line) => line !== pointsLine && isStudent(line)),
    idColumn: keys.indexOf('id'),
    gradeColumns: assignments.map((index) => {
      const name = titles[index].replace(ASSIGNMENT_ID, '');
      return { index, title: header[index], name, outOf: pointsLine?.cells[index] };
    }),
    newColumn: (name) => name,
    // An import would set every other column back to the day of the export.
    columnsWith: (grade) => [...identity.filter((i) => i !== grade), grade],
    pointsLine,
    importSteps: () => ['In Canvas, in Grades, press "Import".'],
  };
}

/** Finds the "Points Possible" row. In any language it is indented, and has no id. */
function pointsLineOf({ lines, keys }: Table): Line | undefined {
  const isIndented = ({ cells }: Line): boolean =>
    /^ {4}\S|^ *$/.test(cells[0]) &&
    cells[keys.indexOf('id')] === '' &&
    (cells[0].trim() !== '' || cells.some((cell) => numberIn(cell) !== undefined));
  return (
    lines.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(clean(cell)))) ??
    lines.slice(0, 2).find(isIndented)
  );
}
