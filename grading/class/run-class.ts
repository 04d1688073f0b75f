import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import { fromRoot } from '../support/paths';
import { applyDecisions } from './decisions/apply-decisions';
import type { Download } from './download/download';
import { guardInputs } from './folder/guards';
import { SIMILAR_CACHE } from './folder/layout';
import { lock } from './folder/lock';
import { OutFolder } from './folder/out-folder';
import { pathsIn } from './folder/remembered';
import { hashOfRules } from './grade/fingerprint';
import { gradeClass, type ClassGrader } from './grade/grade-class';
import { type ClassOptions, prepare, type Prepared } from './prepare';
import { findSimilar, type Work } from './similar/similar';
import { formerConcerns, lostFileConcerns } from './write/absences';
import { maxScoreOf, type ClassRun } from './write/class-run';
import { feedbackFor } from './write/feedback';
import { writeFeedbackZip } from './write/feedback-zip';
import { fillGradebook } from './write/gradebook';
import { writeMarkingSheet } from './write/marking-sheet';
import { otherRulesConcerns } from './write/other-rules';
import { type Row, rowOf } from './write/row';
import { summaryOf } from './write/summary';
import { writeOutputs } from './write/write-outputs';

export type { ClassOptions };

/**
 * Grades the downloads and writes every output. Without downloads, it regrades the files that the
 * folder has kept.
 */
export async function runClass(
  downloads: string[],
  options: ClassOptions,
  grader: ClassGrader,
): Promise<{ classRun: ClassRun; summary: string }> {
  guardInputs(options.out, [...downloads, ...pathsIn(options)]);
  const release = await lock(options.out);
  const opened: Download[] = [];
  try {
    const out = new OutFolder(options.out);
    const prepared = await prepare(downloads, options, grader, out, opened);
    const { inputs, roster, column, students, senders } = prepared;
    const { rubric, starter, solution } = grader;
    const { handMarked = {} } = grader.settings;
    const rules = hashOfRules(grader.settings);
    const otherRules = otherRulesConcerns(out.state, rules, inputs.settings);
    out.state.assignment = grader.folder === fromRoot() ? undefined : out.relative(grader.folder);
    const left = out.begin(students, inputs, prepared.forgotten);
    const { rows, works } = await gradeAll(prepared, grader, out);
    await grader.finish?.();

    const gradebook =
      roster &&
      column &&
      fillGradebook(roster, column, rows, {
        replaceGrades: options.replaceGrades,
        exported: (id) => out.exported(id),
        feedbackOf: (id) => fs.readFileSync(out.fileOf('feedback', id), 'utf8'),
      });
    const sheet = writeMarkingSheet(out, rows, handMarked, inputs.marks);
    const partFiles = rubric.parts.map((part) => part.file);
    const against = { partFiles, starter, solution, earlier: prepared.earlierTerms };
    const title = downloads.map((each) => path.basename(path.resolve(each))).join(', ');
    const firstWork = rows.map(({ markable: { id, files } }) => [id, files]);
    const classRun: ClassRun = {
      id: (out.state.classId ??= hashOf(JSON.stringify([partFiles, firstWork])).slice(0, 16)),
      folder: path.resolve(out.folder),
      course: grader.settings.course?.title,
      rosterHeader: roster?.table.header ?? [],
      rubric,
      handMarked,
      starter,
      rows,
      title: title || (out.state.title ?? grader.title),
      maxScore: maxScoreOf(rubric, handMarked),
      run: out.run,
      similar: await findSimilar(works, against, out.pathOf(SIMILAR_CACHE)),
      concerns: [
        ...otherRules,
        ...[out, prepared, sheet, ...(gradebook ? [gradebook] : []), ...rows].flatMap(
          (each) => each.concerns,
        ),
        ...formerConcerns(left, students, out),
        ...lostFileConcerns(
          rows,
          downloads.map((each) => out.relative(each)),
        ),
      ],
    };
    const places = [
      ...writeOutputs(out, classRun, gradebook),
      ...writeFeedbackZip(out, rows),
      ...sheet.places,
    ];
    Object.assign(out.state, { title: classRun.title, column: column?.title, rules, senders });
    out.finish(gradebook?.filled);
    return { classRun, summary: summaryOf(classRun, places) };
  } finally {
    for (const download of opened) download.close();
    release();
  }
}

async function gradeAll(
  { students, reassigned, decisions }: Prepared,
  grader: ClassGrader,
  out: OutFolder,
): Promise<{ rows: Row[]; works: Work[] }> {
  const { handMarked = {} } = grader.settings;
  const maxScore = maxScoreOf(grader.rubric, handMarked);
  const done = new Map<string, { row: Row; files: Work['files'] }>();
  await gradeClass(students, reassigned, grader, out, (found) => {
    const { id } = found.student;
    const known = out.known(id);
    const graded = {
      ...found,
      ...applyDecisions(found, decisions.get(id) ?? [], handMarked, known, out.run),
    };
    out.write('feedback', id, feedbackFor(graded));
    done.set(id, {
      row: rowOf(graded, maxScore, known.number!, grader.starter),
      files: graded.files,
    });
  });
  const all = students.map(({ id }) => done.get(id)!);
  const teams = groupBy(
    all.filter(({ files }) => Object.keys(files).length > 0),
    ({ row: { origin } }) => `${origin?.platform} ${origin?.label}`,
  );
  return {
    rows: all.map(({ row }) => row),
    works: Array.from(teams.values(), (team) => ({
      students: team.map(({ row }) => row.student.id),
      files: team[0].files,
    })),
  };
}
