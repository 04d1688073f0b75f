// This file checks the tests' rules and points against the assignment text as students get it.
import type { Verdict } from '../assignment/known-work';
import { rulesIn } from '../assignment/options';
import { addPoints, isProgram, pointsIn, type Rubric } from '../results/rubric';

/** Rule ids are optional, so an assignment whose tests cite none gets no verdict. */
export function checkRules({ tests, parts }: Rubric, text: string): Verdict[] {
  const citing = tests.filter(({ rules }) => rules.length > 0);
  if (citing.length === 0) return [];
  const tabled = rulesIn(text);
  // A text with no table of rules can state them in its prose.
  const stated = tabled.length > 0 ? tabled : text.split(/[^\w.-]+|\.(?!\w)/);
  const isOfAProgram = ({ part }: { part: string }): boolean =>
    parts.some((each) => each.id === part && isProgram(each));
  const series = new Set(
    citing.filter(isOfAProgram).flatMap(({ rules }) => rules.map(([letter]) => letter)),
  );
  const graded = tabled.filter(([letter]) => series.has(letter));
  const visible = tests.filter(({ visibility }) => visibility === 'visible');
  const untested = graded
    .filter((rule) => !visible.some(({ rules }) => rules.includes(rule)))
    .map((rule) => `${rule} has no visible test that cites it.`);
  // A test that cites nothing may be the one that checks the rule.
  const isCertain = visible.every((test) => citing.includes(test));
  return [
    {
      claim: 'Tests cite rules that the text states',
      measured: `${citing.length} tests`,
      faults: citing.flatMap(({ id, rules }) =>
        rules
          .filter((rule) => !stated.includes(rule))
          .map((rule) => `${id} cites ${rule}, which the assignment text does not state.`),
      ),
    },
    {
      claim: 'Every graded rule has a visible test',
      measured: `${graded.length} rules`,
      faults: isCertain ? untested : [],
      warnings: isCertain ? [] : untested,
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
    warnings: rubric.parts
      .filter((part) => isProgram(part) && pointsIn(rubric, part.id, 'visible') === 0)
      .map(({ id }) =>
        pointsIn(rubric, id) === 0
          ? `No test counts for ${id}. Write one, or move one there with the option { part: '${id}' }.`
          : `No points of ${id} are visible, so students get no feedback on it at home.`,
      ),
  };
}
