// These files of configuration make the handout a project of its own.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { dependencies, devDependencies, name as PACKAGE } from '../../package.json';
import type { Assignment } from '../assignment/assignment';
import { homeCommands } from '../home/commands';
import type { Settings } from '../results/settings';
import { importsOf } from '../submission/imports';
import { asJson } from '../support/json';
import { fromRoot } from '../support/paths';
import type { Files } from '../support/tree';
import { INSTALLED } from './grader-copy';
import compilerOptions from './template/compiler-options.json';

const HOME = 'node grader/grading/bin/home.js';

/** The staff's tests find a package where it is installed for the harness. */
export function folderOfPackage(name: string): string | undefined {
  const places = createRequire(fromRoot('package.json')).resolve.paths(name) ?? [];
  return places.map((place) => path.join(place, name)).find((folder) => existsSync(folder));
}

function versionOf(name: string): string | undefined {
  if (Object.hasOwn(dependencies, name)) return dependencies[name as keyof typeof dependencies];
  const folder = folderOfPackage(name);
  return folder && JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')).version;
}

function packagesImportedBy(files: Files): string[] {
  return Object.values(files)
    .flatMap(importsOf)
    .filter((specifier) => /^(@[\w.-]+\/)?\w[\w./-]*$/.test(specifier) && !isBuiltin(specifier))
    .map((specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/'))
    .filter((name) => name !== PACKAGE);
}

/** npm allows only lower-case ASCII in a name, and no more than 214 characters. */
function packageNameOf(title: string): string {
  const plain = title
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
  const words: string[] = plain.slice(0, 100).match(/[a-z\d]+/g) ?? [];
  return (words.includes('assignment') ? words : [...words, 'assignment']).join('-');
}

function packageJson(assignment: Assignment, settings: Settings, staffFiles: Files): object {
  const commands = homeCommands(assignment, settings).commands.map((each) => each.name());
  const packages = [...new Set([...INSTALLED, ...packagesImportedBy(staffFiles)])].sort();
  return {
    name: packageNameOf(assignment.title),
    version: '1.0.0',
    private: true,
    scripts: {
      ...Object.fromEntries(commands.map((name) => [name, `${HOME} ${name}`])),
      // PowerShell swallows the `--` that a flag needs, so this one has a script of its own.
      details: `${HOME} test --all`,
    },
    devDependencies: {
      '@types/node': `^${devDependencies['@types/node']}`,
      ...Object.fromEntries(packages.map((name) => [name, versionOf(name)])),
    },
  };
}

/** `staffFiles` are the tests and modules that go with it, whose packages students need too. */
export function projectFiles(assignment: Assignment, settings: Settings, staffFiles: Files): Files {
  const template = (name: string): string =>
    readFileSync(fromRoot('grading', 'handout', 'template', name), 'utf8');
  const types = './grader/grading/package';
  return {
    'package.json': asJson(packageJson(assignment, settings, staffFiles)),
    'tsconfig.json': asJson({
      compilerOptions: { ...compilerOptions, paths: { [PACKAGE]: [`${types}/index.d.ts`] } },
      files: [`${types}/globals.d.ts`],
      include: ['**/*.ts'],
      exclude: ['node_modules', 'grader', 'docs'],
    }),
    'jest.config.json': template('jest.config.json'),
    '.gitignore': 'node_modules/\nsubmission.zip\n.last-run.json\n/*.html\n',
    '.vscode/launch.json': template('launch.json'),
    '.vscode/settings.json': template('settings.json'),
    '.github/workflows/practice.yml': template('practice.yml'),
  };
}
