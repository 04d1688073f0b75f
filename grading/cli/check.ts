import type { Verdict } from '../assignment/known-work';
import { asWritten, checkAssignment, refusal } from '../check/check';
import { EXIT } from '../support/command-line';
import { indent } from '../support/indent';
import { printable } from '../support/printable';
import { table } from '../support/table';
import { type AssignmentChoice, chosen, graderFor } from './assignment';
import { recordMistakes } from './record-mistakes';

function list(heading: string, lines: string[] = []): void {
  if (lines.length > 0) console.log(printable(`\n${heading}\n${indent(lines.join('\n'))}`));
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

export async function checkCommand(options: AssignmentChoice): Promise<number> {
  const { assignment, settings } = await chosen(options);
  console.error('Running the tests on the solution, the starter and wrong programs…');
  try {
    // A wrong id in the settings is a usage error and no fault of the tests, so the tests are first
    // tried without those ids.
    await graderFor(assignment, { ...asWritten(settings), dropParts: [] });
    assignment.mistakesFor(settings);
  } catch (error) {
    return report([refusal('The tests can be used, and the solution passes them', error)]);
  }
  const grader = await graderFor(assignment, settings);
  await recordMistakes(grader, 'hidden');
  return report(await checkAssignment(grader));
}
