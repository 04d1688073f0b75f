// The student sees all of PrairieLearn's results.json at once.
import { whyNoScore } from '../formats/failures';
import { formatText } from '../formats/text';
import type { Result, TestResult } from '../results/result';
import { addPoints } from '../results/rubric';
import type { Settings } from '../results/settings';
import { asJson } from '../support/json';
import { printable } from '../support/printable';
import { visibleOnly } from './visible';

/** The whole file may have 1 MiB. These sizes are in characters, of at most three bytes each. */
const MAX_OUTPUT_LENGTH = 100_000;
const MAX_LENGTH_OF_ALL_MESSAGES = 200_000;

/** Hidden tests count, but give only their points for each part, unless the settings show them. */
export function formatPrairieLearn(
  result: Result,
  { showHidden }: Pick<Settings, 'showHidden'>,
): string {
  if (result.score === null) {
    // This uses up no attempt. A file's name is the student's text, and must not become markup.
    const why = printable(whyNoScore(result)).replace(/[<>]/g, '?').slice(0, MAX_OUTPUT_LENGTH);
    return asJson({ gradable: false, score: 0, format_errors: [why], message: why, tests: [] });
  }
  const isShown = (test: TestResult): boolean =>
    showHidden === 'visible' || test.visibility === 'visible';
  const maxMessageLength = Math.floor(MAX_LENGTH_OF_ALL_MESSAGES / result.tests.length);
  const tests = result.parts.flatMap(({ id, title }) => {
    const own = result.tests.filter(({ part }) => part === id);
    const hidden = own.filter((test) => !isShown(test));
    const rows = own.filter(isShown).map((test) => ({
      name: `${title}: ${test.name}`,
      description: test.rules.join(', '),
      points: test.score,
      max_points: test.maxScore,
      output: printable(test.message.slice(0, maxMessageLength)),
    }));
    const rest = {
      name: `${title}: hidden tests`,
      points: addPoints(hidden.map(({ score }) => score)),
      max_points: addPoints(hidden.map(({ maxScore }) => maxScore)),
    };
    return hidden.length > 0 ? [...rows, rest] : rows;
  });
  const message = `Score: ${result.score} / ${result.maxScore}`;
  const prose =
    showHidden === 'visible'
      ? formatText(result)
      : formatText(visibleOnly(result), { score: `${message}, with the hidden tests.` });
  return asJson({
    gradable: true,
    score: result.maxScore > 0 ? result.score / result.maxScore : 0,
    message,
    output: printable(prose.slice(0, MAX_OUTPUT_LENGTH)),
    tests,
  });
}
