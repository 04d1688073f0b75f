import type { Config } from 'jest';
import { cacheFolder, fromRoot } from '../support/paths';

/** The graded suite's configuration, for `jest` and for `runSuite`, which adds a quieter runner. */
export const suiteConfig: Config = {
  displayName: 'graded suite',
  rootDir: fromRoot(),
  // Not the temporary folder, which Gradescope clears after its set-up.
  cacheDirectory: cacheFolder('jest'),
  // A student's own test file must never be picked up: it would run outside the sandbox.
  roots: ['<rootDir>/tests'],
  testRegex: 'suite\\.test\\.ts$',
  testEnvironment: fromRoot('grading', 'run', 'environment.ts'),
  transform: { '\\.ts$': [require.resolve('ts-jest'), { tsconfig: fromRoot('tsconfig.json') }] },
  // Globals are many times slower to reach inside Jest's context.
  sandboxInjectedGlobals: [
    'Array',
    'Infinity',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Promise',
    'Set',
    'globalThis',
  ],
  // These three let the suite run when it is installed under node_modules.
  haste: { retainAllFiles: true },
  testPathIgnorePatterns: [],
  transformIgnorePatterns: [],
};
