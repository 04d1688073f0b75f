import { availableParallelism } from 'node:os';
import { table } from '../support/table';
import { GraderPool } from '../run/pool';
import { indent } from '../support/indent';
import { checkGrades } from '../check/check-grades';
import { checkRubric } from '../check/check-rubric';
import type { Verdict } from '../authoring/known-work';
import { buildHandout } from '../handout/handout';
import { findLeaks, secretsOf } from '../handout/leaks';
import { loadSettings } from '../results/load-settings';
import { EXIT } from '../support/command-line';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT, TOOLS } from './assignment';

const MAX_WORKERS = 4;
const MAX_FAULTS_SHOWN = 10;

function report(verdicts: Verdict[]): number {
  const rows = verdicts.map(({ claim, measured, faults }) => [
    faults.length > 0 ? 'FAIL' : 'ok',
    claim,
    measured,
  ]);
  console.log(table(['', 'Check', 'Looked at'], rows, 'checks', true));
  const failed = verdicts.filter(({ faults }) => faults.length > 0);
  for (const { claim, faults } of failed) {
    const more =
      faults.length > MAX_FAULTS_SHOWN ? [`And ${faults.length - MAX_FAULTS_SHOWN} more.`] : [];
    console.log(
      `\nFailed: ${claim}\n${indent([...faults.slice(0, MAX_FAULTS_SHOWN), ...more].join('\n'))}`,
    );
  }
  console.log(
    failed.length > 0
      ? '\nThe assignment is not fit to hand out.'
      : '\nThe assignment is fit to hand out.',
  );
  return failed.length > 0 ? EXIT.failed : EXIT.ok;
}

export async function checkCommand(options: { settings?: string }): Promise<number> {
  const settings = await loadSettings(ASSIGNMENT, options.settings);
  const rubric = rubricOf(ASSIGNMENT, settings);
  const handout = await buildHandout(ASSIGNMENT, settings, TOOLS);
  const verdicts = checkRubric(rubric, handout['README.md'].toString());
  verdicts.push({
    claim: 'The handout leaks nothing',
    measured: `${Object.keys(handout).length} files`,
    faults: findLeaks(handout, secretsOf(rubric, ASSIGNMENT.seedFor(settings))),
  });
  // Grades from a faulty rubric would mean little, and take long.
  if (verdicts.some(({ faults }) => faults.length > 0)) return report(verdicts);

  console.error('Grading the solution, the starter and every known mistake…');
  const pool = new GraderPool(rubric, settings, Math.min(availableParallelism(), MAX_WORKERS));
  try {
    const graded = await checkGrades(rubric, ASSIGNMENT.knownWorkFor(settings), (files) =>
      pool.grade({ files, notes: [] }),
    );
    return report([...verdicts, ...graded]);
  } finally {
    await pool.close();
  }
}
