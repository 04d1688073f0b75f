import { plain } from '../../support/plain';
import { describeMove, describeTests } from '../grade/stored';
import { CONCERNS } from '../concern';
import { groupBy } from '../../support/group-by';
import { averages, count, movedInThisRun, type ClassRun } from './class-run';

const SMALL_CLASS = 40;
const SHOWN = 10;

/** What the terminal shows at the end. `files` are labels with their paths. */
export function summaryOf(classRun: ClassRun, files: [string, string][]): string {
  const width = Math.max(...files.map(([label]) => label.length)) + 2;
  const sections = [
    scoreLines(classRun),
    totalLines(classRun),
    movedLines(classRun),
    ...concernSections(classRun),
    files.map(([label, file]) => `${label}:`.padEnd(width) + file),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => plain(line.replace(/[\r\n]+/g, ' '))).join('\n'))
    .join('\n\n');
}

function scoreLines({ rows, maxScore }: ClassRun): string[] {
  if (rows.length > SMALL_CLASS) return [];
  const labels = rows.map(({ student }) => `${student.id}  ${student.name}`.trim());
  const width = Math.max(...labels.map((label) => label.length));
  return rows.map(({ score, status, rawScore, adjustment, late }, i) => {
    const shown = score === null ? status : `${String(score).padStart(5)} / ${maxScore}`;
    const adjusted = adjustment && score !== null ? `  (adjusted from ${rawScore ?? status})` : '';
    return `${labels[i].padEnd(width)}  ${shown}${adjusted}${late ? '  late' : ''}`;
  });
}

function totalLines(classRun: ClassRun): string[] {
  const { rows } = classRun;
  const statuses = Array.from(
    groupBy(rows, (row) => row.status),
    ([status, each]) => `${each.length} ${status}`,
  );
  const middle = averages(classRun);
  const kept = rows.filter((row) => row.isKept).length;
  return [
    `${count(rows.length, 'student')}: ${statuses.join(', ')}.` +
      (middle ? ` Mean ${middle.mean}, median ${middle.median}.` : ''),
    ...(kept > 0 ? [`Kept ${count(kept, 'result')} for which nothing had changed.`] : []),
  ];
}

function movedLines(classRun: ClassRun): string[] {
  const lines = movedInThisRun(classRun).map(({ row, change }) => {
    const more = change.tests.length > 3 ? ` and ${change.tests.length - 3} more` : '';
    const tests = describeTests(change.tests.slice(0, 3)) + more;
    return `${row.student.id}: ${describeMove(change)}${tests && ` (${tests})`}`;
  });
  if (lines.length === 0) return classRun.run > 1 ? ['No raw score moved.'] : [];
  return listed('Scores that moved', lines, 'changes.csv');
}

function concernSections({ concerns }: ClassRun): string[][] {
  return Object.entries(CONCERNS).map(([kind, heading]) => {
    const lines = concerns
      .filter((concern) => concern.kind === kind)
      .map(({ student, message }) => (student === undefined ? message : `${student}: ${message}`));
    return lines.length === 0 ? [] : listed(heading, lines, 'the report');
  });
}

function listed(heading: string, lines: string[], rest: string): string[] {
  const more = lines.length > SHOWN ? [`…and ${lines.length - SHOWN} more, in ${rest}.`] : [];
  return [`${heading}:`, ...[...lines.slice(0, SHOWN), ...more].map((line) => `  ${line}`)];
}
