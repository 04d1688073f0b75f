/** @jest-config-loader esbuild-register */
import { suiteConfig } from './grading/cli/jest-config';

// The graded suite. It runs on solution/, or on the folder that SUBMISSION names.
export default suiteConfig;
