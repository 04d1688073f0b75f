// Lets Node run this project's TypeScript as it is, also when installed under node_modules.
// Ready-made loaders read the current folder's tsconfig.json, which could be a student's.
'use strict';
require('./node-version');
const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

const esbuildFolder = path.dirname(require.resolve('esbuild/package.json'));
const CACHE = path.join(esbuildFolder, '..', '.cache', 'war');
const VERSION = require('esbuild/package.json').version;

function compile(source, options) {
  const key = createHash('sha256').update(JSON.stringify([VERSION, options, source]));
  const cached = path.join(CACHE, `${key.digest('hex')}.js`);
  if (fs.existsSync(cached)) return fs.readFileSync(cached, 'utf8');

  const { code } = require('esbuild').transformSync(source, options);
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    fs.writeFileSync(`${cached}.${process.pid}`, code);
    fs.renameSync(`${cached}.${process.pid}`, cached);
  } catch {
    // The cache only saves time.
  }
  return code;
}

require.extensions['.ts'] = (module, file) => {
  const code = compile(fs.readFileSync(file, 'utf8'), {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcefile: file,
    sourcemap: process.sourceMapsEnabled ? 'inline' : false,
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: false } },
  });
  module._compile(code, file);
};
