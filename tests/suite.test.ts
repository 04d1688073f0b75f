import { registerSuite } from '../grading/run/register-suite';
import { assignmentFor } from './assignment';

registerSuite(assignmentFor);
