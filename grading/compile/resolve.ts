import { importTargets, resolveImport } from '../submission/imports';
import type { Files } from '../support/tree';

/**
 * Returns the student's file or the provided one that an import leads to. Provided code wins over a
 * copy.
 */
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
