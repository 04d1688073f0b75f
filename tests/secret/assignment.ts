// This file says what the harness needs beyond the tests, and students must not see.
import type { AssignmentOptions } from '../../grading/authoring';
import { checkText } from '../support/secret/check-text';
import { addCommands } from '../support/secret/commands';
import { doubtsAboutWar } from '../support/secret/doubts';
import { extrasFor } from '../support/secret/extras';
import { correctFor, mistakesFor } from '../support/secret/known-mistakes';
import { knownWorkFor } from '../support/secret/known-work';
import { pointsNoteFor } from '../support/secret/points-note';
import { explainResult, explainWithModel } from '../support/secret/right-games';
import { rulesSchema } from '../support/secret/rules-schema';
import { solutionFor, starterFor, testsFor } from '../support/secret/variants/files';

export const ASSIGNMENT: AssignmentOptions = {
  parts: [{ file: 'war.ts', doubts: doubtsAboutWar, explain: explainWithModel }],
  ownTests: { explain: explainResult },
  // A course can vary the rules of Part 2, and these files follow.
  rulesSchema,
  starterFor,
  solutionFor,
  testsFor,
  // These are programs whose marks are known, for hints, for Part 3 and for `war check`.
  mistakesFor,
  correctFor,
  knownWorkFor,
  // The rest is for the handout and the commands.
  extrasFor,
  pointsNoteFor,
  checkText,
  addCommands,
};
