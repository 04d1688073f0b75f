import { assignmentFor } from '../../tests/assignment';
import { PARTS } from '../../tests/public/parts';
import { readJestJson } from '../results/jest-json';
import { score } from '../results/score';
import { loadSettings } from '../results/settings';
import { onlyPart } from '../run/choices';
import { report, type ReportOptions } from './report';

export async function scoreCommand(file: string, options: ReportOptions): Promise<number> {
  const settings = onlyPart(await loadSettings(options.settings), PARTS, options.part);
  return report(score(assignmentFor(settings), readJestJson(file)), settings, options);
}
