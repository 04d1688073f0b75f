// The one place where the instructor's commands learn which assignment they serve.
import { ASSIGNMENT } from '../../tests/assignment';
import { loadSettings } from '../results/load-settings';
import type { CommandTools } from '../run/assignment';
import { findSubmission } from '../submission/find-submission';
import { UsageError } from '../support/errors';
import { fromRoot } from '../support/paths';

export { ASSIGNMENT };

export const TOOLS: CommandTools = {
  settings: (file) => loadSettings(ASSIGNMENT, file),
  async withCode(files, path = fromRoot('solution'), use) {
    const found = await findSubmission(path, [files].flat());
    if (found.status !== 'found') throw new UsageError(`Cannot run ${path}. ${found.reason}`);
    return (await import('../run/with-code')).withCode(ASSIGNMENT, found.submission, use);
  },
};
