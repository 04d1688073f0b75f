import { addPoints, pointsIn, type Rubric } from '../results/rubric';

const PART = /<!-- part: (.+?) -->\n([^]*?)<!-- \/part -->\n/g;
const POINTS = /<!-- points -->[^]*?<!-- \/points -->/;

function pointsTable(rubric: Rubric): string {
  const rows = rubric.parts.map(({ id, title }) => {
    const points = [
      pointsIn(rubric, id),
      pointsIn(rubric, id, 'visible'),
      pointsIn(rubric, id, 'hidden'),
    ];
    return `| ${title} | ${points.join(' | ')} |`;
  });
  const table = [
    '| Part | Points | Visible with `npm test` | Decided on submission |',
    '| --- | --- | --- | --- |',
    ...rows,
  ];
  // A test of Part 3 cites T2, and then the rule that its wrong implementation breaks.
  const wrong = rubric.tests.filter(({ rules }) => rules[0] === 'T2');
  const byRule = [...new Set(wrong.map(({ rules }) => rules[1]))].map((rule) => {
    const points = wrong.filter(({ rules }) => rules[1] === rule).map((test) => test.points);
    return `${rule} ${addPoints(points)}`;
  });
  const worth = `\n\nThe wrong implementations of Part 3 are worth, by rule: ${byRule.join(', ')}.`;
  return table.join('\n') + (wrong.length > 0 ? worth : '');
}

/** The text without the sections of dropped parts, and with the points that the rubric gives. */
export function assignmentText(source: string, rubric: Rubric): string {
  const isKept = (ids: string): boolean =>
    rubric.parts.some(({ id }) => ids.split(', ').includes(id));
  return source
    .replaceAll('\r\n', '\n')
    .replace(PART, (_, ids: string, text: string) => (isKept(ids) ? text : ''))
    .replace(POINTS, () => pointsTable(rubric))
    .replace(/\n{3,}/g, '\n\n');
}

/** The ids of the rules that the text states. */
export function rulesIn(text: string): string[] {
  return [...text.matchAll(/^\| ([A-Z]\d+) +\|/gm)].map(([, id]) => id);
}
