// The whole assignment. The handout gets tests/public alone, and its own version of this file.
import { fromRoot, joinSuites, readTexts, type StaffAssignment } from '../grading/authoring';
import { OUTLINE } from './public/outline';
import { rulesSchema } from './public/war/variant';
import { addCommands } from './secret/commands';
import { knownWork } from './secret/known-work';
import { ownTestChecks } from './secret/own-tests';
import { recordFor } from './secret/record';
import { secretSeed } from './secret/seed';
import { simpleWarChecks } from './secret/simple-war/checks';
import { starterFor } from './secret/starter';
import { warChecks } from './secret/war/checks';
import { implementationsFor } from './secret/war/implementations';

export const ASSIGNMENT: StaffAssignment = {
  ...OUTLINE,
  rulesSchema,
  suiteFor: (settings) =>
    joinSuites(
      simpleWarChecks(secretSeed(settings)),
      warChecks(secretSeed(settings)),
      ownTestChecks(settings, implementationsFor()),
    ),
  seedFor: secretSeed,
  starterFor,
  solutionFor: () => readTexts(fromRoot('solution')),
  knownWorkFor: knownWork,
  recordFor,
  addCommands,
  homeCommandsFor: ({ dropParts }) => (dropParts.includes('simple-war') ? [] : ['demo', 'play']),
};
