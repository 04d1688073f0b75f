// Part 3: a graded test for each wrong implementation, which the student's tests have to catch.
import {
  describeRule,
  type Implementation,
  ownTestsSuite,
  type Settings,
  type Suite,
} from '../../grading/authoring';
import { onDecksOnly, OWN_TESTS, rightGameBy } from '../public/own-tests';
import { TOPICS } from '../public/rules';
import { variantOf } from '../public/war/variant';
import type { Implementations, Start } from './war/implementations';
import { traceWar } from './war/trace';

const inWords = (rule: string): string => describeRule(rule, TOPICS);

function isSame(one: number[], other: number[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return one.length === other.length;
}

function implementation(start: Start): Implementation {
  return onDecksOnly(() => {
    const findWinner = start();
    return (given) => {
      const deck = given.slice();
      const value = findWinner(deck);
      return isSame(deck, given) ? { value } : { value, argumentAfter: deck };
    };
  });
}

export function ownTestChecks(
  settings: Settings,
  { correct, wrong, starterTests }: Implementations,
): Suite {
  const variant = variantOf(settings.rules);
  return ownTestsSuite({
    ...OWN_TESTS,
    part: 'own-tests',
    rules: { counts: 'T1', earns: 'T2' },
    correct: correct.map(implementation),
    wrong: wrong.map(({ start, number, ...each }) => ({
      ...each,
      name: `your tests catch wrong implementation ${number} of ${inWords(each.rule)}`,
      implementation: implementation(start),
    })),
    rightAnswer: rightGameBy((deck) => traceWar(deck, variant)),
    starter: starterTests,
    describeRule: settings.showMissedMistakes ? inWords : undefined,
  });
}
