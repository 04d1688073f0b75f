import { posix } from 'node:path';
import { choose } from './choose';
import { importTargets, redirectImports, relativeImports, resolverFor } from './imports';
import { LIMITS } from './limits';
import { type Entry, tooMuch } from './list/entry';
import { plainName } from './names';
import type { Source } from './source';

/** `key` is the name that the source gets in the submission. */
export interface PlacedSource extends Source {
  key: string;
}

/**
 * Collects the parts' files, as if side by side in `home`, and every module that they import. Where
 * that moves or renames a file, the imports are redirected to match.
 */
export function gather(
  parts: PlacedSource[],
  home: string,
  entries: readonly Entry[],
): PlacedSource[] {
  const resolve = resolverFor(entries);
  const placed = parts.map((part) => ({ ...part }));

  function place(target: string, candidates: Entry[]): PlacedSource {
    const key = posix.relative(`/${home}`, `/${target}`);
    const known =
      placed.find((file) => candidates.some((entry) => entry.path === file.path)) ??
      placed.find((file) => file.key === key && plainName(file.path) === plainName(key));
    if (known !== undefined) return known;
    if (placed.length === LIMITS.sourceFiles) {
      throw tooMuch(`imports over ${LIMITS.sourceFiles} files`);
    }
    placed.push({ ...choose(posix.basename(target), candidates), key });
    return placed[placed.length - 1];
  }

  // The list grows as it is walked.
  for (const file of placed) {
    if (file.text === undefined) continue;
    const redirects = new Map<string, string>();
    for (const specifier of relativeImports(file.text)) {
      const resolved = resolve(file.path, specifier);
      if (resolved === undefined) continue;
      const { key } = place(resolved.target, resolved.entries);
      if (!importTargets(file.key, specifier).includes(key)) {
        redirects.set(specifier, specifierFor(file.key, key, home));
      }
    }
    file.text = redirectImports(file.text, redirects);
  }
  return placed;
}

function specifierFor(importer: string, key: string, home: string): string {
  const from = posix.join('/', home, posix.dirname(importer));
  const path = posix.relative(from, posix.join('/', home, key)).replace(/\.ts$/, '');
  return path.startsWith('../') ? path : `./${path}`;
}
