import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { GraderPool } from '../run/pool';
import { loadClassSettings } from '../class/folder/class-settings';
import { startProgress } from '../class/grade/progress';
import { type ClassOptions, runClass } from '../class/run-class';
import { UsageError } from '../support/errors';
import { THRIFTY_HEAP } from '../support/v8-flags';
import { rubricOf } from '../run/assignment';
import { ASSIGNMENT } from './assignment';

/** Each worker holds Jest and TypeScript, so a machine with many cores does not get one on each. */
const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);
const MAX_WORKERS = 64;

/** `war class`. Returns the exit code. */
export async function classCommand(
  inputs: string[],
  options: ClassOptions & { workers?: number },
): Promise<number> {
  const { workers = DEFAULT_WORKERS } = options;
  if (!Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS) {
    throw new UsageError(`Give --workers a whole number from 1 to ${MAX_WORKERS}.`);
  }
  setFlagsFromString(THRIFTY_HEAP);
  const { settings, file, notice } = await loadClassSettings(ASSIGNMENT, inputs, options);
  if (notice) console.log(`${notice}\n`);
  const chosen = { ...options, settings: file };
  const rubric = rubricOf(ASSIGNMENT, settings);
  // Loaded on first use, because a rerun may have nothing to grade.
  let pool: Promise<GraderPool> | undefined;
  const finish = async (): Promise<void> => (await pool)?.close();
  process.once('SIGINT', stop);
  try {
    const { classRun, summary } = await runClass(inputs, chosen, {
      title: ASSIGNMENT.title,
      spareFiles: ASSIGNMENT.parts
        .filter(({ id }) => settings.dropParts.includes(id))
        .map(({ file }) => file),
      starter: ASSIGNMENT.starterFor(settings),
      solution: ASSIGNMENT.solutionFor(settings),
      rubric,
      settings,
      lanes: 2 * workers,
      startProgress,
      finish,
      async grade(submission) {
        pool ??= import('../run/pool').then((m) => new m.GraderPool(rubric, settings, workers));
        return (await pool).run(submission);
      },
    });
    console.log(summary);
    if (classRun.rows.every((row) => row.status !== 'grader-error')) return 0;
    console.error('\nSome students have no score, as the grader failed. Run again to retry them.');
    return 3;
  } finally {
    process.off('SIGINT', stop);
    await finish();
  }
}

function stop(): void {
  console.error('\nStopped. Finished results are saved, and the same command carries on.');
  process.exit(130);
}
