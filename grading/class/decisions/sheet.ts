// What the adjustments and the marking sheets share: a column of students, and columns of points.
import { addPoints } from '../../results/rubric';
import { UsageError } from '../../support/errors';
import { idIndex } from '../students/id-index';
import type { Student } from '../students/match';
import { nameKey, namesAgree } from '../students/names';
import { clean, type Line, numberIn, type Table } from '../students/table';

/** As `keyOf` gives it. */
export const STUDENT = /^(student(id)?|id)$/;
const NAME = /^(student|full)?name$/;

export type Named = Pick<Student, 'id' | 'name' | 'email' | 'enrolled'>;

/** Whom a sheet may name. Those who have left are looked up last. */
export interface Everyone {
  students: Named[];
  left: Named[];
}

/** Finds a student by the id in grades.csv, or else by another id or by name. Else it says why not. */
export function studentFinder(
  students: Named[],
  left: Named[] = [],
): (typed: string) => Named | string {
  const lookUps = [
    idIndex(students, ({ id }) => [id]),
    idIndex(students, ({ enrolled, email = '' }) => [...(enrolled?.ids ?? []), email]),
    idIndex(left, ({ id, email = '' }) => [id, email]),
    idIndex(students, ({ name }) => [name]),
    idIndex(left, ({ name }) => [name]),
  ];
  return (typed) => {
    const found = lookUps.map((lookUp) => lookUp(typed)).find((each) => each.length > 0) ?? [];
    if (found.length === 1) return found[0];
    const fault = found.length === 0 ? 'is nobody in this class' : 'fits several students';
    return `names "${typed}", which ${fault}. Use an id from grades.csv`;
  };
}

/** Says so if a row's name is another student's, as happens when one column is sorted alone. */
export function wrongName(
  { keys }: Table,
  { cells }: Line,
  owner: Named,
  students: Named[],
): string | undefined {
  const name = clean(cells[keys.findIndex((key) => NAME.test(key))]);
  if (name === '' || nameKey(name) === nameKey(owner.name)) return undefined;
  const named = students.filter((student) => student.name !== '');
  const other =
    named.find((student) => nameKey(student.name) === nameKey(name)) ??
    (namesAgree(name, owner.name)
      ? undefined
      : named.find((student) => namesAgree(name, student.name)));
  return (
    other && `has the id ${owner.id}, but "${name}" is the name of ${other.id}. It does not count`
  );
}

/** A comment keeps its lines. */
export function commentIn(cell = ''): string {
  return cell
    .split(/\r\n?|\n/)
    .map((line) => clean(line))
    .join('\n')
    .trim();
}

/** The one column whose key fits, or -1. */
export function columnIn({ file, keys, header }: Table, fits: (key: string) => boolean): number {
  const [column = -1, rival] = [...keys.keys()].filter((i) => fits(keys[i]));
  if (rival === undefined) return column;
  const both = `"${header[column]}" and "${header[rival]}"`;
  throw new UsageError(`${file} has both ${both}. Keep one, then try again.`);
}

/** A number of points, which has at most two decimals. */
export function pointsIn(cell: string): number | undefined {
  const value = numberIn(cell);
  return value !== undefined && Math.abs(addPoints([value]) - value) < 1e-9 ? value : undefined;
}
