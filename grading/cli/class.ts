import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { partFilesOf } from '../assignment/assignment';
import { isAssignmentFolder } from '../assignment/folder';
import { expectSameAssignment, rememberedAssignment } from '../class/folder/class-assignment';
import { loadClassSettings } from '../class/folder/class-settings';
import { startProgress } from '../class/grade/progress';
import { type ClassOptions, runClass } from '../class/run-class';
import { GraderPool } from '../grade/pool';
import { DEFAULT_SETTINGS } from '../results/settings';
import { UsageError } from '../support/errors';
import { type AssignmentChoice, assignmentIn, graderFor } from './assignment';

/**
 * Each worker holds Jest and TypeScript in memory, so a machine with many cores does not get a
 * worker for each.
 */
const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);
const MAX_WORKERS = 64;

/** Runs `war class`, and returns the exit code. */
export async function classCommand(
  inputs: string[],
  options: ClassOptions & AssignmentChoice & { workers?: number },
): Promise<number> {
  const { workers = DEFAULT_WORKERS } = options;
  if (!Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS) {
    throw new UsageError(`Give --workers a whole number from 1 to ${MAX_WORKERS}.`);
  }
  const named = options.assignment ?? (isAssignmentFolder('.') ? '.' : undefined);
  const remembered = rememberedAssignment(options.out);
  const partFilesIn = (folder: string): string[] =>
    partFilesOf(assignmentIn(folder), DEFAULT_SETTINGS);
  if (remembered) expectSameAssignment(options.out, remembered, named, partFilesIn);
  const assignment = assignmentIn(
    options.assignment ?? (remembered && existsSync(remembered) ? remembered : named),
  );
  const { settings, file, notice } = await loadClassSettings(assignment, inputs, options);
  if (notice) console.log(`${notice}\n`);
  const chosen = { ...options, settings: file };
  const { rubric, authored, solution } = await graderFor(assignment, settings);
  solution.environment.sandbox.end();
  const pool = new GraderPool(assignment.folder, rubric, settings, workers);
  const finish = (): Promise<void> => pool.close();
  process.once('SIGINT', stop);
  try {
    const { classRun, summary } = await runClass(inputs, chosen, {
      title: assignment.title,
      folder: assignment.folder,
      spareFiles: authored.parts
        .filter(({ id }) => settings.dropParts.includes(id))
        .map(({ file }) => file),
      starter: assignment.starterFor(settings),
      solution: assignment.solutionFor(settings),
      rubric,
      settings,
      concurrency: 2 * workers,
      startProgress,
      finish,
      grade: (submission) => pool.run(submission),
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
