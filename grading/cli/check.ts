import type { Verdict } from '../authoring/known-work';
import { checkAssignment } from '../check/check';
import { loadSettings } from '../results/load-settings';
import { EXIT } from '../support/command-line';
import { indent } from '../support/indent';
import { table } from '../support/table';
import { ASSIGNMENT, TOOLS } from './assignment';

const MAX_LINES_SHOWN = 10;

function list(heading: string, lines: string[] = []): void {
  if (lines.length === 0) return;
  const more =
    lines.length > MAX_LINES_SHOWN ? [`And ${lines.length - MAX_LINES_SHOWN} more.`] : [];
  console.log(`\n${heading}\n${indent([...lines.slice(0, MAX_LINES_SHOWN), ...more].join('\n'))}`);
}

function report(verdicts: Verdict[]): number {
  const rows = verdicts.map(({ claim, measured, faults, warnings = [] }) => [
    faults.length > 0 ? 'FAIL' : warnings.length > 0 ? 'warn' : 'ok',
    claim,
    measured,
  ]);
  console.log(table(['', 'Check', 'Looked at'], rows, 'checks', true));
  for (const { claim, details } of verdicts) list(`${claim}:`, details);
  for (const { claim, warnings } of verdicts) list(`Warning: ${claim}`, warnings);
  for (const { claim, faults } of verdicts) list(`Failed: ${claim}`, faults);
  const isFit = verdicts.every(({ faults }) => faults.length === 0);
  console.log(`\nThe assignment is ${isFit ? 'fit' : 'not fit'} to hand out.`);
  return isFit ? EXIT.ok : EXIT.failed;
}

export async function checkCommand(options: { settings?: string }): Promise<number> {
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  console.error('Checking the handout, and grading the solution, the starter and known mistakes…');
  return report(await checkAssignment(ASSIGNMENT, settings, TOOLS));
}
