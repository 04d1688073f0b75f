import { stringify } from 'csv-stringify/sync';
import type { Concern } from '../concern';
import { PLATFORMS } from '../lms/platforms';
import type { Roster } from '../students/roster';
import { clean, type Line, numberIn, type Table } from '../students/table';
import type { GradeColumn } from './grade-column';
import type { Row } from './row';
import { type Team, teamsAmong } from './teams';

// This matches less than the rule for grades.csv, since these cells go back to the LMS, where "-
// well done" must not change.
const FORMULA = /^(?=\s*(=|[+@-].*(\w\(|\||\w!\w)))/s;

const REPLACING = ' If that is the wrong column, set gradeColumn. Otherwise add --replace-grades.';

export type GradebookRow = Pick<Row, 'student' | 'score' | 'adjustment' | 'isFinal' | 'origin'>;

export interface Gradebook {
  csv: string;
  column: GradeColumn;
  /** This maps a student's id to the grade that was filled in. */
  filled: Map<string, number>;
  concerns: Concern[];
  /** These steps say how to import the file. */
  steps: string[];
}

export interface GradebookHistory {
  replaceGrades?: boolean;
  /** Returns the grades that earlier runs exported for a student, the latest last. */
  exported(student: string): number[];
  feedbackOf(student: string): string;
}

/**
 * Fills in one column of the roster's own file, and cuts the file down to what its LMS should
 * import. A cell is left alone if the student has no final score, or if somebody else put a grade
 * there.
 */
export function fillGradebook(
  roster: Roster,
  column: GradeColumn,
  rows: GradebookRow[],
  history: GradebookHistory,
): Gradebook {
  const { table, export: lms } = roster;
  const { index, title, outOf, maxScore } = column;
  const mark = decimalMark(table);
  const written = (grade: number): string => String(grade).replace('.', mark);
  const put = (cells: string[], cell: string): string[] => cells.toSpliced(index, 1, cell);
  const records = new Map<Line, string[]>();
  for (const line of table.lines) {
    const isPoints = line === lms.pointsLine;
    const cell = line.cells[index] ?? (isPoints ? written(outOf) : '');
    if (lms.isWhole || isPoints) records.set(line, put(line.cells, cell));
  }

  const filled = new Map<string, number>();
  const concerns: Concern[] = [];
  for (const { student, score, adjustment, isFinal } of rows) {
    if (student.enrolled === undefined || score === null || !isFinal) continue;
    const warn = (message?: string): void =>
      void (message && concerns.push({ kind: 'gradebook', student: student.id, message }));
    const grade = Math.round((Math.round(score * 100) * outOf) / maxScore) / 100;
    const exported = history.exported(student.id);
    const mayReplace = history.replaceGrades || adjustment?.override !== undefined;
    for (const line of student.enrolled.lines) {
      const cell = clean(line.cells[index]);
      const existing = numberIn(cell);
      const isWritable =
        existing === undefined
          ? /^-?$/.test(cell) || lms.ungraded?.test(cell)
          : mayReplace || [grade, ...exported].includes(existing);
      if (!isWritable) {
        const advice = existing === undefined ? '' : REPLACING;
        warn(
          `The gradebook has ${cell} under "${title}", which was kept. This run gives ${grade}.${advice}`,
        );
        continue;
      }
      const cells = put(line.cells, written(grade));
      lms.addFeedback?.(cells, history.feedbackOf(student.id));
      records.set(line, cells);
      filled.set(student.id, grade);
      warn(
        lms.objection?.(
          grade,
          outOf,
          existing,
          exported.findLast((each) => each !== grade),
        ),
      );
    }
  }

  const columns = lms.columnsWith(index);
  const lines = [
    put(table.header, title),
    ...table.lines.flatMap((line) => (records.has(line) ? [records.get(line)!] : [])),
  ];
  // No LMS reads every delimiter that a spreadsheet can save.
  const delimiter = table.delimiter === ';' ? ';' : ',';
  const csv = stringify(
    lines.map((cells) => columns.map((i) => cells[i].replace(FORMULA, "'"))),
    { delimiter, bom: table.needsBom, quoted_match: /[\r\n;]/ },
  );
  concerns.push(...unevenTeams(rows, filled, lms.platform));
  const steps = filled.size === 0 ? [] : (lms.importSteps?.(filled) ?? []);
  return { csv, column, filled, concerns, steps };
}

/** Warns of teams whose members should end with different grades, where the LMS gives them one. */
function unevenTeams(
  rows: GradebookRow[],
  filled: Map<string, number>,
  exportedBy: string,
): Concern[] {
  return teamsAmong(rows.filter(({ student }) => student.enrolled)).flatMap((team): Concern[] => {
    const [{ student, origin }] = team.members;
    const lms = PLATFORMS.find(
      ({ name, gradesWholeTeam }) =>
        gradesWholeTeam && [exportedBy, origin?.platform].includes(name),
    );
    const difference = differenceIn(team, filled);
    if (lms === undefined || difference === undefined) return [];
    const message =
      `${difference} ${lms.name} gives the last row's grade to the whole group, which would overwrite ` +
      'the rest. Before you import, make sure that the assignment grades each student individually.';
    return [{ kind: 'gradebook', student: student.id, message }];
  });
}

function differenceIn(
  { members, isGroup }: Team<GradebookRow>,
  filled: Map<string, number>,
): string | undefined {
  const ids = members.map(({ student }) => student.id);
  if (new Set(ids.map((id) => filled.get(id))).size > 1) {
    const totals = ids.map((id) => `${id} has ${filled.get(id) ?? 'none to import'}`);
    return `The totals in this team differ: ${totals.join(', ')}.`;
  }
  const isOnlyKnownMember = isGroup && members.length === 1 && filled.has(ids[0]);
  return isOnlyKnownMember && members[0].adjustment
    ? 'Their total is adjusted, so it may differ from the rest of their team, whom the roster does not name.'
    : undefined;
}

function decimalMark({ lines, delimiter }: Table): string {
  const cells = lines.flatMap((line) => line.cells);
  const sample = cells.find((cell) => /^\d+[.,]\d\d?$/.test(cell));
  return sample?.replace(/\d/g, '') ?? (delimiter === ';' ? ',' : '.');
}
