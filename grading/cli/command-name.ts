// Writes a command as the user would type it, for advice on what to do next.
import path from 'node:path';
import { fromRoot, realPathOf } from '../support/paths';

export const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `"${word}"`);

/** In a checkout no command is called `war`, so there it is a path from the user's `folder`. */
export function commandName(folder = '.'): string {
  if (fromRoot().split(path.sep).includes('node_modules')) return 'npx war';
  const script = path.relative(realPathOf(folder), fromRoot('grading', 'bin', 'war.js'));
  return `node ${quoted(script.replaceAll(path.sep, '/'))}`;
}
