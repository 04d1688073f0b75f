// This file rewrites the starter, the solution and the tests for a course's settings.
import type { Files, Settings } from '../../../../grading/authoring';
import { DEFAULT_VARIANT, variantOf } from '../../variant';
import { SOLUTION, STARTER_TESTS } from './code-phrases';
import { restate } from './restate';
import { searchResultFor } from './search';
import { solutionTestsFor } from './solution-tests';
import { HELPERS } from './test-phrases';
import { TEXT } from './text-phrases';

const NO_POINTS = 'These examples earn no points by themselves: add';

export function starterFor({ dropParts, rules }: Settings, starter: Files): Files {
  const variant = variantOf(rules);
  starter['README.md'] = restate('starter/README.md', starter['README.md'], TEXT, variant);
  starter['war.test.ts'] = restate(
    'starter/war.test.ts',
    starter['war.test.ts'],
    STARTER_TESTS,
    variant,
  );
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

export function solutionFor({ rules }: Settings, solution: Files): Files {
  const variant = variantOf(rules);
  // A student's files import the provided types themselves, which this file only passes on.
  delete solution['adt.ts'];
  if (variant === DEFAULT_VARIANT) return solution;
  return {
    ...solution,
    'war.ts': restate('solution/war.ts', solution['war.ts'], SOLUTION, variant),
    'war.test.ts': solutionTestsFor(variant),
  };
}

export function testsFor({ rules }: Settings, tests: Files): Files {
  const variant = variantOf(rules);
  if (variant === DEFAULT_VARIANT) return tests;
  for (const [file, text] of Object.entries(searchResultFor(variant).files))
    tests[`tests/${file}`] = text;
  for (const [file, phrases] of Object.entries(HELPERS))
    tests[file] = restate(file, tests[file], phrases, variant);
  return tests;
}
