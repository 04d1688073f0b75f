import type { StaffGrader } from '../grade/prepare';
import { ownTestsText } from '../own-tests/rules-text';
import { shareKept } from '../results/repair';
import { addPoints, isProgram, pointsIn, type Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import { MAX_SLOW_STOPS, secondTry, TIMES_THE_SOLUTION } from '../run/limits';
import { MAX_LENGTHENINGS, MEMORY } from '../sandbox/protocol';

/** A course is an assignment with its settings. */
export type Course = Pick<StaffGrader, 'assignment' | 'settings' | 'rubric' | 'recording'>;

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

function repairText({ assignment, rubric }: Course): string | undefined {
  const { repairKeeps, parts } = rubric;
  if (!repairKeeps || !parts.some(isProgram)) return undefined;
  const capped = assignment.parts
    .filter(({ id, cap }) => cap && parts.some((part) => part.id === id))
    .map(({ file }) => ` In \`${file}\` every repair counts, unless the program only guesses.`);
  const [one, two, three] = [1, 2, 3].map(
    (slips) => `${Math.round(shareKept(repairKeeps, slips) * 10_000) / 100}%`,
  );
  return (
    `If one small repair, such as a missing bracket or return, would mend a part, you get ${one} of ` +
    `what the repaired part earns whenever that is more than your own score. With two repairs you get ${two}, ` +
    `and with three ${three}. The same slip in several places is one repair. This is worked out when you ` +
    'submit, and can add to what you see at home. Repairs that only make your file run, such as a missing ' +
    '`let`, always count, and so do those of a trap in the language, such as `list == []`. ' +
    'Others count only if the repaired program gets most things right.' +
    capped.join('') +
    (parts.every(isProgram) ? '' : ' In a test file, only a syntax error is repaired.')
  );
}

function limitsText({ assignment, settings, rubric, recording }: Course): string | undefined {
  const seconds = recording.tests
    .filter((test) => rubric.tests.some(({ id }) => id === test.id))
    .flatMap(({ part, sessions = [] }) => {
      const { timeLimit } = assignment.parts.find(({ id }) => id === part) ?? {};
      // The solution's time differs between computers, so the text gives that limit as a rule.
      return sessions.map(
        ({ cost }) => secondTry({ ...cost, cpuMs: 0 }, settings.limitScale, timeLimit).cpuMs,
      );
    })
    .map((cpuMs) => Math.floor(cpuMs / 100) / 10);
  const [least, ...others] = [...new Set(seconds)].sort((one, other) => one - other);
  if (least === undefined) return undefined;
  const more = others.length > 0 ? ` (up to ${others.at(-1)} on large inputs)` : '';
  const growth = assignment.parts.flatMap(({ id, file, longestArray }) =>
    longestArray && rubric.parts.some((part) => part.id === id)
      ? ` In \`${file}\`, a call is also stopped once it has copied a growing array of over ` +
        `${longestArray.toLocaleString('en')} items ${MAX_LENGTHENINGS} times.`
      : [],
  );
  const hasCallbacks = recording.tests.some(({ sessions = [] }) =>
    sessions.some(({ answers }) => answers.some((answer) => answer.startsWith('{"op"'))),
  );
  const { callbacks } = secondTry({ steps: 0, cpuMs: 0, characters: 0 }, settings.limitScale);
  const calling = hasCallbacks
    ? ` A test also fails if your code uses its callbacks over ${callbacks!.toLocaleString('en')} times (more on large inputs).`
    : '';
  return (
    'Each test gives all of its points or none. Speed is not graded, but a test fails if your code ' +
    `needs over ${MEMORY.heapMb} MB, or if it runs for over ${least} seconds${more} and over ` +
    `${TIMES_THE_SOLUTION.secondTry * settings.limitScale} times as long as our solution. ` +
    'Code that has once used up that time is stopped sooner in other tests of its part, and after ' +
    `${MAX_SLOW_STOPS} such stops the rest of them fail.${growth.join('')}${calling}`
  );
}

/** This gives the table of points and the rules that move a mark, in Markdown. */
export function pointsText(course: Course): string {
  const { assignment, settings, rubric } = course;
  const paragraphs = [
    pointsTable(rubric, settings.handMarked),
    assignment.pointsNoteFor?.(rubric),
    ...rubric.parts
      .filter((part) => !isProgram(part))
      .map(() => ownTestsText(assignment.ownTests!, settings)),
    creditText(rubric),
    repairText(course),
    limitsText(course),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
