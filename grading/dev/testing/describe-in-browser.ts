import { spawnSync } from 'node:child_process';
import { describe } from '@jest/globals';
import { CHROMIUM } from './browser';

const hasTools = CHROMIUM !== undefined && !spawnSync('pdftotext', ['-v']).error;
const NEEDS =
  "The report's tests need pdftotext, and Chromium on the PATH or its path in CHROMIUM.";
if (!hasTools && process.env.CI && process.platform === 'linux') throw new Error(NEEDS);
if (!hasTools) process.stderr.write(`\n*** SKIPPED: ${NEEDS} ***\n\n`);

export const describeInBrowser = hasTools ? describe : describe.skip;
