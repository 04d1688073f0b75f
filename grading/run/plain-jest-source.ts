import { findSubmission } from '../submission/find-submission';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/settings';
import type { Desk } from './submission-source';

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
