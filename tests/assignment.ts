// The whole assignment. The handout gets tests/public alone, and its own version of this file.
import { joinSuites, type StaffAssignment } from '../grading/authoring';
import { OUTLINE } from './public/outline';
import { variantOf } from './public/war/variant';
import { checkText } from './secret/check-text';
import { addCommands } from './secret/commands';
import { knownWorkFor } from './secret/known-work';
import { ownTestChecks } from './secret/own-tests';
import { pointsNoteFor } from './secret/points-note';
import { recordFor } from './secret/record';
import { rulesSchema } from './secret/rules-schema';
import { secretSeed } from './secret/seed';
import { simpleWarChecks } from './secret/simple-war/checks';
import { solutionFor } from './secret/solution';
import { starterFor } from './secret/starter';
import { warChecks } from './secret/war/checks';
import { editionOf } from './secret/war/edition';
import { implementationsFor } from './secret/war/implementations';
import { pastRulesChecks } from './secret/war/past-rules';

export const ASSIGNMENT: StaffAssignment = {
  ...OUTLINE,
  rulesSchema,
  suiteFor(settings) {
    const edition = editionOf(variantOf(settings.rules));
    return joinSuites(
      simpleWarChecks(secretSeed(settings)),
      warChecks(secretSeed(settings), edition),
      pastRulesChecks(edition, settings.pastRules),
      ownTestChecks(settings, implementationsFor(edition)),
    );
  },
  seedFor: secretSeed,
  starterFor,
  solutionFor,
  knownWorkFor,
  recordFor,
  pointsNoteFor,
  checkText,
  addCommands,
  homeCommandsFor: ({ dropParts }) => [
    ...(dropParts.includes('simple-war') ? [] : ['demo', 'play']),
    ...(dropParts.includes('own-tests') || dropParts.includes('war') ? [] : ['strength']),
  ],
};
