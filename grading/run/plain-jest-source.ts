import { findSubmission } from '../submission/find-submission';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/load-settings';
import type { SubmissionSource } from './submission-source';

/** A run of `jest` by itself grades the folder in SUBMISSION. */
export async function plainJestSource(): Promise<SubmissionSource> {
  const folder = process.env.SUBMISSION || fromRoot('solution');
  return {
    settings: await loadSettings({ rulesSchema: (z) => z.looseObject({}) }, undefined, folder),
    capacity: 1,
    async next(partFiles) {
      const found = await findSubmission(folder, partFiles);
      if (found.status !== 'found') throw new Error(`Cannot grade ${folder}. ${found.reason}`);
      return found.submission;
    },
    finished() {},
  };
}
