import { addPoints, pointsIn, type Rubric } from '../results/rubric';
import { rulesIn } from '../handout/assignment-text';
import type { Verdict } from '../authoring/known-work';

const VISIBLE_SHARE = 0.6;

/** The checks that need no grading. `text` is the assignment as students get it. */
export function checkRubric(rubric: Rubric, text: string): Verdict[] {
  const { tests } = rubric;
  const ids = [...tests, ...rubric.feedback].map(({ id }) => id);
  const stated = rulesIn(text);
  // The students' own tests can only be scored on submission, so that part has no visible tests.
  const games = rubric.parts.filter(({ file }) => !file.endsWith('.test.ts'));
  const gameTests = tests.filter(({ part }) => games.some(({ id }) => id === part));
  const series = new Set(gameTests.flatMap(({ rules }) => rules.map((rule) => rule[0])));
  const graded = stated.filter((rule) => series.has(rule[0]));
  const hasVisibleTest = (rule: string): boolean =>
    tests.some(({ rules, visibility }) => visibility === 'visible' && rules.includes(rule));

  return [
    {
      claim: 'Ids are unique',
      measured: `${ids.length} ids`,
      faults: ids.flatMap((id, index) => {
        if (ids.indexOf(id) < index) return [`Two tests have the id ${id}. Rename one.`];
        return /^[\w-]+$/.test(id)
          ? []
          : [`The id "${id}" may hold only letters, digits and hyphens.`];
      }),
    },
    {
      claim: 'Points add up',
      measured: `${addPoints(tests.map(({ points }) => points))} points`,
      faults: [
        ...tests
          .filter(({ points }) => !(points > 0) || addPoints([points]) !== points)
          .map(
            ({ id, points }) => `${id} has ${points} points. Use a positive number of hundredths.`,
          ),
        ...rubric.parts
          .filter(({ id, points }) => pointsIn(rubric, id) !== points)
          .map(
            ({ id, points }) =>
              `The tests of ${id} add up to ${pointsIn(rubric, id)}, not ${points}. Move points between tests, or change the total in tests/public/parts.ts.`,
          ),
        ...games
          .filter(
            ({ id }) => pointsIn(rubric, id, 'visible') < VISIBLE_SHARE * pointsIn(rubric, id),
          )
          .map(({ id }) => `Under ${VISIBLE_SHARE * 100}% of the points of ${id} are visible.`),
      ],
    },
    {
      claim: 'Every test cites rules of the assignment',
      measured: `${tests.length} tests`,
      faults: tests.flatMap(({ id, rules }) =>
        rules.length === 0
          ? [`${id} cites no rule.`]
          : rules
              .filter((rule) => !stated.includes(rule))
              .map((rule) => `${id} cites ${rule}, which starter/README.md does not state.`),
      ),
    },
    {
      claim: 'Every graded rule has a visible test',
      measured: `${graded.length} rules`,
      faults: graded
        .filter((rule) => !hasVisibleTest(rule))
        .map((rule) => `${rule} has no visible test.`),
    },
  ];
}
