import { readRecording } from '../authoring/recording';
import type { Assignment, CommandTools } from '../run/assignment';
import { findAmong } from '../submission/find-among';
import { isZip } from '../submission/list/entry';
import { listFolder } from '../submission/list/folder';
import { plainName } from '../submission/names';
import type { Submission } from '../submission/submission';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';
import { DEFAULT_SETTINGS, type Settings } from '../results/settings';

/** The student's folder. This copy of the harness is in its `grader/`. */
export const PROJECT = fromRoot('..');

export function homeSettings(): Settings {
  return { ...DEFAULT_SETTINGS, ...readRecording().settings };
}

export function homeTools(assignment: Assignment): CommandTools {
  return {
    settings: async () => homeSettings(),
    withCode: async (files, _, use) =>
      (await import('../run/with-code')).withCode(assignment, await ownWork([files].flat()), use),
  };
}

/** The parts' files at the top of the project, and their imports. Backups are passed over. */
export async function ownWork(partFiles: string[]): Promise<Submission> {
  const isRival = (path: string): boolean =>
    !partFiles.includes(path) && partFiles.map(plainName).includes(plainName(path));
  const entries = listFolder(PROJECT).filter(
    ({ path }) => !isZip(path) && !isRival(path) && !/^(grader|docs)\//.test(path),
  );
  const found = await findAmong(entries, partFiles);
  if (found.status === 'found') return found.submission;
  throw new UsageError(
    `Cannot find your work in ${partFiles.join(' or ')}. Keep those files, under those names, beside package.json.`,
  );
}
