// Jest loads this before each test file. It notes what is running, for debug.ts to read.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeEach, expect } from '@jest/globals';

const note = (running: string): void => writeFileSync(process.env.WAR_DEBUG_PROGRESS!, running);
const file = path.basename(expect.getState().testPath!);

// The visible tests run none of the student's code while they load, which can take long at first.
if (file !== 'debug-suite.ts') note(`the code of ${file} that is outside any test`);
beforeEach(() => note(`the test "${expect.getState().currentTestName}" in ${file}`));
afterAll(() => note(''));
