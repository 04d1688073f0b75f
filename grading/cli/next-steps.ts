// Writes commands as the user would type them, for advice on what to do next.
import path from 'node:path';
import { fromRoot, realPathOf } from '../support/paths';

export const HANDOUT_STEP = 'war handout --out ../handout.zip';

export const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `"${word}"`);

/** Numbers the steps, which the user takes in `folder`. Those that start with `war ` are commands. */
export function nextSteps(steps: string[], folder = '.'): string {
  const isInstalled = fromRoot().split(path.sep).includes('node_modules');
  const isCheckout = realPathOf(folder) === fromRoot();
  // A checkout has no command called `war`, and from outside it the path is too long to repeat.
  const war = isInstalled ? 'npx war' : isCheckout ? 'node grading/bin/war.js' : 'war';
  const meaning = `Here "war" stands for: node ${quoted(fromRoot('grading', 'bin', 'war.js'))}`;
  return [
    'Next:',
    ...steps.map((step, index) => `  ${index + 1}. ${step.replace(/^war /, `${war} `)}`),
    ...(war === 'war' ? [meaning] : []),
  ].join('\n');
}
