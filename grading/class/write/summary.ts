import path from 'node:path';
import { showLocation } from '../../results/result';
import { printable } from '../../support/printable';
import { plural } from '../../support/words';
import { describeMove, describeTests } from '../grade/stored';
import { groupConcerns, needsAPerson } from '../concern';
import { groupsOf } from '../similar/groups';
import { groupBy } from '../../support/group-by';
import { averages, movedInThisRun, type ClassRun } from './class-run';

const SMALL_CLASS = 40;
const LINES_SHOWN = 10;

/** This names an output file, and says what to do with it. */
export interface Place {
  label: string;
  file: string;
  remark?: string;
  steps?: string[];
}

/** Writes the summary that the terminal shows at the end. */
export function summaryOf(classRun: ClassRun, places: Place[]): string {
  const sections = [
    scoreLines(classRun),
    totalLines(classRun),
    movedLines(classRun),
    ...concernSections(classRun),
    unmarkedLines(classRun),
    placeLines(places),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => printable(line.replace(/[\r\n]+/g, ' '))).join('\n'))
    .join('\n\n');
}

function scoreLines({ rows }: ClassRun): string[] {
  if (rows.length > SMALL_CLASS) return [];
  const labels = rows.map(({ student }) => `${student.id}  ${student.name}`.trim());
  const width = Math.max(...labels.map((label) => label.length));
  return rows.map(({ score, maxScore, isFinal, status, rawScore, adjustment, late }, i) => {
    const shown = score === null ? status : `${String(score).padStart(5)} / ${maxScore}`;
    const adjusted = adjustment && score !== null ? `  (adjusted from ${rawScore ?? status})` : '';
    return `${labels[i].padEnd(width)}  ${shown}${isFinal ? '' : ' so far'}${adjusted}${late ? '  late' : ''}`;
  });
}

function totalLines(classRun: ClassRun): string[] {
  const { rows, similar } = classRun;
  const statuses = Array.from(
    groupBy(rows, (row) => row.status),
    ([status, each]) => `${each.length} ${status}`,
  );
  const middle = averages(classRun);
  const rescored = movedInThisRun(classRun).filter(({ row }) => row.isReused).length;
  const kept = rows.filter((row) => row.isReused).length - rescored;
  const groups = groupsOf(similar).length;
  const against = groupBy(similar, (pair) => pair.against);
  const others = (['solution', 'earlier'] as const).flatMap((kind) => {
    const whose = kind === 'solution' ? 'your solution' : "an earlier term's work";
    return against.has(kind) ? [`${against.get(kind)!.length} with ${whose}`] : [];
  });
  const including = others.length > 0 ? ` (${others.join(', ')})` : '';
  const mended = rows.filter(({ details }) => details.fullRepairs.length > 0).length;
  const isFinal = rows.every((row) => row.isFinal);
  const earlier = rows.filter(
    ({ student, status }) => status === 'graded' && student.uploads.length === 0,
  ).length;
  return [
    `${plural(rows.length, 'student')}: ${statuses.join(', ')}.` +
      (middle ? ` Mean ${middle.mean}, median ${middle.median}${isFinal ? '' : ', so far'}.` : ''),
    ...(earlier > 0
      ? [`${plural(earlier, 'student')} kept the work from an earlier download.`]
      : []),
    ...(kept > 0 ? [`Kept ${plural(kept, 'result')} for which nothing had changed.`] : []),
    ...(rescored > 0
      ? [`Scored ${plural(rescored, 'result')} again, without running any test.`]
      : []),
    ...(mended > 0
      ? [
          `${plural(mended, 'student')} had a repair that mends everything, and so needs no decision.`,
        ]
      : []),
    ...(groups > 0
      ? [
          `Alike, and worth a look: ${plural(similar.length, 'pair')} of programs${including}. The report has ${plural(groups, 'group')}, by file.`,
        ]
      : []),
  ];
}

function movedLines(classRun: ClassRun): string[] {
  const lines = movedInThisRun(classRun).map(({ row, change }) => {
    const tests = describeTests(change.tests, 3);
    return `${row.student.id}: ${describeMove(change)}${tests && ` (${tests})`}${change.reason ? `, ${change.reason}` : ''}`;
  });
  if (lines.length === 0) return classRun.run > 1 ? ['No raw score moved.'] : [];
  return listed('Scores that moved', lines, 'changes.csv');
}

function concernSections({ concerns }: ClassRun): string[][] {
  const sections = groupConcerns(concerns.filter(needsAPerson)).map(({ title, next, concerns }) => {
    const lines = concerns.map(({ student, message, location }) => {
      const who = [student, location && `(${showLocation(location)})`].filter(Boolean);
      return who.length === 0 ? message : `${who.join(' ')}: ${message}`;
    });
    return [...listed(title, lines, 'the report'), `  Next: ${next}`];
  });
  return sections.length === 0 ? [] : [['Needs a person', '--------------'], ...sections];
}

function unmarkedLines({ concerns }: ClassRun): string[] {
  return groupConcerns(concerns.filter((each) => !needsAPerson(each))).flatMap(
    ({ title, next, concerns }) => [
      ...listed(
        title,
        concerns.map(({ student, message }) => `${student}: ${message}`),
        'the report',
      ),
      `  Next: ${next}`,
    ],
  );
}

function placeLines(places: Place[]): string[] {
  const width = Math.max(...places.map(({ label }) => label.length)) + 2;
  return places.flatMap(({ label, file, remark, steps = [] }) => [
    `${label}:`.padEnd(width) + path.resolve(file) + (remark ? ` (${remark})` : ''),
    ...steps.map((step) => ' '.repeat(width) + step),
  ]);
}

function listed(heading: string, lines: string[], rest: string): string[] {
  const more =
    lines.length > LINES_SHOWN ? [`…and ${lines.length - LINES_SHOWN} more, in ${rest}.`] : [];
  return [`${heading}:`, ...[...lines.slice(0, LINES_SHOWN), ...more].map((line) => `  ${line}`)];
}
