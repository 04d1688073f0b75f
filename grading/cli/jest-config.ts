// The configuration of a plain `npx jest` on the harness's own assignment.
import { existsSync, readFileSync } from 'node:fs';
import type { Config } from 'jest';
import { SETTINGS_FILE } from '../results/settings';
import { fromRoot } from '../support/paths';

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/**
 * On the solution, Jest runs the test files as they are. A student's code must stay in the sandbox,
 * and other rules or table entries are tests only once the grader has written them out. There the
 * grader runs the tests, and `jest-report.ts` gives Jest their verdicts.
 */
const isRunByGrader =
  !!process.env.SUBMISSION ||
  /"(rules|seed)"\s*:/.test(textOf(SETTINGS_FILE)) ||
  /\bsuiteFor\b/.test(textOf(fromRoot('tests', 'assignment.ts')));

export const suiteConfig: Config = {
  displayName: 'graded suite',
  rootDir: fromRoot(),
  // A student's own test file must never be picked up, because it would run outside the sandbox.
  roots: [...(isRunByGrader ? [] : ['<rootDir>/tests']), '<rootDir>/grading/cli'],
  testRegex: [
    '[/\\\\]tests[/\\\\](?!.*[/\\\\]grading[/\\\\]cli[/\\\\]).*\\.test\\.ts$',
    'jest-report\\.ts$',
  ],
  globals: { isRunByGrader },
  setupFiles: [fromRoot('grading', 'cli', 'jest-seed.ts')],
  moduleNameMapper: { '^war-harness$': fromRoot('grading', 'package', 'index.js') },
  transform: { '\\.ts$': [require.resolve('ts-jest'), { tsconfig: fromRoot('tsconfig.json') }] },
  // These three let the suite run when it is installed under node_modules.
  haste: { retainAllFiles: true },
  testPathIgnorePatterns: [],
  transformIgnorePatterns: [],
};
