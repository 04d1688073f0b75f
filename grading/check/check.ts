// This file puts an assignment through every check that it has the material for.
import { availableParallelism } from 'node:os';
import type { Verdict } from '../assignment/known-work';
import { GraderPool } from '../grade/pool';
import type { StaffGrader } from '../grade/prepare';
import { buildHandout, type Handout } from '../handout/handout';
import { findLeaks } from '../handout/leaks';
import { secretsOf } from '../handout/secrets';
import { solutionFiles } from '../handout/solution-files';
import { applyPolicy } from '../results/policy';
import type { Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import { isTestFile } from '../run/test-files';
import { UsageError } from '../support/errors';
import { pickFiles } from '../support/tree';
import { checkGrades } from './check-grades';
import { checkMistakes } from './check-mistakes';
import { checkOwnTests } from './check-own-tests';
import { checkRepeatable, checkSkipped } from './check-recording';
import { checkPointsInText, checkRules } from './check-rubric';
import { checkGuessers, checkPast } from './check-shortcuts';
import { checkConstants, checkEdits } from './check-strength';
import type { Marker } from './marker';
import { tryHandout } from './try-handout';

const MAX_WORKERS = 4;

/** What the harness refuses is a failed check here, and not wrong usage. */
export function refusal(claim: string, error: unknown): Verdict {
  if (!(error instanceof UsageError)) throw error;
  return { claim, measured: '', faults: [error.message] };
}

function checkFiles(
  grader: StaffGrader,
  written: Rubric,
  { files, brokenLinks }: Handout,
): Verdict[] {
  const { assignment, settings, rubric } = grader;
  const text = `${files['README.md']}`;
  return [
    ...checkRules(written, text),
    checkPointsInText(rubric, text),
    ...(assignment.checkText ? [assignment.checkText(settings, text)] : []),
    {
      claim: "The text's links lead somewhere",
      measured: 'README.md',
      faults: [],
      warnings: brokenLinks,
    },
    {
      claim: 'The handout leaks nothing',
      measured: `${Object.keys(files).length} files`,
      faults: findLeaks(files, secretsOf(grader)),
    },
  ];
}

/** Whole submissions go through workers, just as a class does. */
async function checkKnownWork(grader: StaffGrader, written: Rubric): Promise<Verdict[]> {
  const { assignment, settings, rubric: course } = grader;
  const known = assignment.knownWorkFor?.(settings) ?? {};
  const solution = { name: 'The solution', files: solutionFiles(assignment, settings) };
  const starter = { name: 'The starter', files: assignment.starterFor(settings) };
  // This process has work of its own, and a worker takes a while to start.
  const workers = assignment.knownWorkFor ? Math.min(availableParallelism(), MAX_WORKERS) : 1;
  const pool = new GraderPool(assignment.folder, written, asWritten(settings), workers);
  const marker: Marker = {
    rubric: written,
    course,
    run: (files) => pool.run({ files, notes: [] }),
  };
  try {
    const verdicts = await Promise.all([
      checkGrades(marker, { ...known, solution, starter }),
      checkGuessers(marker, known),
      checkPast(marker, known),
    ]);
    return verdicts.flat();
  } finally {
    await pool.close();
  }
}

/**
 * A course may weigh and drop as it likes. What has to be sound is the tests as they were written.
 */
export function asWritten(settings: Settings): Settings {
  return { ...settings, points: {}, dropTests: [], creditTests: [] };
}

export async function checkAssignment(grader: StaffGrader): Promise<Verdict[]> {
  const { assignment, settings } = grader;
  const written = applyPolicy(grader.authored, asWritten(settings));
  let handout: Handout;
  try {
    handout = await buildHandout(grader);
  } catch (error) {
    return [checkSkipped(grader), refusal('The handout can be built', error)];
  }
  const programs = pickFiles(solutionFiles(assignment, settings), (file) => !isTestFile(file));
  const tried = tryHandout(handout.files, programs);
  // The workers start after this, so that they find the mistakes in the cache.
  const mistakes = await checkMistakes(grader, written);
  const graded = checkKnownWork(grader, written);
  // Only one test can run in this process at a time, so these take turns.
  const here = async (): Promise<Verdict[]> => [
    await checkRepeatable(grader),
    await checkConstants(grader),
    await checkEdits(grader),
    ...(await checkOwnTests(grader, written)),
  ];
  const [grades, strength, atHome] = await Promise.all([graded, here(), tried]);
  const files = checkFiles(grader, written, handout);
  return [checkSkipped(grader), ...grades, ...mistakes, ...strength, ...files, atHome];
}
