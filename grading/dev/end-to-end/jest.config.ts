/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';
import harness from '../jest.config';

// These tests start whole commands, and would double the time of `npm test`.
const config: Config = {
  ...harness,
  displayName: 'end to end',
  rootDir: '../../..',
  roots: ['<rootDir>/grading/dev/end-to-end'],
  testPathIgnorePatterns: [],
};

export default config;
