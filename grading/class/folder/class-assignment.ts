import fs from 'node:fs';
import { UsageError } from '../../support/errors';
import { fromRoot, realPathOf } from '../../support/paths';
import { loadState } from './load-state';
import { locate } from './remembered';

/**
 * Returns the folder of the assignment that a class was graded by, or undefined for a new class. A
 * class keeps its assignment, because the one in the current folder may be another week's.
 */
export function rememberedAssignment(out: string): string | undefined {
  const { state } = loadState(out);
  if (!state || (state.runs === 0 && state.assignment === undefined)) return undefined;
  // If the state names no assignment, the class uses the one that comes with the harness.
  return state.assignment === undefined ? fromRoot() : locate(out, state.assignment);
}

/** Throws if grading with `chosen` would replace one assignment's grades by another's. */
export function expectSameAssignment(
  out: string,
  remembered: string,
  chosen: string | undefined,
  partFilesIn: (folder: string) => string[],
): void {
  const isThere = fs.existsSync(remembered);
  if (chosen === undefined && !isThere) {
    throw new UsageError(
      `${remembered} is not there, and ${out} was graded by the assignment in it. Put it back, or name it in its new place with --assignment.`,
    );
  }
  if (chosen === undefined || !isThere || realPathOf(chosen) === remembered) return;
  if (partFilesIn(chosen).some((file) => partFilesIn(remembered).includes(file))) return;
  throw new UsageError(
    `${out} holds the grades of the assignment in ${remembered}, and ${realPathOf(chosen)} is another assignment. ` +
      'Give this one an --out folder of its own, or name the first with --assignment.',
  );
}
