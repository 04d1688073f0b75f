import { readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import harness from '../../package.json';
import { bundle, BUNDLE_NAMES } from '../sandbox/bundles';
import { importsOf, isRelative, resolveImport } from '../submission/imports';
import { fromRoot } from '../support/paths';

/** Files that are run, or read as text, rather than imported. */
const ENTRIES = [
  'grading/bin/home.js',
  'grading/cli/debug-suite.ts',
  'grading/home/debug-progress.ts',
  'tests/suite.test.ts',
  'tsconfig.json',
];

const REPLACED: Record<string, string> = {
  'tests/assignment.ts': "export { ASSIGNMENT } from './public/at-home';\n",
  // At home nothing reads a settings file, so students need not install what checks one.
  'grading/run/plain-jest-source.ts':
    "export function plainJestSource(): never {\n  throw new Error('Use npm test or npm run debug.');\n}\n",
  'grading/results/settings-schema.ts': 'export type RulesSchema = unknown;\n',
  // Nor need they install a bundler, or the packages that are built in.
  'grading/sandbox/bundles.ts':
    "import { readFileSync } from 'node:fs';\n\n" +
    "export const bundle = (name: string) => ({ code: readFileSync(`${__dirname}/built/${name}.txt`, 'utf8') });\n",
};

function builtBundles(): Record<string, string> {
  const bundles = BUNDLE_NAMES.map((name) => ({ name, ...bundle(name) }));
  const licences = new Set(bundles.flatMap((each) => each.licences));
  return Object.fromEntries(
    [...bundles, { name: 'licences', code: [...licences].join('\n') }].map(({ name, code }) => [
      `grading/sandbox/built/${name}.txt`,
      code,
    ]),
  );
}

const PACKAGES = { ...harness.dependencies, ...harness.devDependencies };
const COMMENT = /^\s*(\/\/|\/?\*).*/gm;

const isFile = (path: string): boolean =>
  statSync(fromRoot(path), { throwIfNoEntry: false })?.isFile() ?? false;

/** The part of the harness that runs at home, found by following imports, and its packages. */
export function graderCopy(): { files: Record<string, string>; packages: string[] } {
  const files = builtBundles();
  const packages = new Set<string>();
  const pending = [...ENTRIES];
  for (const file of pending) {
    if (file in files) continue;
    files[file] = REPLACED[file] ?? readFileSync(fromRoot(file), 'utf8');
    for (const specifier of importsOf(files[file].replace(COMMENT, ''))) {
      const found = isRelative(specifier) && resolveImport(file, specifier, isFile);
      const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
      if (found) pending.push(found);
      else if (!isBuiltin(specifier) && Object.hasOwn(PACKAGES, name)) packages.add(name);
    }
  }
  return { files, packages: [...packages] };
}
