/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

// The harness's own tests. They stand apart so that a plain `jest` run is the graded suite alone.
const config: Config = {
  displayName: 'harness',
  rootDir: '../..',
  roots: ['<rootDir>/grading'],
  testRegex: '\\.test\\.ts$',
  testPathIgnorePatterns: [
    '/grading/samples/',
    '/grading/dev/fixtures/',
    '/grading/dev/end-to-end/',
  ],
  transform: { '\\.ts$': '<rootDir>/grading/bin/own-source.js' },
  // Globals are many times slower to reach inside Jest's context.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set'],
  setupFilesAfterEnv: ['<rootDir>/grading/dev/testing/setup.ts'],
};

export default config;
