// This file reads the student's folder: its assignment, its settings and the work in it.
import {
  type AssignmentOptions,
  partFilesOf,
  type PublicAssignment,
} from '../assignment/assignment';
import { OPTIONS_FILE } from '../assignment/options';
import * as harness from '../authoring';
import { DEFAULT_SETTINGS, type Settings } from '../results/settings';
import { StaffModules } from '../run/staff-modules';
import { findAmong } from '../submission/find-among';
import { type Entry, isZip } from '../submission/list/entry';
import { listFolder } from '../submission/list/folder';
import { plainName } from '../submission/names';
import type { Submission } from '../submission/submission';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { stored } from './stored';

/** This copy of the harness is in the `grader/` of the student's folder. */
export const PROJECT = fromRoot('..');

export function homeSettings(): Settings {
  return { ...DEFAULT_SETTINGS, ...stored().settings };
}

function loadAssignment(): PublicAssignment {
  const { assignment, modules: files } = stored();
  const modules = new StaffModules({ files, provided: assignment.provided, harness });
  const exported: { ASSIGNMENT?: AssignmentOptions } =
    OPTIONS_FILE in files ? modules.load(OPTIONS_FILE) : {};
  const { parts: hooks, ownTests: testHooks, addHomeCommands } = exported.ASSIGNMENT ?? {};
  const parts = assignment.parts.map((part) => ({
    ...hooks?.find(({ file }) => file === part.file),
    ...part,
  }));
  const ownTests = assignment.ownTests && { ...testHooks, ...assignment.ownTests };
  return { ...assignment, parts, ownTests, addHomeCommands, names: modules.names };
}

let loaded: PublicAssignment | undefined;

export const homeAssignment = (): PublicAssignment => (loaded ??= loadAssignment());

export function projectFiles(): Entry[] {
  return listFolder(PROJECT).filter(({ path }) => !isZip(path) && !/^(grader|docs)\//.test(path));
}

/**
 * The work is the parts' files at the top of the project, and their imports. Backups are passed
 * over.
 */
export async function ownWork(): Promise<Submission> {
  const partFiles = partFilesOf(homeAssignment(), homeSettings());
  const isBackup = ({ path }: Entry): boolean =>
    !partFiles.includes(path) && partFiles.map(plainName).includes(plainName(path));
  const found = await findAmong(
    projectFiles().filter((entry) => !isBackup(entry)),
    partFiles,
  );
  if (found.status === 'found') return found.submission;
  throw new UsageError(
    `Cannot find your work in ${partFiles.join(' or ')}. Keep those files, under those names, beside package.json.`,
  );
}
