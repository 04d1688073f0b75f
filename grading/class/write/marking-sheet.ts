import fs from 'node:fs';
import { writeAtomically } from '../../support/files';
import type { Concern } from '../concern';
import { realPathOf } from '../../support/paths';
import { hashOf } from '../../support/hash';
import { SHEET } from '../folder/layout';
import type { OutFolder } from '../folder/out-folder';
import type { HandMarked } from '../decisions/marks';
import { toCsv } from './csv';
import type { Row } from './row';
import type { Place } from './summary';

/**
 * Writes a blank sheet of the students who have work to mark. A sheet that somebody has written in
 * is left alone.
 */
export function writeMarkingSheet(
  out: OutFolder,
  rows: Row[],
  handMarked: HandMarked,
  sheets: string[],
): { places: Place[]; concerns: Concern[] } {
  const parts = Object.keys(handMarked);
  const file = out.pathOf(SHEET);
  if (parts.length === 0) return { places: [], concerns: [] };
  if (fs.existsSync(file) && hashOf(fs.readFileSync(file)) !== out.state.sheet) {
    const message = `${SHEET} has been changed, so it was left alone. To count it, give it with --marks.`;
    return {
      places: [],
      concerns: sheets.includes(realPathOf(file)) ? [] : [{ kind: 'marks', message }],
    };
  }
  const graded = rows.filter(({ status }) => status !== 'missing');
  const csv = toCsv([
    ['student', 'name', ...parts, 'comment'],
    ...graded.map(({ student }) => [student.id, student.name, ...parts.map(() => ''), '']),
  ]);
  writeAtomically(file, csv);
  out.state.sheet = hashOf(csv);
  const maxima = parts.map((part) => `${part} out of ${handMarked[part]}`).join(', ');
  return { places: [{ label: 'To mark', file, remark: maxima }], concerns: [] };
}
