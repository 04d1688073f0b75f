import { readRecording } from '../../tests/public/recording';
import { findAmong } from '../1-find/find-among';
import { isZip } from '../1-find/list/entry';
import { listFolder } from '../1-find/list/folder';
import { plainName } from '../1-find/names';
import type { Submission } from '../1-find/submission';
import { UsageError } from '../errors';
import { fromRoot } from '../paths';
import { DEFAULT_SETTINGS, type Settings } from '../settings';

/** The student's folder. This copy of the harness is in its `grader/`. */
export const PROJECT = fromRoot('..');

export function homeSettings(): Settings {
  return { ...DEFAULT_SETTINGS, ...readRecording().settings };
}

/** The parts' files at the top of the project, and their imports. Backups are passed over. */
export function ownWork(partFiles: string[]): Submission {
  const isRival = (path: string): boolean =>
    !partFiles.includes(path) && partFiles.map(plainName).includes(plainName(path));
  const entries = listFolder(PROJECT).filter(
    ({ path }) => !isZip(path) && !isRival(path) && !/^(grader|docs)\//.test(path),
  );
  const found = findAmong(entries, partFiles);
  if (found.status === 'found') return found.submission;
  throw new UsageError(
    `Cannot find your work in ${partFiles.join(' or ')}. Keep those files, under those names, beside package.json.`,
  );
}
