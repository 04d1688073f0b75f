/** @jest-config-loader esbuild-register */
import { suiteConfig } from './grading/run/jest-config';

// The graded suite. It grades the folder in SUBMISSION, or else solution/.
export default suiteConfig;
