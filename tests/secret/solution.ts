import { readFileSync } from 'node:fs';
import { fromRoot, readTexts, type Settings } from '../../grading/authoring';
import { DEFAULT_VARIANT, type Variant, variantOf } from '../public/war/variant';
import { SOLUTION } from './restate/code';
import { restate } from './restate/restate';
import { solutionTestsFor } from './restate/solution-tests';
import { editionOf } from './war/edition';

export function warSolutionFor(variant: Variant): string {
  const file = 'solution/war.ts';
  return restate(file, readFileSync(fromRoot(file), 'utf8'), SOLUTION, variant);
}

/** The files that a student would hand in, which import the provided types from `./adt`. */
export function solutionFor({ rules }: Pick<Settings, 'rules'>): Record<string, string> {
  const variant = variantOf(rules);
  const solution = readTexts(fromRoot('solution'));
  delete solution['adt.ts'];
  if (variant === DEFAULT_VARIANT) return solution;
  return {
    ...solution,
    'war.ts': warSolutionFor(variant),
    'war.test.ts': solutionTestsFor(editionOf(variant)),
  };
}
