// Lets plain Jest run an assignment's tests on its solution: `npx jest --preset war-harness`.
'use strict';

const tsconfig = {
  target: 'ES2022',
  module: 'commonjs',
  isolatedModules: true,
  useDefineForClassFields: false,
};

module.exports = {
  testRegex: '\\.(test|spec)\\.ts$',
  testPathIgnorePatterns: ['/node_modules/', '/starter/'],
  transform: { '\\.ts$': [require.resolve('ts-jest'), { tsconfig }] },
  moduleNameMapper: { '^(\\.\\.?/.*)\\.js$': ['$1', '$1.js'] },
  setupFiles: [require.resolve('../bin/supplied-built-ins.js')],
};
