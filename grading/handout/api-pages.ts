// The pages about the provided types are built here, so that no student has to install TypeDoc.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { dependencies } from '../../package.json';
import type { Assignment } from '../assignment/assignment';
import { isTestFile } from '../run/test-files';
import { cachedAsync } from '../support/cache';
import { writeAtomically } from '../support/files';
import { type Files, pickFiles, readTree, textsOf, type Tree, treeOf } from '../support/tree';

const BUILDER = path.join(__dirname, 'build-pages.mjs');

const DOCUMENTED =
  /\/\*\*[\s*]*((?:[^.*]|\*(?!\/))*\.)(?:[^*]|\*(?!\/))*\*\/\s*export (?:class|(?:async )?function) (\w+)/g;

/** The index of a provided folder stands for all of that folder. */
function filesBehind(entry: string, sources: Files): string[] {
  if (!entry.endsWith('/index.ts')) return [entry];
  return Object.keys(sources).filter((file) => file.startsWith(entry.replace(/index\.ts$/, '')));
}

const moduleOf = (entry: string): string => entry.replace(/(\/index)?\.ts$/, '');

/** The front page lists each class and function, with the first sentence of its comment. */
function frontPage(title: string, sources: Files, provided: string[], own: string[]): string {
  const linesFor = (entry: string): string[] =>
    filesBehind(entry, sources)
      .flatMap((file) => [...sources[file].matchAll(DOCUMENTED)])
      .map(([, about, name]) => {
        const module = provided.length + own.length > 1 ? `${moduleOf(entry)}!` : '';
        return `- {@link ${module}${name} | ${name}}: ${about.replace(/\s+\*?\s*/g, ' ')}`;
      });
  const section = (heading: string, entries: string[]): string[] => {
    const lines = entries.flatMap(linesFor);
    return lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
  };
  return [
    `# ${title}`,
    ...section('Provided for you', provided),
    ...section('For you to write', own),
  ].join('\n\n');
}

async function build(input: Files): Promise<Files> {
  const folder = mkdtempSync(path.join(tmpdir(), 'war-pages-'));
  try {
    for (const [file, text] of Object.entries(input))
      writeAtomically(path.join(folder, file), text);
    // A process of its own works beside the recording, and can load an ES module on any Node.
    await promisify(execFile)(process.execPath, [BUILDER], { cwd: folder });
    return textsOf(readTree(path.join(folder, 'docs'), 'docs/'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `starter` holds the files that students get. */
export async function apiPages({ title, parts }: Assignment, starter: Files): Promise<Tree> {
  const sources = pickFiles(starter, (file) => file.endsWith('.ts') && !isTestFile(file));
  const own = parts.map(({ file }) => file).filter((file) => file in sources);
  const others = Object.keys(sources).filter((file) => !own.includes(file));
  const provided = others.filter((file) =>
    others.every((other) => other === file || !filesBehind(other, sources).includes(file)),
  );
  const entries = Object.fromEntries([...provided, ...own].map((file) => [moduleOf(file), file]));
  const input = {
    ...sources,
    'front.md': frontPage(title, sources, provided, own),
    'job.json': JSON.stringify({ title, entries }),
  };
  const inputs = [input, dependencies.typedoc, readFileSync(BUILDER, 'utf8')];
  return treeOf(await cachedAsync(inputs, () => build(input)));
}
