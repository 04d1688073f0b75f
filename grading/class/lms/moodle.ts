import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import type { Item, Sent, SortedItems, Submitter } from '../download/upload';
import { looksLikeTeam, namesAgree } from '../students/names';
import type { Enrolled } from '../students/roster';
import { clean, keyOf, numberIn, type Table } from '../students/table';
import { type Candidates, type Claim, claimById, type Export, type Platform } from './platform';

// This matches a folder, with or without a closing `_`, or a file whose own name follows.
const NAME = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/is;
const FULL_NAME = /name|nom|naam|navn|namn|nimi|jmeno|imie|имя|名|이름/;

export const MOODLE: Platform = {
  name: 'Moodle',
  uploadsIn,
  claim,
  exportIn,
  feedback: { button: 'after the grades, choose "Upload multiple feedback files in a zip"' },
};

/** Moodle names each folder or file `<Full name>_<participant>_assignsubmission_file…`. */
function uploadsIn(items: Item[]): SortedItems | undefined {
  const files = items.flatMap((item) => {
    const [, name, id, as = ''] = NAME.exec(item.name) ?? [];
    return name === undefined ? [] : [{ item, name, id: id as string | undefined, as }];
  });
  if (files.length === 0) return undefined;
  const groups = groupBy(files, ({ name, id }) => (id === undefined ? name : `${name}_${id}`));
  const uploads = Array.from(groups, ([label, sent]): Sent => {
    const { name, id } = sent[0];
    const folder = `${name.replace(/[_\\/]/g, ' ')}_${id}_assignsubmission_file_`;
    return {
      label,
      submitters: [{ id: id ?? name, name }],
      contents: sent.map(({ item, as }) => ({ item, as: as || (item.isFolder ? '' : item.name) })),
      replyAs: id && `${folder}/feedback.txt`,
    };
  });
  return { uploads, rest: items.filter((item) => !NAME.test(item.name)) };
}

/** A team's number can be an unrelated participant's too, so the name has to agree. */
function claim({ id, name = '' }: Submitter, candidates: Candidates): Claim {
  const { upload, byId, team } = candidates;
  if (!/^[1-9]\d*$/.test(id)) {
    const doubt =
      'Moodle files the work of students who are in no group here, without their names. ' +
      'Find out whose it is, and name the folder by their id.';
    return { owners: [], rowId: upload.label, doubt };
  }
  if (team.length > 0) return { owners: team };
  if (byId.length !== 1) return claimById(candidates);
  const [owner] = byId;
  if (isNameOf(owner, name, id)) return { owners: byId };
  const doubt =
    `The upload has the number of ${owner.name || `participant ${id}`} but another name, so it may be ` +
    'a team\'s, and nobody has its grade. For a team, the roster needs a "Group" column.';
  return { owners: [], rowId: upload.label, doubt };
}

function isNameOf(owner: Enrolled, name: string, id: string): boolean {
  const { cells } = owner.lines[0];
  // Under blind marking, everyone's name is the word that the worksheet has before their number.
  const prefix = cells
    .map((cell) => /^(\D+)(\d+)$/.exec(keyOf(cell)))
    .find((parts) => parts?.[2] === id)?.[1];
  if ([prefix, 'participant'].includes(keyOf(name))) return true;
  const isTeamLike = looksLikeTeam(name);
  // A plain list of numbers has nothing to disagree with.
  if (owner.name === '' && prefix === undefined) return !isTeamLike;
  // Moodle can put a student's group before their name.
  const fits = (other: string): boolean =>
    keyOf(other) !== '' &&
    namesAgree(name, other) &&
    (!isTeamLike || keyOf(name).endsWith(keyOf(other)));
  return (
    [owner.name, ...cells].some(fits) ||
    (keyOf(owner.name) !== '' && keyOf(name.split('-').at(-1)!) === keyOf(owner.name))
  );
}

/**
 * Moodle translates a worksheet's headers but keeps their order, so a worksheet is recognised by
 * its values.
 */
function exportIn(table: Table): Export | undefined {
  const { header, keys, lines, file } = table;
  const isEnglish = keys.includes('identifier') && keys.includes('grade');
  const first = isEnglish ? keys.indexOf('identifier') : keys.findIndex(Boolean);
  const valuesOf = (column: number): string[] => lines.map(({ cells }) => clean(cells[column]));
  const prefixes = new Set(valuesOf(first).map((cell) => /^(\D+)\d+$/.exec(cell)?.[1]));
  const dates = dateColumns(table);
  const isOneNumber = (column: number): boolean =>
    valuesOf(column)
      .map(numberIn)
      .every((value, _, [top]) => value !== undefined && value === top);
  const maximum = keys.includes('maximumgrade')
    ? keys.indexOf('maximumgrade')
    : header.findLastIndex((_, i) => i > first + 1 && i < dates[0] && isOneNumber(i));
  const isNumbered = prefixes.size === 1 && !prefixes.has(undefined);
  if (!isEnglish && !(isNumbered && maximum >= 0)) return undefined;
  if (maximum < 0 && keys.includes('scale')) {
    throw new UsageError(`${file} grades on a scale. Make the assignment use points.`);
  }

  const index = keys.includes('grade') ? keys.indexOf('grade') : maximum - 1;
  // Blind marking has no names, and then the second column is the status or the group.
  const hasNames =
    FULL_NAME.test(keys[first + 1]) ||
    (lines.length > 2 && new Set(valuesOf(first + 1)).size > 0.8 * lines.length);
  // An import would set the comments back to the day of the download.
  const isLeftOut = (i: number): boolean =>
    isEnglish
      ? /^(feedbackcomments|onlinetext)$/.test(keys[i])
      : i > dates[0] && !dates.includes(i);
  return {
    platform: MOODLE.name,
    lines,
    idColumn: first,
    nameColumns: isEnglish ? undefined : hasNames ? [first + 1] : [],
    tidyId: (cell, column) => (column === first ? cell.replace(/^\D+/, '') : cell),
    gradeColumns: { index, title: header[index], name: '', outOf: lines[0]?.cells[maximum] },
    columnsWith: () => [...header.keys()].filter((i) => !isLeftOut(i)),
    objection,
    importSteps: (grades) => importSteps(grades, isEnglish),
  };
}

function importSteps(grades: ReadonlyMap<string, number>, isEnglish: boolean): string[] {
  const steps = [
    'In Moodle, under "Actions" ("Grading action" before Moodle 4.5), choose "Upload grading worksheet".',
    'A second import needs a fresh worksheet.',
  ];
  if (!isEnglish) {
    steps.push(
      'Moodle cannot read translated dates, and then skips rows as out of date. So tick the box ' +
        'that in English says "Allow updating records that have been modified more recently".',
    );
  }
  const zeros = [...grades.keys()].filter((id) => grades.get(id) === 0);
  if (zeros.length > 0) {
    steps.push(
      'Some versions of Moodle do not save an imported grade of 0. After the import, check ' +
        `these students, and enter any missing zero by hand: ${zeros.join(', ')}.`,
    );
  }
  return steps;
}

/** Finds the "Last modified (…)" columns. */
function dateColumns({ header, lines }: Table): number[] {
  const leads = header.map((title) => /^(.+)\(.+\)$/.exec(clean(title).normalize('NFKC'))?.[1]);
  const last = leads.findLast(Boolean);
  const isDate = (i: number): boolean =>
    lines.every(({ cells }) => /^-$|\d:\d\d|\d{4}.*\d\.\d\d/.test(clean(cells[i])));
  const twins = [...header.keys()].filter(
    (i) => last && leads[i]?.slice(0, 4) === last.slice(0, 4),
  );
  const hasNoPoints = (i: number): boolean =>
    lines.every(({ cells }) => numberIn(cells[i]) === undefined);
  return twins.length > 1 && twins.every(hasNoPoints) ? twins : [...header.keys()].filter(isDate);
}

function objection(
  grade: number,
  outOf: number,
  existing?: number,
  earlier?: number,
): string | undefined {
  if (grade > outOf)
    return `Moodle skips ${grade}, as it is over ${outOf}. Lower it with an override.`;
  if (earlier === undefined || existing === earlier || existing === grade) return undefined;
  return (
    `If you have imported ${earlier}, Moodle skips ${grade}, as this worksheet is older than that ` +
    'import. Download a fresh worksheet, and run again with it as --roster.'
  );
}
