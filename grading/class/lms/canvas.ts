import { isZip } from '../../submission/list/entry';
import { groupBy } from '../../support/group-by';
import type { Clues, Item, Sent, Sorted, Submitter } from '../download/upload';
import { wordsOf } from '../students/names';
import { clean, keyOf, type Line, numberIn, type Table } from '../students/table';
import { type Candidates, type Claim, claimById, type Export, type Platform } from './platform';

const IDENTITY = /^(student|(last|first)name|id|sis(user|login)id|integrationid|rootaccount)$/;
const ASSIGNMENT_ID = /\(\d+\)$/;
const TEST_STUDENT = /^(studenttest|teststudent)$/;

export const CANVAS: Platform = {
  name: 'Canvas',
  uploadsIn,
  claim,
  exportIn,
  feedback: { button: 'on the assignment\'s page, press "Re-Upload Submissions"', isAdded: true },
};

interface Parsed {
  /** Absent under anonymous grading. */
  name?: string;
  id: string;
  late?: boolean;
  attachment?: string;
  file: string;
  isQuiz?: boolean;
}

/** Flat files named `<name>[_LATE]_<userId>_<attachmentId>_<file>`. */
function uploadsIn(items: Item[], clues: Clues): Sorted | undefined {
  const all = items.map((item) => ({ item, parsed: parse(item.name, clues) }));
  const files = all.flatMap(({ item, parsed }) => (parsed ? [{ item, ...parsed }] : []));
  const groups = groupBy(files, ({ name, id }) => `${name?.toLowerCase() ?? 'anon'}_${id}`);
  // Names such as student01_2026_10_lab.zip fit the pattern too, but their "ids" are all alike.
  const ids = new Set(files.map((file) => file.id));
  if (ids.size <= groups.size / 2 || files.every(({ item }) => item.isFolder)) return undefined;
  const uploads = Array.from(groups, ([label, sent]): Sent => ({
    label,
    submitters: [{ id: sent[0].id, name: sent[0].name }],
    late: sent[0].isQuiz ? undefined : sent.some((file) => file.late),
    contents: sent.map(({ item, file, attachment }) => {
      return { item, as: file, rank: attachment === undefined ? undefined : Number(attachment) };
    }),
    replyAs: replyTo(sent),
  }));
  return { uploads, rest: all.filter(({ parsed }) => !parsed).map(({ item }) => item) };
}

/** The student sees the answer under the name of their attachment, so a zip needs a zip. */
function replyTo(sent: Parsed[]): string | undefined {
  const [newest] = sent
    .filter(({ name, attachment, isQuiz }) => name !== undefined && attachment && !isQuiz)
    .sort((a, b) => Number(b.attachment) - Number(a.attachment));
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
  const { upload, byId, isIdSure, team } = candidates;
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
  const isOwnName = (word: string): boolean => keyOf(name ?? word).includes(word);
  if (byId.length !== 1 || wordsOf(byId[0].name).every(isOwnName)) return claimById(candidates);
  if (!isIdSure && !wordsOf(byId[0].name).some(isOwnName)) {
    const doubt =
      `Its number is that of ${byId[0].name}, but its name is not, so nobody has its grade. ` +
      "Use Canvas's own export as the roster.";
    return { owners: [], rowId: upload.label, doubt };
  }
  const doubt =
    `${upload.label} bears another name, as a group's upload does. Canvas does not say who else ` +
    'is in a group, so they count as missing until the roster has a "group" column.';
  return { owners: byId, doubt };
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
    button: 'in Grades, press "Import"',
  };
}

/** The "Points Possible" row. In any language it is indented, and has no id. */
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
