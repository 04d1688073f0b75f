// What the adjustments and the marking sheets share: a column of students, and columns of points.
import { addPoints } from '../../results/rubric';
import { UsageError } from '../../support/errors';
import { idIndex } from './id-index';
import type { Student } from './match';
import { numberIn, type Table } from './table';

/** As `keyOf` gives it. */
export const STUDENT = /^(student(id)?|id)$/;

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
