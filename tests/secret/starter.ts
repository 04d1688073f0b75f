import { fromRoot, readTexts, type Settings } from '../../grading/authoring';

export function starterFor({ dropParts }: Settings): Record<string, string> {
  const starter = readTexts(fromRoot('starter'));
  if (dropParts.includes('simple-war')) delete starter['simple-war.ts'];
  // Part 2 is worked on in both of these parts' files, so they stay or go together.
  if (dropParts.includes('war') && dropParts.includes('own-tests')) {
    delete starter['war.ts'];
    delete starter['war.test.ts'];
  }
  return starter;
}
