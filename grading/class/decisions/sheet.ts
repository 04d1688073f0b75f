// Adjustments and marking sheets both have a column of students and columns of points, which this
// file reads.
import { addPoints } from '../../results/rubric';
import { UsageError } from '../../support/errors';
import { idIndex } from '../students/id-index';
import type { Student } from '../students/match';
import { nameKey, namesAgree } from '../students/names';
import { clean, type Line, numberIn, type Table } from '../students/table';

/** This matches a header in the form that `keyOf` returns. */
export const STUDENT = /^(student(id)?|id)$/;
const NAME = /^(student|full)?name$/;

export type Named = Pick<Student, 'id' | 'name' | 'email' | 'enrolled'>;

/** A sheet may name any of these students. Those who have left the class are looked up last. */
export interface Everyone {
  students: Named[];
  left: Named[];
}

/**
 * The finder tries the id in grades.csv, then other ids, then names. If it fails, it returns the
 * reason.
 */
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
    const fault = found.length === 0 ? 'matches nobody in this class' : 'fits several students';
    return `names "${typed}", which ${fault}. Use an id from grades.csv`;
  };
}

/**
 * Returns a complaint if a row has another student's name, as happens when one column is sorted
 * alone.
 */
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

/** Cleans a comment's cell, but keeps its line breaks. */
export function commentIn(cell = ''): string {
  return cell
    .split(/\r\n?|\n/)
    .map((line) => clean(line))
    .join('\n')
    .trim();
}

/** Returns the index of the one column whose key fits, or -1. */
export function columnIn({ file, keys, header }: Table, fits: (key: string) => boolean): number {
  const [column = -1, rival] = [...keys.keys()].filter((i) => fits(keys[i]));
  if (rival === undefined) return column;
  const both = `"${header[column]}" and "${header[rival]}"`;
  throw new UsageError(`${file} has both ${both}. Keep one, then try again.`);
}

/** Reads a number of points, which may have at most two decimals. */
export function pointsIn(cell: string): number | undefined {
  const value = numberIn(cell);
  return value !== undefined && Math.abs(addPoints([value]) - value) < 1e-9 ? value : undefined;
}
