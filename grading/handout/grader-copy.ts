// The part of the harness that runs at home is bundled into a few files under `grader/`.
import { readFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { SANDBOX_FILE } from '../home/stored';
import { bundle, BUNDLE_NAMES, bundledLicences, licencesOf } from '../sandbox/bundles';
import { fromRoot } from '../support/paths';
import type { Files } from '../support/tree';

/** Students install these, and the bundles hold every other package. */
export const INSTALLED = [
  ...['@jest/globals', 'expect', 'jest', 'jest-circus', 'jest-each', 'jest-mock'],
  ...['fast-check', 'ts-jest', 'typescript'],
];

/** These and the bundles keep their paths from `grading/`. */
const COPIED = [
  ...['home', 'here', 'install', 'node-version', 'debug-progress', 'student-register'].map(
    (name) => `bin/${name}.js`,
  ),
  'package/index.d.ts',
  'package/globals.d.ts',
];

/** Each bundle's path leads to its entry file. */
const BUNDLED = {
  'bin/commands': 'cli/home.ts',
  'bin/supplied-built-ins': 'bin/supplied-built-ins.js',
  'package/index': 'home/package.ts',
};

const readyMadeSandbox: Plugin = {
  name: 'ready-made sandbox',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.[\w./]*\/bundles$/ }, () => ({
      path: fromRoot('grading', 'home', 'stored-bundles.ts'),
    })),
};

export async function graderCopy(): Promise<Files> {
  const sandbox = Object.fromEntries(BUNDLE_NAMES.map((name) => [name, bundle(name)]));
  const built = Object.entries(BUNDLED).map(async ([name, entry]) => {
    const { outputFiles, metafile } = await build({
      absWorkingDir: fromRoot('grading', 'sandbox'),
      entryPoints: [fromRoot('grading', entry)],
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
      target: 'node20',
      external: INSTALLED,
      plugins: [readyMadeSandbox],
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, strict: true } },
      minify: true,
      keepNames: true,
      lineLimit: 500,
      legalComments: 'none',
      logLevel: 'silent',
      metafile: true,
      write: false,
    });
    return { name, code: outputFiles[0].text, licences: licencesOf(Object.keys(metafile.inputs)) };
  });
  const bundles = await Promise.all(built);
  const licences = new Set([...bundledLicences(), ...bundles.flatMap((each) => each.licences)]);
  return Object.fromEntries([
    ...COPIED.map((file) => [`grading/${file}`, readFileSync(fromRoot('grading', file), 'utf8')]),
    ...bundles.map(({ name, code }) => [`grading/${name}.js`, code]),
    [SANDBOX_FILE, JSON.stringify(sandbox)],
    ['licences.txt', [...licences].join('\n')],
  ]);
}
