import { findSubmission } from '../1-find/find-submission';
import { fromRoot } from '../paths';
import { loadSettings } from '../settings';
import type { Desk } from './desk';

/** A run of `jest` by itself grades the folder in SUBMISSION. */
export async function plainJestDesk(): Promise<Desk> {
  const folder = process.env.SUBMISSION || fromRoot('solution');
  return {
    settings: await loadSettings(undefined, folder),
    seats: 1,
    async next(partFiles) {
      const found = findSubmission(folder, partFiles);
      if (found.status !== 'found') throw new Error(`Cannot grade ${folder}. ${found.reason}`);
      return found.submission;
    },
    finished() {},
  };
}
