import type { Rubric } from '../../results/rubric';
import { UsageError } from '../../support/errors';
import { isCanvasAssignment, moodleMaximum, pointsLine, type Roster } from '../students/roster';
import { clean, keyOf, numberIn } from '../students/table';
import { maxScoreOf } from './class-run';

const NEW_COLUMN = 'Autograder';

/** Where the grades go in the roster's own file. */
export interface GradeColumn {
  /** One past the last column for a new one. */
  index: number;
  title: string;
  /** What the LMS grades out of, and what the rubric does. */
  outOf: number;
  maxScore: number;
}

/** Chosen before grading, so that a wrong `gradeColumn` setting costs no time. */
export function chooseGradeColumn(roster: Roster, rubric: Rubric, wanted?: string): GradeColumn {
  const { table, kind } = roster;
  const maxScore = maxScoreOf(rubric);
  const index = indexIn(roster, rubric, wanted) ?? table.header.length;
  const title = table.header[index] ?? wanted ?? (kind === 'plain' ? 'score' : NEW_COLUMN);
  if (roster.idColumns.includes(index)) {
    throw new UsageError(`"${title}" identifies students. Set gradeColumn to another column.`);
  }
  const stated = clean(
    kind === 'moodle'
      ? table.lines[0]?.cells[moodleMaximum(table) ?? -1]
      : pointsLine(table)?.cells[index],
  );
  if (kind === 'moodle' && stated === '' && table.keys.includes('scale')) {
    throw new UsageError(`${table.file} grades on a scale. Make the assignment use points.`);
  }
  if (stated !== '' && numberIn(stated) === undefined) {
    throw new UsageError(`${table.file} has "${title}" out of "${stated}". Correct that number.`);
  }
  return { index, title, outOf: numberIn(stated) || maxScore, maxScore };
}

function indexIn(roster: Roster, rubric: Rubric, wanted?: string): number | undefined {
  const { header, keys, file } = roster.table;
  const all = header.map((_, i) => i);
  if (roster.kind === 'moodle') {
    const maximum = moodleMaximum(roster.table) as number;
    return keys.includes('grade') ? keys.indexOf('grade') : maximum - 1;
  }
  if (roster.kind === 'plain') {
    const titles = wanted === undefined ? ['score', 'grade'] : [keyOf(wanted)];
    return all.find((i) => titles.includes(keys[i]));
  }

  const assignments = all.filter((i) => isCanvasAssignment(header[i]));
  const nameOf = (i: number): string =>
    clean(header[i])
      .normalize('NFKC')
      .replace(/\(\d+\)$/, '');
  const partIds = rubric.parts.map((part) => keyOf(part.id));
  const fits = (i: number): boolean =>
    wanted === undefined
      ? isCanvasAssignment(header[i]) &&
        nameOf(i)
          .split(/[^\p{L}\p{N}]+/u)
          .some((word) => partIds.includes(keyOf(word)))
      : [keys[i], keyOf(nameOf(i))].includes(keyOf(wanted));
  const fitting = all.filter(fits);
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1 || (wanted !== undefined && assignments.length > 0)) {
    const choices = (fitting.length > 1 ? fitting : assignments).map((i) => `"${header[i]}"`);
    throw new UsageError(
      `Which column of ${file} takes the grades? ` +
        `Set "gradeColumn" in the settings file to one of ${choices.join(', ')}.`,
    );
  }
  const isBlank = (i: number): boolean =>
    roster.students.every(({ lines }) => clean(lines[0].cells[i]) === '');
  return assignments.length === 1 && isBlank(assignments[0]) ? assignments[0] : undefined;
}
