import type { Settings } from '../results/settings';
import type { Submission } from '../submission/submission';
import { fromRoot, realPathOf } from '../support/paths';

type FilesFor = (settings: Settings) => Record<string, string>;

/** `starter/` and `solution/` are written for the default rules. Under others, they stand for that term's. */
export function forTheseRules(
  assignment: { starterFor?: FilesFor; solutionFor?: FilesFor },
  settings: Settings,
  folder: string,
): Submission | undefined {
  const is = (name: string): boolean => realPathOf(fromRoot(name)) === realPathOf(folder);
  const filesFor = is('solution')
    ? assignment.solutionFor
    : is('starter')
      ? assignment.starterFor
      : undefined;
  if (!settings.rules || !filesFor) return undefined;
  const files = Object.entries(filesFor(settings)).filter(([name]) => name.endsWith('.ts'));
  return { files: Object.fromEntries(files), notes: [] };
}
