// The section of the text that leaves nothing out.
import { createColors } from 'picocolors';
import type { Result } from '../results/result';
import { indent } from '../support/indent';
import { printable } from '../support/printable';
import { groupFailures, headingOf, pointsOf, printedBy } from './failures';
import { headlineOf, isFailure, markOf, testsOf } from './focus';

export function everyTest(result: Result, colour = false): string[] {
  const { bold, green, red, dim } = createColors(colour);
  const paint = { pass: green, FAIL: red, 'to do': dim, waits: dim } as Record<
    string,
    typeof green
  >;
  const blocks = result.parts.flatMap((part) => {
    const tests = testsOf(result, part);
    const lines = tests.map((test) => {
      const mark = markOf(test);
      const hidden = test.visibility === 'hidden' ? dim(' (hidden)') : '';
      return `  ${paint[mark](mark.padEnd(5))}  ${pointsOf([test]).padEnd(11)} ${test.name}${hidden}`;
    });
    const leads = result.leads.slice(1).filter((lead) => lead.part === part.id);
    const details = [
      ...leads.map((lead) => `Look at ${headlineOf(lead)}.\n${indent(lead.message)}`),
      ...result.notes.filter((note) => note.part === part.id).map(({ message }) => message),
      ...groupFailures(tests.filter(isFailure)).map(
        (group) =>
          `${headingOf(group)}\n${indent([group[0].message, ...printedBy(group[0], 10)].join('\n'))}`,
      ),
    ];
    return [
      [bold(`${part.title} (${part.file})`), ...lines].join('\n'),
      ...details.map((text) => indent(printable(text))),
    ];
  });
  return [bold('--- Every test ---'), ...blocks];
}
