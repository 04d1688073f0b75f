// Configures a plain `npx jest` on the assignment that comes with the harness.
import { existsSync, readFileSync } from 'node:fs';
import type { Config } from 'jest';
import { SETTINGS_FILE } from '../results/settings';
import { fromRoot } from '../support/paths';

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/**
 * On the solution, Jest runs the test files as they are. The grader runs them instead for a
 * student's code, which must stay in the sandbox, and for other rules or table entries, whose tests
 * it has to write first. `jest-report.ts` then gives Jest the verdicts.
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
  // These three options let the suite run when it is installed under node_modules.
  haste: { retainAllFiles: true },
  testPathIgnorePatterns: [],
  transformIgnorePatterns: [],
};
