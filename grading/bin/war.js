#!/usr/bin/env node
'use strict';
try {
  require.resolve('esbuild');
} catch {
  // A fresh checkout, run with node and not through npm.
  const [cwd, stdio] = [`${__dirname}/../..`, 'inherit'];
  const { status } = require('child_process').spawnSync(
    process.execPath,
    [`${__dirname}/install.js`],
    { cwd, stdio },
  );
  if (status !== 0) process.exit(status);
}
require('./register');
require('../support/command-line').runProgram(require('../cli/war').war);
