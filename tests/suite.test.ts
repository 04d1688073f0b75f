import { registerSuite } from '../grading/3-run/register-suite';
import { assignmentFor } from './assignment';

registerSuite(assignmentFor);
