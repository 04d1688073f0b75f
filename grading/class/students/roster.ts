import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import { plainExport } from '../lms/plain';
import type { Export } from '../lms/platform';
import { PLATFORMS } from '../lms/platforms';
import { checkHeader, EXPECTED_HEADER } from './header-row';
import { clean, type Line, lineError, readTable, type Table } from './table';

// These patterns match headers in the form that `keyOf` returns.
const ID =
  /^(identifier|(student|user|sis|sisuser|sislogin|login|net|canvas|canvasuser|integration)?id(number)?|sid|student(number|no)|user(name)?|login|github(username)?)$/;
const EMAIL = /^(student)?e?mail(address)?$|^emailadresse$|^adressedecourriel$/;
const NAME = /^(student|full|display)?name$|^student$/;
const WHOLE_NAME = /^(student|full|display)?name$/;
const NAME_PART = /^(first|last|given|family|sur)name$/;
const GROUP = /^(group|team)(name)?$|^(gruppe|groupe|grupo|gruppo|groep|grupp?a?)$/;
const NO_ID = /^(score|grade|marks?|points|total|section|no|nr|row|)$/;

/** This describes one student on the roster. */
export interface Enrolled {
  name: string;
  email?: string;
  /** These are the values in the roster's id columns, in the order of `Roster.idColumns`. */
  ids: string[];
  /** A student who is listed again, say in a second section, has more than one line. */
  lines: Line[];
}

export interface Roster {
  table: Table;
  export: Export;
  /** The headers of these columns say that they identify a student. The LMS's own id comes first. */
  idColumns: number[];
  /** This is false where no header is known, and the ids were found by their values. */
  hasIdTitle: boolean;
  groupColumn?: number;
  /** The values of these columns may yet turn out to be ids or groups. */
  otherColumns: number[];
  students: Enrolled[];
}

/** Reads a plain CSV, or any LMS's export of its gradebook. */
export function readRoster(file: string): Roster {
  const table = readTable(file, rateHeader, EXPECTED_HEADER);
  const fromLms = PLATFORMS.reduce<Export | undefined>(
    (found, platform) => found ?? platform.exportIn?.(table),
    undefined,
  );
  const exported = fromLms ?? plainExport(table);
  const { lines, idColumn, tidyId = (cell) => cell } = exported;
  const columns = (pattern: RegExp): number[] =>
    table.keys.flatMap((key, i) => (pattern.test(key) ? [i] : []));

  const wholeName = [...columns(WHOLE_NAME), ...columns(NAME)].slice(0, 1);
  const nameParts = columns(NAME_PART);
  const nameColumns = exported.nameColumns ?? (nameParts.length > 1 ? nameParts : wholeName);
  const student = fromLms ? [] : columns(/^student$/);
  const named = [...new Set([idColumn ?? [], columns(ID), student, columns(EMAIL)].flat())];
  const [groupColumn] = columns(GROUP);
  const grades = [fromLms?.gradeColumns ?? []].flat().map(({ index }) => index);
  const taken = [
    named,
    nameColumns,
    nameParts,
    groupColumn,
    grades,
    columns(NAME),
    columns(NO_ID),
  ].flat();
  const otherColumns = [...table.keys.keys()].filter((i) => !taken.includes(i));
  const found =
    named.length > 0 ? named : otherColumns.filter((i) => holdsIds(table, i)).slice(0, 1);
  const idColumns = named.length > 0 ? named : [...found, ...wholeName];
  if (fromLms === undefined) {
    checkHeader(table, [ID, EMAIL, NAME_PART, GROUP, WHOLE_NAME].flatMap(columns).length > 0);
  }
  if (idColumns.length === 0)
    throw new UsageError(`${file} needs ${EXPECTED_HEADER}. Add one and try again.`);

  const listed = lines.map((line): Enrolled => {
    const cells = line.cells.map((cell) => clean(cell));
    return {
      name: nameColumns
        .map((column) => cells[column])
        .join(' ')
        .trim(),
      email: cells.find((cell) => /^\S+@\S+\.\S+$/.test(cell)),
      ids: idColumns.map((column) => tidyId(cells[column], column)),
      lines: [line],
    };
  });
  if (listed.length === 0) throw new UsageError(`${file} lists no students. Export it again.`);
  const students = distinct(listed, table, found.length > 0);
  const hasIdTitle = named.length > 0 || found.length === 0;
  return { table, export: exported, idColumns, hasIdTitle, groupColumn, otherColumns, students };
}

/**
 * Known headers rate highest. Failing those, the widest row without a number wins, or else the
 * widest row.
 */
function rateHeader(keys: string[]): number {
  const known = keys.filter((key) =>
    [ID, EMAIL, NAME, NAME_PART].some((pattern) => pattern.test(key)),
  );
  const isWords = !keys.some((key) => /^\d+$/.test(key));
  return known.length || keys.filter(Boolean).length / (isWords ? 1000 : 1_000_000);
}

/**
 * A column holds ids if each student has a different single word in it, and its header does not
 * look like an id.
 */
function holdsIds({ header, lines }: Table, column: number): boolean {
  const values = lines.map(({ cells }) => clean(cells[column]));
  const isDistinct = new Set(values).size === values.length;
  return (
    isDistinct && values.every((value) => /^\S+$/.test(value)) && !/@|\d$/.test(header[column])
  );
}

function distinct(listed: Enrolled[], table: Table, hasIds: boolean): Enrolled[] {
  const same = groupBy(listed, (each) => {
    const column = each.ids.findIndex(Boolean);
    if (column < 0) throw lineError(table.file, each.lines[0], 'has no id. Add one or remove it');
    return `${column} ${each.ids[column]}`;
  });
  return Array.from(same.values(), ([first, ...repeats]) => {
    for (const { name, ids, lines } of repeats) {
      if (!hasIds || name !== first.name || ids.join() !== first.ids.join()) {
        const fault = `has "${ids.find(Boolean)}", as line ${first.lines[0].number} does`;
        throw lineError(table.file, lines[0], `${fault}. Give each student an id of their own`);
      }
      first.lines.push(...lines);
    }
    return first;
  });
}
