import { onlyPart } from '../grade/choices';
import { readJestJson } from '../results/jest-json';
import { applyPolicy } from '../results/policy';
import { score } from '../results/score';
import { chosen, graderFor } from './assignment';
import { report, type ReportOptions } from './report';

export async function scoreCommand(file: string, options: ReportOptions): Promise<number> {
  const { assignment, settings: course } = await chosen(options);
  const { authored, recording } = await graderFor(assignment, course);
  const settings = onlyPart(course, authored.parts, options.part);
  const outcomes = readJestJson(file, recording.tests);
  return report(score(applyPolicy(authored, settings), outcomes), settings, options);
}
