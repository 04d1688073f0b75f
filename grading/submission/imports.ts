import { posix } from 'node:path';
import { groupBy } from '../support/group-by';
import type { Entry } from './list/entry';
import { plainName } from './names';

// This scans the text without parsing it. A false match in a comment only brings along a file that
// nothing uses.
const IMPORT = /\b((?:from|import|require)[\s(]*)(['"`])([^'"`\n]{1,300})\2/g;

/** Lists all that a file imports or requires, as it is written there. */
export function importsOf(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(IMPORT), (match) => match[3]))];
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

export function relativeImports(text: string): string[] {
  return importsOf(text).filter(isRelative);
}

export function redirectImports(text: string, redirects: ReadonlyMap<string, string>): string {
  return text.replace(IMPORT, (whole, lead: string, quote: string, specifier: string) =>
    redirects.has(specifier) ? lead + quote + redirects.get(specifier) + quote : whole,
  );
}

/** Lists the paths that an import can mean, the best first. */
export function importTargets(importer: string, specifier: string): string[] {
  const path = posix.join(posix.dirname(importer), specifier).replace(/\/$/, '');
  if (path.endsWith('.js')) return [path.replace(/\.js$/, '.ts'), path];
  if (/\.(ts|json)$/.test(path)) return [path];
  const index = posix.join(path, 'index');
  return [`${path}.ts`, `${path}.js`, `${path}.json`, `${path}.d.ts`, `${index}.ts`, `${index}.js`];
}

/** Returns the file that a relative import leads to. */
export function resolveImport(
  importer: string,
  specifier: string,
  exists: (path: string) => boolean,
): string | undefined {
  return importTargets(importer, specifier).find(exists);
}

export interface Resolved {
  /** The import asks for this path. */
  target: string;
  /** There are several entries if renamed copies could each be meant. */
  entries: Entry[];
}

export type Resolver = (importer: string, specifier: string) => Resolved | undefined;

/** Finds what an import means, even after an LMS has renamed the files or dropped their folders. */
export function resolverFor(entries: readonly Entry[]): Resolver {
  const loosely = (path: string): string =>
    `${posix.dirname(path).toLowerCase()}/${plainName(path)}`;
  const exact = new Map(entries.map((entry) => [entry.path, entry]));
  const loose = groupBy(entries, (entry) => loosely(entry.path));
  const named = (path: string): Entry[] => {
    const entry = exact.get(path);
    return entry ? [entry] : (loose.get(loosely(path)) ?? []);
  };
  return (importer, specifier) => {
    // Every folder's index has the same name, so a stray one could be any folder's.
    const flattened = (path: string): Entry[] =>
      /\/index\.\w+$/.test(path)
        ? []
        : named(posix.join(posix.dirname(importer), posix.basename(path)));
    for (const lookUp of [named, flattened]) {
      for (const target of importTargets(importer, specifier)) {
        const found = lookUp(target).filter((entry) => entry.path !== importer);
        if (found.length > 0) return { target, entries: found };
      }
    }
    return undefined;
  };
}

/** Returns `entries`, and all those among `files` that they import, directly or not. */
export function importedFrom(entries: string[], files: Record<string, string>): string[] {
  const found = new Set(entries);
  // The set grows as it is walked.
  for (const file of found) {
    for (const specifier of relativeImports(files[file] ?? '')) {
      const target = resolveImport(file, specifier, (path) => Object.hasOwn(files, path));
      if (target !== undefined) found.add(target);
    }
  }
  return [...found];
}
