// This section of the text lists every test. It gives each reason once, under the first test that
// has it.
import { createColors } from 'picocolors';
import type { PartResult, Result, TestResult } from '../results/result';
import { indent } from '../support/indent';
import { printable } from '../support/printable';
import { groupFailures, pointsOf, printedBy } from './failures';
import {
  focusOf,
  headlineOf,
  inOrder,
  isFailure,
  markOf,
  notesOn,
  repairedMarkOf,
  testsOf,
} from './focus';
import { withoutMiddle } from './lines';

const LINES_OF_A_REASON = 10;
const LINES_PRINTED = 10;
const MARGIN = 7;

function reasonsIn(result: Result, part: PartResult): Map<TestResult, string> {
  const groups = groupFailures(testsOf(result, part).filter(isFailure));
  const leads = result.leads.filter((lead) => lead.part === part.id);
  const printing = groups.find(([{ output }]) => output);
  const reasons = groups.map((group, index): [TestResult, string] => {
    const [test, { length }] = [group[0], group];
    // With no lead, the first failure of the part to work on stands at the top.
    const isAtTheTop = index === 0 && leads.length === 0 && part === focusOf(result);
    const isTold = isAtTheTop || leads.some(({ message }) => message.includes(test.summary));
    // A student can open a visible test, so its message goes on to say where it is.
    const reason =
      test.visibility === 'visible' || leads.length === 0 ? test.message : test.summary;
    const lines = [
      isTold
        ? 'The reason is given above.'
        : withoutMiddle(reason.replaceAll('\n\n', '\n'), LINES_OF_A_REASON),
      ...(group === printing ? printedBy(test, LINES_PRINTED) : []),
      ...(length > 1
        ? [
            `${length === 2 ? '1 more test fails' : `${length - 1} more tests fail`} for the same reason.`,
          ]
        : []),
    ];
    return [test, lines.join('\n')];
  });
  return new Map(reasons);
}

export function everyTest(result: Result, colour = false): string[] {
  const { bold, green, red, dim } = createColors(colour);
  const paint: Record<string, typeof green> = { pass: green, FAIL: red, 'to do': dim, waits: dim };
  const blocks = inOrder(result).flatMap((part) => {
    const reasons = reasonsIn(result, part);
    const lines = testsOf(result, part).flatMap((test) => {
      const [mark, repaired] = [markOf(test), repairedMarkOf(test, part)];
      const name = test.name + (test.visibility === 'hidden' ? dim(' (hidden)') : '');
      const line = repaired
        ? `${red(repaired)}: ${name}`
        : `${paint[mark](mark.padEnd(MARGIN))}${pointsOf([test]).padEnd(11)} ${name}`;
      return reasons.has(test) ? [line, indent(printable(reasons.get(test)!), MARGIN)] : [line];
    });
    const leads = result.leads.slice(1).filter((lead) => lead.part === part.id);
    const advice = [
      ...leads.map((lead) => `Look at ${headlineOf(lead)}.\n${indent(lead.message)}`),
      notesOn(result, part).join('\n'),
    ];
    const body = [...advice.map(printable), lines.join('\n')].filter(Boolean).join('\n\n');
    return body ? [`${bold(`${part.title} (${part.file})`)}\n${indent(body)}`] : [];
  });
  return [bold('--- Every test ---'), ...blocks];
}
