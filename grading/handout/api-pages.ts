// The pages about the provided types, built here so that no student has to install TypeDoc.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { dependencies } from '../../package.json';
import type { Assignment } from '../run/assignment';
import { isProgram } from '../results/rubric';
import { writeAtomically } from '../support/files';
import { hashOf } from '../support/hash';
import { cacheFolder } from '../support/paths';
import { readTree, textsOf, type Tree, treeOf } from '../support/tree';

const BUILDER = path.join(__dirname, 'build-pages.mjs');

/** A line for each class, with the first sentence of its comment. */
function frontPage(
  title: string,
  starter: Record<string, string>,
  entries: Record<string, string>,
): string {
  const classesIn = (folder: string): string[] =>
    Object.entries(starter)
      .filter(
        ([file]) =>
          file === entries[folder] ||
          (entries[folder].includes('/') && file.startsWith(`${folder}/`)),
      )
      .flatMap(([, text]) => [
        ...text.matchAll(
          /\/\*\*[\s*]*((?:[^.*]|\*(?!\/))*\.)(?:[^*]|\*(?!\/))*\*\/\s*export class (\w+)/g,
        ),
      ])
      .map(
        ([, about, name]) =>
          `- {@link ${Object.keys(entries).length > 1 ? `${folder}!` : ''}${name} | ${name}}: ${about.replace(/\s+\*?\s*/g, ' ')}`,
      );
  const [provided, own] = [true, false].map((isProvided) =>
    Object.keys(entries)
      .filter((name) => entries[name].includes('/') === isProvided)
      .flatMap(classesIn),
  );
  return [
    `# ${title}`,
    ...(provided.length > 0 ? ['## Provided for you', provided.join('\n')] : []),
    '## For you to write',
    own.join('\n'),
  ].join('\n\n');
}

export async function apiPages(
  { title, parts, providedFolder }: Assignment,
  starter: Record<string, string>,
): Promise<Tree> {
  const files = [
    `${path.basename(providedFolder ?? '')}/index.ts`,
    ...parts.filter(isProgram).map(({ file }) => file),
  ];
  const entries = Object.fromEntries(
    files
      .filter((file) => file in starter)
      .map((file) => [file.replace(/(\/index)?\.ts$/, ''), file]),
  );
  const sources = Object.fromEntries(
    Object.entries(starter).filter(([file]) => file.endsWith('.ts')),
  );
  const input = {
    ...sources,
    'front.md': frontPage(title, sources, entries),
    'job.json': JSON.stringify({ title, entries }),
  };
  const key = hashOf(JSON.stringify([input, dependencies.typedoc, readFileSync(BUILDER, 'utf8')]));
  const cached = path.join(cacheFolder('war-pages'), `${key}.json`);
  if (existsSync(cached)) return treeOf(JSON.parse(readFileSync(cached, 'utf8')));

  const folder = mkdtempSync(path.join(tmpdir(), 'war-pages-'));
  try {
    for (const [file, text] of Object.entries(input))
      writeAtomically(path.join(folder, file), text);
    // A process of its own works beside the recording, and can load an ES module on any Node.
    await promisify(execFile)(process.execPath, [BUILDER], { cwd: folder });
    const pages = readTree(path.join(folder, 'docs'), 'docs/');
    writeAtomically(cached, JSON.stringify(textsOf(pages)));
    return pages;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
