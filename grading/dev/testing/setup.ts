import { jest } from '@jest/globals';
import fc from 'fast-check';

// Only a backstop: no test here is about speed.
jest.setTimeout(280_000);
fc.configureGlobal({ seed: 20_08, numRuns: 100 });
