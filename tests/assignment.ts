// The whole assignment. The handout gets tests/public alone, and its own version of this file.
import type { Assignment } from '../grading/run/suite';
import type { Settings } from '../grading/results/settings';
import { assemble } from '../grading/authoring/checks';
import { ownTestChecks } from './secret/own-tests';
import { secretSeed } from './secret/seed';
import { simpleWarChecks } from './secret/simple-war/checks';
import { warChecks } from './secret/war/checks';

export function assignmentFor(settings: Settings): Assignment {
  const seed = secretSeed(settings);
  return assemble(
    [simpleWarChecks(seed), warChecks(seed), ownTestChecks(settings)],
    settings.dropParts,
  );
}
