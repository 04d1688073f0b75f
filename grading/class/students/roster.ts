import { UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import { clean, type Line, lineError, readTable, type Table } from './table';

// Headers as `keyOf` gives them.
const ID =
  /^(identifier|(student|user|sis|sisuser|sislogin|login|net|canvas|canvasuser|integration)?id(number)?|sid|student(number|no)|user(name)?|login|github(username)?)$/;
const EMAIL = /^(student)?e?mail(address)?$|^emailadresse$|^adressedecourriel$/;
const NAME = /^(student|full|display)?name$|^student$/;
const NAME_PART = /^(first|last|given|family|sur)name$/;
const GROUP = /^(group|team)(name)?$|^(gruppe|groupe|grupo|gruppo|groep)$/;

/** One student on the roster. */
export interface Enrolled {
  name: string;
  /** The values in the roster's id columns, in the order of `Roster.idColumns`. */
  ids: string[];
  group: string;
  /** More than one where a student is listed again, say in a second section. */
  lines: Line[];
}

export interface Roster {
  kind: 'canvas' | 'moodle' | 'plain';
  table: Table;
  /** The columns that can identify a student. The LMS's own id comes first. */
  idColumns: number[];
  students: Enrolled[];
}

/** Reads a plain CSV, a Canvas gradebook export or a Moodle grading worksheet. */
export function readRoster(file: string): Roster {
  const table = readTable(file, rateHeader, 'a header row with a column such as "id" or "email"');
  const kind = kindOf(table);
  const columns = (pattern: RegExp): number[] =>
    table.keys.flatMap((key, i) => (pattern.test(key) ? [i] : []));

  const lmsId = { canvas: columns(/^id$/), moodle: [firstColumn(table)], plain: [] }[kind];
  const student = kind === 'plain' ? columns(/^student$/) : [];
  const found = [...lmsId, ...columns(ID), ...student, ...columns(EMAIL)];
  const idColumns = found.length > 0 ? [...new Set(found)] : columns(NAME).slice(0, 1);
  const wholeName = [...columns(/^(student|full|display)?name$/), ...columns(NAME)].slice(0, 1);
  const nameParts = columns(NAME_PART);
  let nameColumns = nameParts.length > 1 ? nameParts : wholeName;
  // Moodle translates its headers, but keeps their order. Blind marking has no names.
  if (kind === 'moodle' && table.keys[lmsId[0]] !== 'identifier') nameColumns = [lmsId[0] + 1];

  const points = pointsLine(table);
  const listed = table.lines
    .filter((line) => line !== points)
    .map((line): Enrolled => {
      const ids = idColumns.map((column) => clean(line.cells[column]));
      if (kind === 'moodle') ids[0] = ids[0].replace(/^\D+/, '');
      const name = nameColumns.map((column) => clean(line.cells[column])).join(' ');
      return { name: name.trim(), ids, group: clean(line.cells[columns(GROUP)[0]]), lines: [line] };
    })
    .filter((each) => kind !== 'canvas' || !isCanvasExtra(each));
  if (listed.length === 0) throw new UsageError(`${file} lists no students. Export it again.`);
  return { kind, table, idColumns, students: distinct(listed, table, found.length > 0) };
}

function rateHeader(keys: string[]): number {
  const known = keys.filter((key) => [ID, EMAIL, NAME].some((pattern) => pattern.test(key)));
  // A translated worksheet still has its two "Last modified (…)" columns, which begin alike.
  const twins = keys.some((key, i) => key.length > 12 && keys[i + 1]?.startsWith(key.slice(0, 9)));
  return known.length + Number(keys.length > 6 && twins);
}

function kindOf(table: Table): Roster['kind'] {
  const has = (key: string): boolean => table.keys.includes(key);
  const isCanvas = has('sisloginid') || (has('section') && table.header.some(isCanvasAssignment));
  if (has('id') && (isCanvas || pointsLine(table))) return 'canvas';
  const first = firstColumn(table);
  if (table.keys[first] === 'identifier' && has('grade')) return 'moodle';
  const numbered = table.lines.every((line) => /^\D+\d+$/.test(clean(line.cells[first])));
  return numbered && moodleMaximum(table) !== undefined ? 'moodle' : 'plain';
}

function firstColumn({ keys }: Table): number {
  return keys.includes('identifier') ? keys.indexOf('identifier') : keys.findIndex(Boolean);
}

/** Canvas heads an assignment's column `Title (id)`. */
export function isCanvasAssignment(title: string): boolean {
  return /\(\d+\)$/.test(clean(title).normalize('NFKC'));
}

/** Canvas's "Points Possible" row. In any language it is indented, and has no id. */
export function pointsLine({ lines, keys }: Table): Line | undefined {
  const isIndented = ({ cells }: Line): boolean =>
    /^ {4}\S/.test(cells[0]) && cells[keys.indexOf('id')] === '';
  return (
    lines.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(clean(cell)))) ??
    lines.slice(0, 2).find(isIndented)
  );
}

/** A worksheet's "Maximum grade" column, in any language: one number all the way down. */
export function moodleMaximum({ keys, header, lines }: Table): number | undefined {
  if (keys.includes('maximumgrade')) return keys.indexOf('maximumgrade');
  const dates = header.findIndex((title) => /\(.+\)$/.test(clean(title)));
  const column = header.findLastIndex(
    (_, i) =>
      i < dates &&
      lines.every(({ cells }) => cells[i] === lines[0].cells[i] && /^\d[\d.,]*$/.test(cells[i])),
  );
  return column >= 2 && lines.length > 0 ? column : undefined;
}

/** The posting-policy row, or the account with which staff try the course. */
function isCanvasExtra({ name, ids }: Enrolled): boolean {
  return [name, ...ids].join('') === '' || /^(student,? test|test student)$/i.test(name);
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
