import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { Application } from 'typedoc';
import ts from 'typescript';
import { isProgram } from '../results/rubric';
import type { Assignment } from '../run/assignment';
import { COMPILER_OPTIONS } from '../compile/transpile';
import { PROJECT } from './project';

const OUT = 'docs';

export async function buildDocs({ title, parts, providedFolder }: Assignment): Promise<void> {
  const app = await Application.bootstrapWithPlugins(
    { name: title, readme: 'none', disableSources: true, logLevel: 'Error' },
    [],
  );
  // TypeDoc's own search for files takes them as patterns, and fails on a path with brackets.
  const files = [
    `${path.basename(providedFolder ?? '')}/index.ts`,
    ...parts.filter(isProgram).map(({ file }) => file),
  ].filter((file) => existsSync(path.join(PROJECT, file)));
  const program = ts.createProgram(
    files.map((file) => path.join(PROJECT, file)),
    { ...COMPILER_OPTIONS, types: [] },
  );
  const entries = files.map((file) => ({
    displayName: file.replace(/(\/index)?\.ts$/, ''),
    sourceFile: program.getSourceFile(path.join(PROJECT, file))!,
    program,
  }));
  await app.generateDocs(app.converter.convert(entries), path.join(PROJECT, OUT));
  makeReadable(path.join(PROJECT, OUT));
  console.log(`Open ${path.join(OUT, 'index.html')} in a browser.`);
}

/** Lets a web server read the pages, whatever the umask was. */
function makeReadable(file: string): void {
  const isFolder = statSync(file).isDirectory();
  chmodSync(file, isFolder ? 0o755 : 0o644);
  if (isFolder) for (const name of readdirSync(file)) makeReadable(path.join(file, name));
}
