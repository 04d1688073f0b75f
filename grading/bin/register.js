// Lets Node run this project's TypeScript as it is, also when installed under node_modules.
'use strict';
const path = require('path');
require('./node-version');

const root = path.resolve(__dirname, '..', '..') + path.sep;

require('esbuild-register/dist/node').register({
  target: 'node20',
  hookIgnoreNodeModules: false,
  hookMatcher: (file) =>
    file.endsWith('.ts') && file.startsWith(root) && !file.includes('node_modules', root.length),
});
