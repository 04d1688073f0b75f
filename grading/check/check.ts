import { availableParallelism } from 'node:os';
import type { Verdict } from '../authoring/known-work';
import type { StaffAssignment } from '../authoring/staff-assignment';
import { buildHandout } from '../handout/handout';
import { findLeaks, secretsOf } from '../handout/leaks';
import type { Settings } from '../results/settings';
import { type CommandTools, rubricOf } from '../run/assignment';
import { GraderPool } from '../run/pool';
import { checkGrades } from './check-grades';
import { checkGuessers, checkPast } from './check-shortcuts';
import { checkMistakes } from './check-mistakes';
import { checkPointsInText, checkRubric } from './check-rubric';
import type { Marker } from './marker';

const MAX_WORKERS = 4;

export async function checkAssignment(
  assignment: StaffAssignment,
  settings: Settings,
  tools: CommandTools,
): Promise<Verdict[]> {
  // A course may weigh and drop as it likes. What has to be sound is the tests as they were written.
  const asWritten = { ...settings, points: {}, dropTests: [], creditTests: [] };
  const [course, rubric] = [settings, asWritten].map((each) => rubricOf(assignment, each));
  const handout = await buildHandout(assignment, settings, tools);
  const text = handout['README.md'].toString();
  const verdicts = [
    ...checkRubric(rubric, text),
    checkPointsInText(course, text),
    ...(assignment.checkText ? [assignment.checkText(settings, text)] : []),
    {
      claim: 'The handout leaks nothing',
      measured: `${Object.keys(handout).length} files`,
      faults: findLeaks(handout, secretsOf(assignment, settings)),
    },
  ];
  // Grades from a faulty rubric would mean little, and take long.
  if (verdicts.some(({ faults }) => faults.length > 0)) return verdicts;

  const pool = new GraderPool(rubric, asWritten, Math.min(availableParallelism(), MAX_WORKERS));
  const marker: Marker = { rubric, course, run: (files) => pool.run({ files, notes: [] }) };
  const work = assignment.knownWorkFor(settings);
  try {
    const graded = await Promise.all([
      checkGrades(marker, work),
      checkGuessers(marker, work),
      checkPast(marker, work),
      checkMistakes(marker, work.mistakes, assignment.suiteFor(asWritten)),
    ]);
    return [...verdicts, ...graded.flat()];
  } finally {
    await pool.close();
  }
}
