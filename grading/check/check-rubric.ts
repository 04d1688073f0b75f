import { addPoints, isProgram, pointsIn, type Rubric } from '../results/rubric';
import { rulesIn } from '../handout/assignment-text';
import type { Verdict } from '../authoring/known-work';

const VISIBLE_SHARE = 0.6;

/** Checks the tests as their author weighted them. `text` is the assignment as students get it. */
export function checkRubric(rubric: Rubric, text: string): Verdict[] {
  const { tests } = rubric;
  const ids = [...tests, ...rubric.feedback].map(({ id }) => id);
  const stated = rulesIn(text);
  // The students' own tests can only be scored on submission, so that part has no visible tests.
  const programs = rubric.parts.filter(isProgram);
  const programTests = tests.filter(({ part }) => programs.some(({ id }) => id === part));
  const series = new Set(programTests.flatMap(({ rules }) => rules.map((rule) => rule[0])));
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
              `The tests of ${id} add up to ${pointsIn(rubric, id)}, not ${points}. Move points between tests, or change the total where the part is declared.`,
          ),
        ...programs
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
              .map((rule) => `${id} cites ${rule}, which the assignment text does not state.`),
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

/** Any row of the text that begins with a part's title must give that part's points. */
export function checkPointsInText(rubric: Rubric, text: string): Verdict {
  const rows = text.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  return {
    claim: "The text's points are the course's",
    measured: `${addPoints(rubric.tests.map(({ points }) => points))} points`,
    faults: rubric.parts.flatMap(({ id, title }) => {
      const stated = rows.filter((cells) => cells[1] === title && /^[\d.]+$/.test(cells[2]));
      const wrong = stated.find((cells) => Number(cells[2]) !== pointsIn(rubric, id));
      if (stated.length === 0) return `The text does not give the points of ${title}.`;
      return wrong
        ? `The text gives ${title} ${wrong[2]} points, not ${pointsIn(rubric, id)}. Remove that row: the table is filled in for you.`
        : [];
    }),
  };
}
