import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { importX } from 'eslint-plugin-import-x';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import tseslint from 'typescript-eslint';

// A folder of grading/ may import only from the rows above its own.
const LAYERS = [
  ['support', 'package'],
  ['results'],
  ['submission', 'formats', 'sandbox'],
  ['compile'],
  ['inspect'],
  ['run'],
  ['feedback'],
  ['assignment'],
  ['own-tests'],
  ['grade'],
  ['authoring'],
  ['class', 'platforms'],
  ['home'],
  ['handout'],
  ['check'],
  ['cli'],
];

const zone = (target, from, message, except) => ({ target, from, message, except });
const BOUNDARIES = [
  ...LAYERS.flatMap((row, index) =>
    row.map((folder) =>
      zone(`grading/${folder}`, 'grading', 'Import only from the layers above.', [
        folder,
        ...LAYERS.slice(0, index).flat(),
      ]),
    ),
  ),
  zone(
    LAYERS.flat().map((folder) => `grading/${folder}`),
    ['tests', 'starter', 'solution'],
    'The harness knows no one assignment. Take an Assignment as a parameter.',
  ),
  zone('tests', 'grading', 'Import grading/authoring alone.', ['authoring', 'package']),
  zone(
    ['tests/*.ts', 'tests/support/*.ts', 'tests/support/!(secret)/**'],
    ['tests/secret/**', 'tests/support/secret/**'],
    'This goes to students.',
  ),
  zone('starter', ['tests', 'solution', 'grading'], 'This goes to students.'),
];

export default defineConfig(
  // The sample has a syntax error on purpose.
  { ignores: ['out/', 'grading/dev/fixtures/', 'grading/samples/class/student04/war.ts'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: ['**/*.test.ts', 'grading/dev/testing/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{grading,tests,starter,solution}/**/*.ts'],
    ignores: ['grading/**/*.test.ts', 'grading/{dev,samples}/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: BOUNDARIES },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    // A skeleton names its parameters before anything uses them.
    files: ['**/starter/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  {
    // These run where TypeScript is not available.
    files: ['grading/{bin,package,support}/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
