import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../support/errors';
import { writeAtomically } from '../support/files';
import { type Tree, zipOf } from '../support/tree';

export function expectUnused(out: string): void {
  if (!existsSync(out) || (statSync(out).isDirectory() && readdirSync(out).length === 0)) return;
  throw new UsageError(
    `${out} already exists, and may have work in it. Choose a new name, or remove it first.`,
  );
}

/** The files go in a zip if the name ends in .zip, and otherwise in a folder. */
export function writeFiles(out: string, tree: Tree): void {
  if (/\.zip$/i.test(out)) return writeAtomically(out, zipOf(tree));
  for (const [name, bytes] of Object.entries(tree)) writeAtomically(path.join(out, name), bytes);
}
