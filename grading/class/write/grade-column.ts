import { UsageError } from '../../support/errors';
import type { Column } from '../lms/platform';
import { mentions } from '../students/names';
import type { Roster } from '../students/roster';
import { clean, keyOf, numberIn } from '../students/table';

const NEW_COLUMN = 'Autograder';

/** The grades go in this column of the roster's own file. */
export interface GradeColumn {
  /** The index of a new column is one past the last. */
  index: number;
  title: string;
  /** `outOf` is the maximum in the LMS, and `maxScore` is the maximum in the rubric. */
  outOf: number;
  maxScore: number;
}

export interface ColumnSearch {
  /** This is the assignment's title. */
  title: string;
  maxScore: number;
  /** `wanted` is the `gradeColumn` setting, and `last` is the column that the last run filled in. */
  wanted?: string;
  last?: string;
}

/** The column is chosen before grading, so that a wrong `gradeColumn` setting costs no time. */
export function chooseGradeColumn(roster: Roster, search: ColumnSearch): GradeColumn {
  const {
    table,
    export: { gradeColumns, newColumn, isWhole },
  } = roster;
  const { maxScore, wanted } = search;
  const column = Array.isArray(gradeColumns) ? among(gradeColumns, roster, search) : gradeColumns;
  const title = column?.title ?? newColumn?.(wanted ?? (isWhole ? 'score' : NEW_COLUMN), maxScore);
  if (title === undefined) throw whichOf(roster, [gradeColumns].flat());
  const index = column?.index ?? table.header.length;
  if (roster.idColumns.includes(index)) {
    throw new UsageError(`"${title}" identifies students. Set gradeColumn to another column.`);
  }
  const stated = clean(column?.outOf);
  if (stated !== '' && numberIn(stated) === undefined) {
    throw new UsageError(`${table.file} has "${title}" out of "${stated}". Correct that number.`);
  }
  return { index, title, outOf: numberIn(stated) || maxScore, maxScore };
}

function among(
  columns: Column[],
  roster: Roster,
  { title, wanted, last }: ColumnSearch,
): Column | undefined {
  const isCalled = (name: string) => (column: Column) =>
    [column.title, column.name].map(keyOf).includes(keyOf(name));
  if (roster.export.isWhole) {
    return columns.find((column) =>
      (wanted === undefined ? ['score', 'grade'] : [wanted]).some((name) => isCalled(name)(column)),
    );
  }
  const fitting = columns.filter(
    wanted === undefined ? ({ name }) => mentions(name, title) : isCalled(wanted),
  );
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1) throw whichOf(roster, fitting);
  if (wanted !== undefined && columns.length > 0) throw whichOf(roster, columns);

  const isBlank = ({ index }: Column): boolean =>
    roster.students.every(({ lines }) => {
      const cell = clean(lines[0].cells[index]);
      return cell === '' || roster.export.ungraded?.test(cell);
    });
  // If the last run added a column, the LMS has since added an id to its title.
  const again = columns.find(isCalled(last ?? NEW_COLUMN)) ?? columns.find(isCalled(NEW_COLUMN));
  return again ?? (columns.length === 1 && isBlank(columns[0]) ? columns[0] : undefined);
}

function whichOf({ table }: Roster, columns: Column[]): UsageError {
  return new UsageError(
    `Which column of ${table.file} takes the grades? Set "gradeColumn" in the settings file ` +
      `to one of ${columns.map(({ title }) => `"${title}"`).join(', ')}.`,
  );
}
