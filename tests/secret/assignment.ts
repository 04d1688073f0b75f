// What the harness needs beyond the tests, and students must not see.
import type { AssignmentOptions } from '../../grading/authoring';
import { correctFor, mistakesFor } from '../support/secret/known-mistakes';
import { pointsNoteFor } from '../support/secret/points-note';

export const ASSIGNMENT: AssignmentOptions = { mistakesFor, correctFor, pointsNoteFor };
