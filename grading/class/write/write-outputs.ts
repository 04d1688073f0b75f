import fs from 'node:fs';
import { writeAtomically } from '../../support/files';
import type { OutFolder } from '../folder/out-folder';
import { reportHtml } from '../report/report';
import { similarCsv } from '../similar/similar';
import type { ClassRun } from './class-run';
import { changesCsv, gradesCsv } from './csv';
import type { Gradebook } from './gradebook';
import type { Place } from './summary';

/** Writes the files that are about the whole class, and says where everything is. */
export function writeOutputs(out: OutFolder, classRun: ClassRun, gradebook?: Gradebook): Place[] {
  const { rows, similar } = classRun;
  const hasChanges = rows.some((row) => row.changes.length > 0);
  const files: (Place & { text?: string })[] = [
    { label: 'Grades', file: 'grades.csv', text: gradesCsv(classRun) },
    { label: 'Changes', file: 'changes.csv', text: hasChanges ? changesCsv(rows) : undefined },
    { label: 'Alike', file: 'similar.csv', text: similarCsv(similar) },
    { label: 'Report', file: 'report.html', text: reportHtml(classRun) },
    {
      label: 'Gradebook',
      file: 'gradebook.csv',
      text: gradebook?.csv,
      remark:
        gradebook &&
        `${gradebook.filled.size} in "${gradebook.column.title}", out of ${gradebook.column.outOf}`,
      steps: gradebook?.steps,
    },
  ];
  const places: Place[] = [{ label: 'Feedback', file: out.pathOf('feedback') }];
  for (const { text, ...place } of files) {
    const file = out.pathOf(place.file);
    if (text === undefined) {
      // An earlier run's file would pass for this one's, and could be imported.
      fs.rmSync(file, { force: true });
    } else {
      writeAtomically(file, text);
      if (place.label !== 'Alike' || similar.length > 0) places.push({ ...place, file });
    }
  }
  return places;
}
