import { addPoints, isProgram, pointsIn, type Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';

const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function pointsTable(rubric: Rubric, handMarked: Settings['handMarked'] = {}): string {
  const rows = [
    ...rubric.parts.map(({ id, title }) => ({
      title,
      points: [undefined, 'visible' as const, 'hidden' as const].map((visibility) =>
        pointsIn(rubric, id, visibility),
      ),
    })),
    ...Object.entries(handMarked).map(([name, points]) => ({
      title: `${name}, marked by staff`,
      points: [points, 0, points],
    })),
  ];
  const totals = [0, 1, 2].map((column) => addPoints(rows.map(({ points }) => points[column])));
  return [
    '| Part | Points | Visible with `npm test` | Decided on submission |',
    '| --- | --- | --- | --- |',
    ...[...rows, ...(rows.length > 1 ? [{ title: 'Total', points: totals }] : [])].map(
      ({ title, points }) => `| ${cell(title)} | ${points.join(' | ')} |`,
    ),
  ].join('\n');
}

/** Hidden tests are not named. */
function creditText({ tests }: Rubric): string | undefined {
  const credited = tests.filter(({ isCredited }) => isCredited);
  const hidden = credited.filter(({ visibility }) => visibility === 'hidden');
  const gifts = [
    ...credited.filter((test) => !hidden.includes(test)).map(({ name }) => `"${name}"`),
    ...(hidden.length > 0
      ? [`hidden tests worth ${addPoints(hidden.map(({ points }) => points))}`]
      : []),
  ];
  return gifts.length > 0
    ? `Everyone who submits gets the points of ${gifts.join(', and of ')}.`
    : undefined;
}

function repairText({ repairKeeps, parts }: Rubric): string | undefined {
  if (!repairKeeps || !parts.some(isProgram)) return undefined;
  return (
    'If one small repair, such as a missing bracket or return, would mend a part, you get ' +
    `${Math.round(repairKeeps * 10_000) / 100}% of what the repaired part earns whenever that is ` +
    'more than your own score. This is worked out when you submit, and can add to what you see at ' +
    'home. It counts only if the repaired program gets most things right.' +
    (parts.every(isProgram) ? '' : ' In a test file, only a syntax error is repaired.')
  );
}

/** The table of points and the course's policies, in Markdown. */
export function pointsText(rubric: Rubric, { handMarked }: Settings, note?: string): string {
  const paragraphs = [
    pointsTable(rubric, handMarked),
    note,
    creditText(rubric),
    repairText(rubric),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
