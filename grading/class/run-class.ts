import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { openDownload } from './download/download';
import { type Adjustment, readAdjustments } from './students/adjustments';
import { matchStudents, type Student } from './students/match';
import { readRoster } from './students/roster';
import { totalOf } from './students/total';
import { gradeClass, type ClassGrader } from './grade/grade-class';
import { feedbackFor } from './write/feedback';
import { chooseGradeColumn } from './write/grade-column';
import { fillGradebook } from './write/gradebook';
import { maxScoreOf, type ClassRun } from './write/class-run';
import { type Row, rowOf } from './write/row';
import { summaryOf } from './write/summary';
import { writeOutputs } from './write/write-outputs';
import { OutFolder } from './out-folder';

export interface ClassOptions {
  out: string;
  roster?: string;
  adjustments?: string;
  /** Lets the scores replace grades that the roster already holds. */
  replaceGrades?: boolean;
}

/** From the download to the gradebook. Every input is checked before anything is graded. */
export async function runClass(
  input: string,
  options: ClassOptions,
  grader: ClassGrader,
): Promise<{ classRun: ClassRun; summary: string }> {
  const { rubric, settings } = grader;
  const out = new OutFolder(options.out, [input, options.roster, options.adjustments]);
  const rosterFile = out.remembered('roster', options.roster);
  const adjustmentsFile = out.remembered('adjustments', options.adjustments);
  const roster = rosterFile === undefined ? undefined : readRoster(rosterFile);
  const column = roster && chooseGradeColumn(roster, rubric, settings.gradeColumn);
  const download = await openDownload(input, {
    partFiles: rubric.parts.map((part) => part.file),
    knownIds: new Set(roster?.students.flatMap((student) => student.ids)),
    skip: [options.out, rosterFile ?? [], adjustmentsFile ?? []].flat(),
  });
  try {
    const { students, concerns } = matchStudents(download.uploads, roster);
    const adjustments = adjustmentsIn(adjustmentsFile, students);
    for (const id of out.begin(students.map((student) => student.id))) {
      const message = `${id} was in the last run but is not in this. Their files are in former/.`;
      concerns.push({ kind: 'download', message });
    }

    const byStudent = new Map<Student, Row>();
    await gradeClass(students, grader, out, (found) => {
      const adjustment = adjustments.get(found.student.id);
      const graded = {
        ...found,
        total: totalOf(found.result, { marks: [], comments: [] }, adjustment),
      };
      out.write('feedback', graded.student.id, feedbackFor(graded, adjustment));
      byStudent.set(graded.student, rowOf(graded, adjustment));
    });
    await grader.finish?.();
    const rows = students.map((student) => byStudent.get(student) as Row);

    const mayReplace = (id: string, grade: number): boolean =>
      options.replaceGrades === true || out.hasExported(id, grade);
    const gradebook = roster && column && fillGradebook(roster, column, rows, mayReplace);
    const classRun: ClassRun = {
      title: path.basename(path.resolve(input)),
      rubric,
      maxScore: maxScoreOf(rubric),
      handMarked: {},
      run: out.run,
      rows,
      concerns: [concerns, download.concerns, gradebook?.concerns ?? []]
        .concat(rows.map((row) => row.concerns))
        .flat(),
    };
    const files = writeOutputs(options.out, classRun, gradebook);
    out.finish(gradebook?.filled);
    return { classRun, summary: summaryOf(classRun, files) };
  } finally {
    download.close();
  }
}

function adjustmentsIn(file: string | undefined, students: Student[]): Map<string, Adjustment> {
  if (file === undefined) return new Map();
  if (fs.existsSync(file)) return readAdjustments(file, students);
  throw new UsageError(
    `The adjustments file ${file} is not there. Name it with --adjustments. ` +
      'To drop all adjustments, name a file with only the header row.',
  );
}
