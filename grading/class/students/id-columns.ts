import { idIndex } from './id-index';
import type { Enrolled, Roster } from './roster';
import { clean } from './table';

/** Students can be looked up by their values in this column of the roster. */
export interface IdColumn {
  valueOf(student: Enrolled): string;
  find(id: string): Enrolled[];
  /** The column's header says that it holds ids. */
  isNamed: boolean;
}

export function idColumnsOf({ students, idColumns, otherColumns }: Roster): IdColumn[] {
  const column = (valueOf: IdColumn['valueOf'], isNamed: boolean): IdColumn => {
    // A folder named student01 belongs to student01@example.edu.
    const find = idIndex(students, (each) => [valueOf(each), valueOf(each).replace(/@.*/, '')]);
    return { valueOf, find, isNamed };
  };
  const isDistinct = (valueOf: IdColumn['valueOf']): boolean => {
    const values = students.map(valueOf).filter(Boolean);
    return new Set(values).size === values.length;
  };
  return [
    ...idColumns.map((_, i) => column(({ ids }) => ids[i], true)),
    ...otherColumns
      .map(
        (i) =>
          ({ lines }: Enrolled) =>
            clean(lines[0].cells[i]),
      )
      .filter(isDistinct)
      .map((valueOf) => column(valueOf, false)),
  ];
}

/**
 * Returns the column that fits most of the ids, if any does. Only one column is used, because a
 * student's number in one system can be another student's in the next.
 */
export function bestColumn(columns: IdColumn[], ids: string[]): IdColumn | undefined {
  const rated = columns.map((column) => {
    const fitting = ids.filter((id) => column.find(id).length >= 1);
    const exact = fitting.filter((id) => column.valueOf(column.find(id)[0]) === id).length;
    const hits = column.isNamed || fitting.length >= ids.length / 2 ? fitting.length : 0;
    return { column, hits, exact: column.isNamed ? exact : -1 };
  });
  const [best] = rated.sort((a, b) => b.hits - a.hits || b.exact - a.exact);
  return best.hits > 0 ? best.column : undefined;
}
