import { readJestJson } from '../results/jest-json';
import { score } from '../results/score';
import { loadSettings } from '../results/load-settings';
import { onlyPart } from '../run/choices';
import { report, type ReportOptions } from './report';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT } from './assignment';

export async function scoreCommand(file: string, options: ReportOptions): Promise<number> {
  const settings = onlyPart(
    await loadSettings(ASSIGNMENT, options.settings),
    ASSIGNMENT.parts,
    options.part,
  );
  return report(score(rubricOf(ASSIGNMENT, settings), readJestJson(file)), settings, options);
}
