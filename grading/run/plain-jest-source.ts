import { findSubmission } from '../submission/find-submission';
import { fromRoot } from '../support/paths';
import { loadSettings } from '../results/load-settings';
import { forTheseRules } from './own-folders';
import type { SubmissionSource } from './submission-source';

/** A run of `jest` by itself grades the folder in SUBMISSION. */
export async function plainJestSource(): Promise<SubmissionSource> {
  const folder = process.env.SUBMISSION || fromRoot('solution');
  const settings = await loadSettings({ rulesSchema: (z) => z.looseObject({}) }, undefined, folder);
  return {
    settings,
    capacity: 1,
    async next(assignment) {
      const own = forTheseRules(assignment as object, settings, folder);
      if (own) return own;
      const found = await findSubmission(
        folder,
        assignment.parts.map(({ file }) => file),
      );
      if (found.status !== 'found') throw new Error(`Cannot grade ${folder}. ${found.reason}`);
      return found.submission;
    },
    finished() {},
  };
}
