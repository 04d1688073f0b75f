/** @jest-config-loader esbuild-register */
import { suiteConfig } from './grading/3-run/jest-config';

// The graded suite. It grades the folder in SUBMISSION, or else solution/.
export default suiteConfig;
