// The configuration that makes the handout a project of its own.
import { readFileSync } from 'node:fs';
import harness from '../../package.json';
import { fromRoot } from '../support/paths';
import { asJson } from '../support/json';

const VERSIONS: Record<string, string> = { ...harness.dependencies, ...harness.devDependencies };
/** Needed at home, though the grader's code does not import them. */
const TOOLS = ['ts-jest', '@types/node'];

function packageJson(packages: string[], ownCommands: string[]): object {
  const commands = ['test', 'watch', 'main', ...ownCommands, 'debug', 'docs', 'submit'];
  const runs = [
    ...commands.map((name) => [name, `node grader/grading/bin/home.js ${name}`]),
    // PowerShell swallows the `--` that a flag needs, so this one has a script of its own.
    ['details', 'node grader/grading/bin/home.js test --all'],
  ];
  return {
    name: 'war-assignment',
    version: '1.0.0',
    private: true,
    scripts: Object.fromEntries(runs),
    devDependencies: Object.fromEntries(
      [...new Set([...packages, ...TOOLS])].sort().map((name) => [name, VERSIONS[name]]),
    ),
  };
}

export function projectFiles(packages: string[], ownCommands: string[]): Record<string, string> {
  const template = (name: string): string =>
    readFileSync(fromRoot('grading', 'handout', 'template', name), 'utf8');
  const { compilerOptions } = JSON.parse(readFileSync(fromRoot('tsconfig.json'), 'utf8'));
  return {
    'package.json': asJson(packageJson(packages, ownCommands)),
    'tsconfig.json': asJson({ compilerOptions, exclude: ['node_modules', 'grader', 'docs'] }),
    'jest.config.json': template('jest.config.json'),
    '.gitignore': 'node_modules/\nsubmission.zip\n',
    '.vscode/launch.json': template('launch.json'),
    '.github/workflows/practice.yml': template('practice.yml'),
  };
}
