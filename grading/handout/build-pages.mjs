// This file builds docs/ from the files that api-pages.ts has put in the current folder.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Application } from 'typedoc';
import ts from 'typescript';

const { title, entries } = JSON.parse(readFileSync('job.json', 'utf8'));
const app = await Application.bootstrapWithPlugins(
  {
    name: title,
    readme: path.resolve('front.md'),
    disableSources: true,
    excludePrivate: true,
    hideGenerator: true,
    highlightLanguages: ['typescript'],
    logLevel: 'Error',
  },
  [],
);
// TypeDoc's own search for files takes them as patterns, and fails on a path with brackets.
const program = ts.createProgram(
  Object.values(entries).map((file) => path.resolve(file)),
  { strict: true, lib: ['lib.es5.d.ts'], types: [] },
);
const project = app.converter.convert(
  Object.entries(entries).map(([displayName, file]) => ({
    displayName,
    sourceFile: program.getSourceFile(path.resolve(file)),
    program,
  })),
);
await app.generateDocs(project, path.resolve('docs'));
