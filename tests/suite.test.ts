import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { registerSuite } from '../grading/authoring';
import { ASSIGNMENT } from './assignment';

registerSuite(ASSIGNMENT, { afterAll, beforeAll, describe, test });
