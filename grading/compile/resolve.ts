import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { importTargets, resolveImport } from '../submission/imports';

export type Files = Record<string, string>;

/** Reads the folder of provided code, keyed as a student imports it. */
export function readProvided(folder: string | undefined): Files {
  if (folder === undefined) return {};
  const entries = readdirSync(folder).map((name) => [
    `${path.basename(folder)}/${name}`,
    readFileSync(path.join(folder, name), 'utf8'),
  ]);
  return Object.fromEntries(entries);
}

/** The student's file or the provided one that an import leads to. Provided code wins over a copy. */
export function fileImported(
  from: string,
  specifier: string,
  files: Files,
  provided: Files,
): string | undefined {
  const targets = importTargets(from, specifier);
  const isCopyOf = (name: string): boolean =>
    targets.some((each) => each === name || each.endsWith(`/${name}`));
  return (
    Object.keys(provided).find(isCopyOf) ??
    resolveImport(from, specifier, (file) => Object.hasOwn(files, file))
  );
}
