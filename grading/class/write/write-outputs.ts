import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../support/files';
import { changesCsv, gradesCsv } from './csv';
import type { Gradebook } from './gradebook';
import type { ClassRun } from './class-run';
import { reportHtml } from '../report/report';

/** Writes the files that are about the whole class, and says where everything is. */
export function writeOutputs(
  out: string,
  classRun: ClassRun,
  gradebook?: Gradebook,
): [label: string, place: string][] {
  const { rows } = classRun;
  const hasChanges = rows.some((row) => row.changes.length > 0);
  const column = gradebook && ` (in "${gradebook.column.title}", out of ${gradebook.column.outOf})`;
  const files: [label: string, name: string, text?: string, remark?: string][] = [
    ['Grades', 'grades.csv', gradesCsv(classRun)],
    ['Gradebook', 'gradebook.csv', gradebook?.csv, column],
    ['Changes', 'changes.csv', hasChanges ? changesCsv(rows) : undefined],
    ['Report', 'report.html', reportHtml(classRun)],
  ];
  const places: [string, string][] = [['Feedback', path.resolve(out, 'feedback')]];
  for (const [label, name, text, remark = ''] of files) {
    const file = path.join(out, name);
    if (text === undefined) {
      // An earlier run's file would pass for this one's, and could be imported.
      fs.rmSync(file, { force: true });
    } else {
      writeAtomically(file, text);
      places.push([label, path.resolve(file) + remark]);
    }
  }
  return places;
}
