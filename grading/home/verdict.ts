// A student reads this text after a run at home.
import { formatText } from '../formats/text';
import type { Result } from '../results/result';
import { addPoints, isProgram } from '../results/rubric';
import { hasColour } from '../support/command-line';
import { noteProgress } from './progress';
import { PROJECT } from './project';
import { stored } from './stored';

/** The text fits on one screen, with room for what npm prints above it. */
const MAX_LINES = 41;

export function decidedLater({ parts, maxScore }: Result): string {
  const { hiddenPoints } = stored();
  const later = addPoints(parts.map(({ id }) => hiddenPoints[id]));
  if (later === 0) return 'There are no hidden tests.';
  return `${later}${maxScore > 0 ? ' more' : ''} points are decided only when you submit.`;
}

function whenDone({ parts }: Result, isOnePart: boolean): string {
  const tests = parts.find((part) => !isProgram(part));
  if (tests)
    return `add tests to ${tests.file} for each way to misread a rule, then run "npm run submit".`;
  return isOnePart ? 'run "npm test" to see the other parts.' : 'run "npm run submit".';
}

interface VerdictOptions {
  isOnePart: boolean;
  all?: boolean;
  /** This many lines of the screen are kept free, such as for the prompt. */
  linesBelow?: number;
}

export function verdictOn(
  result: Result,
  { isOnePart, all, linesBelow = 1 }: VerdictOptions,
): string {
  const soFar =
    result.maxScore > 0
      ? `Score so far: ${result.score} / ${result.maxScore} visible points. `
      : '';
  return formatText(result, {
    colour: hasColour(),
    score: soFar + decidedLater(result),
    whenDone: whenDone(result, isOnePart),
    howToSeeAll: '"npm run details"',
    news: noteProgress(result, PROJECT),
    maxLines: Math.min(MAX_LINES, (process.stdout.rows || Infinity) - linesBelow),
    columns: process.stdout.columns || undefined,
    all,
  });
}
