import { posix } from 'node:path';
import { importTargets, relativeImports } from './imports';
import { Unreadable } from './limits';
import type { Entry } from './list/entry';
import { isSkeleton } from './skeleton';
import { readSource, type Source } from './source';

/**
 * Chooses the one real file among those that could be `name`, passing over copies, blank files and
 * untouched skeletons. It throws if two real files differ.
 */
export function choose(name: string, entries: readonly Entry[]): Source {
  const depth = (entry: Entry): number => entry.path.split('/').length;
  const misnamed = (entry: Entry): number => Number(posix.basename(entry.path) !== name);
  const sources = entries
    .toSorted((a, b) => depth(a) - depth(b) || misnamed(a) - misnamed(b))
    .map(readSource);
  if (sources.length === 1) return sources[0];

  const imported = new Set(sources.flatMap((source) => importedBy(source, name)));
  const written = sources.filter((source) => source.text?.trim());
  const real = written.filter((source) => !isSkeleton(name, source.text!));
  const [best, ...others] = real.filter((source) => !imported.has(source.path));
  const rival = others.find((source) => source.text?.trim() !== best.text?.trim());
  if (rival !== undefined) {
    throw new Unreadable(
      `Both ${best.path} and ${rival.path} could be ${name}, and they differ. Keep only one.`,
    );
  }
  return best ?? real[0] ?? written[0] ?? sources[0];
}

/** A `list.ts` may hand its work to a `lib/list.ts`, which is then a helper. */
function importedBy({ path, text = '' }: Source, name: string): string[] {
  if (posix.basename(path) !== name) return [];
  return relativeImports(text)
    .flatMap((specifier) => importTargets(path, specifier))
    .filter((target) => target !== path);
}
