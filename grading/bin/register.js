// Lets Node run the harness's TypeScript as it is, also when it is installed under node_modules.
// Ready-made loaders read the current folder's tsconfig.json, which could be a student's.
'use strict';
require('./node-version');
const fs = require('fs');
const { cached } = require('../support/cache');

const COMPILER = [
  require('sucrase/package.json').version,
  fs.readFileSync(require.resolve('./own-source'), 'utf8'),
];

const compile = (source, file) =>
  cached([COMPILER, source], () => require('./own-source').process(source, file).code);

require.extensions['.ts'] = (module, file) => {
  module._compile(compile(fs.readFileSync(file, 'utf8'), file), file, 'commonjs');
};
