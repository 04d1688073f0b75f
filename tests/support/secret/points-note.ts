import { addPoints, type Rubric } from '../../../grading/authoring';

/** Each test of Part 3 cites T2 and then the broken rule, so the points can be added up by rule. */
export function pointsNoteFor({ tests }: Rubric): string | undefined {
  const wrong = tests.filter(({ part }) => part === 'own-tests');
  const byRule = [...new Set(wrong.map(({ rules }) => rules[1]))].map((rule) => {
    const points = wrong.filter(({ rules }) => rules[1] === rule).map((test) => test.points);
    return `${rule} ${addPoints(points)}`;
  });
  if (byRule.length === 0) return undefined;
  return `The wrong implementations of Part 3 are worth, by rule: ${byRule.join(', ')}.`;
}
