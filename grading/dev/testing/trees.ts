import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from '@jest/globals';
import { zipSync } from 'fflate';

/** File contents by path. */
export type Tree = Record<string, string | Uint8Array>;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'war-trees-'));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** Writes the files into a new folder, which is removed after the test file has run. */
export function folderOf(tree: Tree = {}): string {
  const folder = fs.mkdtempSync(path.join(scratch, 'tree-'));
  for (const [name, content] of Object.entries(tree)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function fileOf(name: string, content: string | Uint8Array): string {
  return path.join(folderOf({ [name]: content }), name);
}

export function zipOf(tree: Tree, level: 0 | 1 = 1): Buffer {
  const entries = Object.entries(tree).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export function withPrefix(prefix: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, text]) => [prefix + name, text]));
}
