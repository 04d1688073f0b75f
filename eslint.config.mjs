import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  // The sample has a syntax error on purpose.
  { ignores: ['out/', 'grading/samples/class/student04/war.ts'] },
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
  {
    // This runs in the browser, inside the class report.
    files: ['grading/class/report/page.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['document', 'atob', 'Blob', 'DecompressionStream', 'Response'].map((name) => [
          name,
          false,
        ]),
      ),
    },
  },
);
