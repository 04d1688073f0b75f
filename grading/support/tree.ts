// Handles sets of files in memory, such as the handout and the autograder before they are written.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Zippable, zipSync } from 'fflate';

/** The keys are paths, with `/` between folders. */
export type Tree = Record<string, Buffer>;

/** The keys are paths, with `/` between folders. */
export type Files = Record<string, string>;

const UNIX = 3;
const FILE = 0o100000;
/** The date is fixed, so that the same files always give the same zip. */
const MODIFIED = new Date(2020, 0, 1);

/** Reads every file under a folder, apart from installed packages and hidden files. */
export function readTree(folder: string, prefix = ''): Tree {
  const tree: Tree = {};
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) Object.assign(tree, readTree(file, `${prefix}${entry.name}/`));
    else tree[prefix + entry.name] = readFileSync(file);
  }
  return tree;
}

export function treeOf(texts: Record<string, string>): Tree {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
}

export function textsOf(tree: Tree): Record<string, string> {
  return Object.fromEntries(Object.entries(tree).map(([name, bytes]) => [name, bytes.toString()]));
}

export function readTexts(folder: string): Record<string, string> {
  return textsOf(readTree(folder));
}

export function zipOf(tree: Tree, executables: string[] = []): Uint8Array {
  const entries: Zippable = {};
  for (const [name, bytes] of Object.entries(tree)) {
    const mode = FILE | (executables.includes(name) ? 0o755 : 0o644);
    entries[name] = [bytes, { os: UNIX, attrs: (mode << 16) >>> 0, mtime: MODIFIED }];
  }
  return zipSync(entries);
}

export function pickFiles<Content>(
  files: Record<string, Content>,
  isKept: (name: string) => boolean,
): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).filter(([name]) => isKept(name)));
}

export function mapFiles(files: Files, change: (text: string, name: string) => string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, change(text, name)]),
  );
}

/** Returns the same files inside `folder`, whose name must end in `/`. */
export function filesUnder<Content>(
  folder: string,
  files: Record<string, Content>,
): Record<string, Content> {
  return Object.fromEntries(Object.entries(files).map(([name, each]) => [folder + name, each]));
}
