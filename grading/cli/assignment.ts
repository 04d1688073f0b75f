// The instructor's commands all find their assignment through this file.
import path from 'node:path';
import { type Assignment, type CommandTools, partFilesOf } from '../assignment/assignment';
import { isAssignmentFolder } from '../assignment/folder';
import { loadAssignment } from '../assignment/load';
import * as harness from '../authoring';
import type { StaffGrader } from '../grade/prepare';
import { loadSettings } from '../results/load-settings';
import type { Settings } from '../results/settings';
import { findSubmission } from '../submission/find-submission';
import { useSkeletonsOf } from '../submission/skeleton';
import type { Submission } from '../submission/submission';
import { UsageError } from '../support/errors';
import { fromRoot, realPathOf } from '../support/paths';

/** Every command about an assignment takes these options. */
export interface AssignmentChoice {
  assignment?: string;
  settings?: string;
}

const loaded = new Map<string, Assignment>();

/**
 * The assignment is in the named folder, or else in the current folder, or else it is the one that
 * comes with the harness.
 */
export const assignmentFolder = (named?: string): string =>
  realPathOf(named ?? (isAssignmentFolder('.') ? '.' : fromRoot()));

export function assignmentIn(folder?: string): Assignment {
  const chosen = assignmentFolder(folder);
  if (!loaded.has(chosen)) loaded.set(chosen, loadAssignment(chosen, harness));
  useSkeletonsOf(chosen);
  return loaded.get(chosen)!;
}

export async function graderFor(assignment: Assignment, settings: Settings): Promise<StaffGrader> {
  return (await import('../grade/prepare')).prepare(assignment, settings, harness);
}

/**
 * Loads the assignment and the settings that a command's options choose. `graded` holds the paths
 * of students' work.
 */
export async function chosen(
  options: AssignmentChoice,
  ...graded: string[]
): Promise<{ assignment: Assignment; settings: Settings }> {
  const assignment = assignmentIn(options.assignment);
  return { assignment, settings: await loadSettings(assignment, options.settings, ...graded) };
}

/**
 * If `folder` is the assignment's `starter/` or `solution/`, this returns those files under the
 * rules in force.
 */
export function starterOrSolutionAt(
  assignment: Assignment,
  settings: Settings,
  folder: string,
): Submission | undefined {
  const is = (name: string): boolean => path.join(assignment.folder, name) === realPathOf(folder);
  if (!is('solution') && !is('starter')) return undefined;
  const files = is('solution') ? assignment.solutionFor(settings) : assignment.starterFor(settings);
  return {
    files: Object.fromEntries(Object.entries(files).filter(([name]) => !name.endsWith('.md'))),
    notes: [],
  };
}

export function toolsFor(assignment: Assignment): CommandTools {
  const grader = async (file?: string): Promise<StaffGrader> =>
    graderFor(assignment, await loadSettings(assignment, file));
  return {
    context: grader,
    async withCode(folder = path.join(assignment.folder, 'solution'), use) {
      const { suite, recording, settings } = await grader();
      const own = starterOrSolutionAt(assignment, settings, folder);
      const found = own
        ? { status: 'found' as const, submission: own }
        : await findSubmission(folder, partFilesOf(assignment, settings));
      if (found.status !== 'found') throw new UsageError(`Cannot run ${folder}. ${found.reason}`);
      const { Code, newEnvironment } = await import('../run/code');
      const environment = newEnvironment(suite, recording.placeholders);
      try {
        return await use(new Code(found.submission.files, environment));
      } finally {
        environment.sandbox.end();
      }
    },
  };
}
