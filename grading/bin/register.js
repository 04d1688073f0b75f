// Lets Node run this project's TypeScript as it is, also when installed under node_modules.
// Ready-made loaders read the current folder's tsconfig.json, which could be a student's.
'use strict';
require('./node-version');
const fs = require('fs');
const { transformSync } = require('esbuild');

require.extensions['.ts'] = (module, file) => {
  const { code } = transformSync(fs.readFileSync(file, 'utf8'), {
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcefile: file,
    sourcemap: 'inline',
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: false } },
  });
  module._compile(code, file);
};
