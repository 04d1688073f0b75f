import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../support/paths';

/** Files that are run, or read as text, rather than imported. */
const ENTRIES = [
  'grading/bin/home.js',
  'grading/bin/install.js',
  'grading/cli/debug-suite.ts',
  'grading/sandbox/child/main.ts',
  'grading/sandbox/inside/jest/no-colour.ts',
  'tests/suite.test.ts',
  'tsconfig.json',
];

const REPLACED: Record<string, string> = {
  'tests/assignment.ts': "export { ASSIGNMENT } from './public/at-home';\n",
};

/** The part of the harness that runs at home, found by following imports, and its packages. */
export function graderCopy(): { files: Record<string, string>; packages: string[] } {
  const files: Record<string, string> = {};
  const packages = new Set<string>();
  const pending = [...ENTRIES];
  for (const file of pending) {
    if (file in files) continue;
    files[file] = REPLACED[file] ?? readFileSync(fromRoot(file), 'utf8');
    for (const { fileName } of ts.preProcessFile(files[file], true, true).importedFiles) {
      if (fileName.startsWith('.'))
        pending.push(resolve(posix.join(posix.dirname(file), fileName)));
      else if (!isBuiltin(fileName)) packages.add(fileName);
    }
  }
  return { files, packages: [...packages] };
}

function resolve(stem: string): string {
  return (
    [`${stem}.ts`, `${stem}.js`, `${stem}/index.ts`].find((file) => existsSync(fromRoot(file))) ??
    stem
  );
}
