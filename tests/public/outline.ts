import { fromRoot } from '../../grading/authoring';
import { PARTS } from './parts';
import { TOPICS } from './rules';

/** What is the same at home as for the staff. */
export const OUTLINE = {
  title: 'War',
  parts: PARTS,
  topics: TOPICS,
  takingMethods: ['deal', 'draw'],
  providedFolder: fromRoot('starter', 'adt'),
};
