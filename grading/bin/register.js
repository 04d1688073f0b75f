// Lets Node run this project's TypeScript as it is, also when installed under node_modules.
// Ready-made loaders read the current folder's tsconfig.json, which could be a student's.
'use strict';
require('./node-version');
const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

const CACHE = path.join(require.resolve('sucrase/package.json'), '..', '..', '.cache', 'war');
const COMPILER = [
  require('sucrase/package.json').version,
  fs.readFileSync(require.resolve('./own-source'), 'utf8'),
];

function compileOwn(source, file) {
  const key = createHash('sha256').update(JSON.stringify([COMPILER, source]));
  const cached = path.join(CACHE, `${key.digest('hex')}.js`);
  if (fs.existsSync(cached)) return fs.readFileSync(cached, 'utf8');

  const { code } = require('./own-source').process(source, file);
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    fs.writeFileSync(`${cached}.${process.pid}`, code);
    fs.renameSync(`${cached}.${process.pid}`, cached);
  } catch {
    // The cache only saves time.
  }
  return code;
}

// Only `npm run main` asks for source maps.
const compile = process.sourceMapsEnabled
  ? (source, file) => require('./student-source').process(source, file).code
  : compileOwn;

require.extensions['.ts'] = (module, file) => {
  module._compile(compile(fs.readFileSync(file, 'utf8'), file), file, 'commonjs');
};

if (!process.sourceMapsEnabled) require('../support/warm-compiler').loadCompilerWarm();
