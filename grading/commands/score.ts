import { assignmentFor } from '../../tests/assignment';
import { PARTS } from '../../tests/public/parts';
import { readJestJson } from '../5-score/jest-json';
import { score } from '../5-score/score';
import { loadSettings } from '../settings';
import { onlyPart } from './choices';
import { report, type ReportOptions } from './report';

export async function scoreCommand(file: string, options: ReportOptions): Promise<number> {
  const settings = onlyPart(await loadSettings(options.settings), PARTS, options.part);
  return report(score(assignmentFor(settings), readJestJson(file)), settings, options);
}
