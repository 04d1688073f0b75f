import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { importX } from 'eslint-plugin-import-x';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import tseslint from 'typescript-eslint';

// A folder of grading/ may import only from the rows above its own.
const LAYERS = [
  ['support'],
  ['results'],
  ['submission', 'formats', 'sandbox'],
  ['compile'],
  ['inspect'],
  ['run'],
  ['authoring'],
  ['class', 'handout', 'platforms', 'home'],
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
    LAYERS.slice(0, -1)
      .flat()
      .map((folder) => `grading/${folder}`),
    ['tests', 'starter', 'solution'],
    'Only cli/ knows the assignment. Take an Assignment as a parameter.',
  ),
  zone('tests', 'grading', 'Import grading/authoring alone.', ['authoring']),
  zone(
    'tests/public',
    ['tests/secret', 'tests/assignment.ts', 'solution'],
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
    files: ['grading/authoring/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^typescript$|/compile/|/inspect/(?!likelihood)',
              allowTypeImports: true,
              message: 'This runs inside Jest, which would load the compiler a second time.',
            },
          ],
        },
      ],
    },
  },
  {
    // A skeleton names its parameters before anything uses them.
    files: ['starter/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  {
    // These run before TypeScript is available.
    files: ['grading/bin/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
