// Jest loads this before each test file. It notes what is running, for `npm run debug` to read.
'use strict';
const fs = require('fs');
const path = require('path');

const { afterAll, beforeEach, expect } = globalThis;
const note = (running) => fs.writeFileSync(process.env.WAR_DEBUG_PROGRESS, running);
const file = path.basename(expect.getState().testPath);

note(`the code of ${file} that is outside any test`);
beforeEach(() => note(`the test "${expect.getState().currentTestName}" in ${file}`));
afterAll(() => note(''));
