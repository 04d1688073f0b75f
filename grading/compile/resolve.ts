import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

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

/** The file that a relative import leads to. Provided code wins over any copy of it. */
export function resolveImport(
  from: string,
  specifier: string,
  files: Record<string, unknown>,
  provided: Files,
): string | undefined {
  const target = path.posix.join(path.posix.dirname(from), specifier).replace(/\/$/, '');
  const stem = target.replace(/\.[jt]s$/, '');
  const candidates = [`${stem}.ts`, `${stem}.js`, target, `${stem}/index.ts`, `${stem}/index.js`];
  const isCopyOf = (name: string): boolean =>
    candidates.some((each) => each === name || each.endsWith(`/${name}`));
  return (
    Object.keys(provided).find(isCopyOf) ?? candidates.find((each) => Object.hasOwn(files, each))
  );
}
