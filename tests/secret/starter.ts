import { fromRoot, readTexts, type Settings } from '../../grading/authoring';
import { variantOf } from '../public/war/variant';
import { starterTestsFor } from './restate/code';
import { restate } from './restate/restate';
import { TEXT } from './restate/text';

const NO_POINTS = 'These examples earn no points by themselves: add';

export function starterFor({ dropParts, rules }: Settings): Record<string, string> {
  const variant = variantOf(rules);
  const starter = readTexts(fromRoot('starter'));
  starter['README.md'] = restate('starter/README.md', starter['README.md'], TEXT, variant);
  starter['war.test.ts'] = starterTestsFor(variant);
  if (dropParts.includes('own-tests')) {
    starter['war.test.ts'] = starter['war.test.ts'].replace(NO_POINTS, 'Add');
  }
  const isDropped = (name: string): boolean =>
    name.startsWith('war.')
      ? // Part 2 is worked on in both of these parts' files, so they stay or go together.
        dropParts.includes('war') && dropParts.includes('own-tests')
      : /^(simple-war\.|adt\/)/.test(name) && dropParts.includes('simple-war');
  return Object.fromEntries(Object.entries(starter).filter(([name]) => !isDropped(name)));
}
