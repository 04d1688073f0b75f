import type { Lead, Note, Result, TestResult } from '../results/result';
import type { Settings } from '../results/settings';
import { asJson } from '../support/json';
import { groupFailures, pointsOf, printedBy, whyNoScore } from './failures';
import { headlineOf, repairedMarkOf, scoreRuleOf, repairsIn } from './focus';
import { indent } from '../support/indent';
import { printable } from '../support/printable';

// Gradescope's default for the top-level output is HTML.
const ALL_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };

function advice(leads: Lead[], notes: Note[]): string[] {
  const told = leads.map(
    (lead, index) =>
      `${index === 0 ? 'Start here:' : 'Then look at'} ${headlineOf(lead)}.\n\n${indent(lead.message)}`,
  );
  return [...told, ...notes.map(({ message }) => message)];
}

/**
 * This writes Gradescope's results.json. Its `output` is always shown, so it draws on visible tests
 * alone.
 */
export function formatGradescope(
  result: Result,
  { showHidden }: Pick<Settings, 'showHidden'>,
): string {
  const common = {
    ...ALL_TEXT,
    visibility: 'visible',
    stdout_visibility: 'hidden',
    extra_data: { status: result.status },
  };
  if (result.status !== 'graded') {
    // The file is invalid without a score.
    return asJson({ score: 0, output: printable(whyNoScore(result)), ...common, tests: [] });
  }
  const isVisible = ({ visibility }: TestResult | Note): boolean => visibility === 'visible';
  const visible = result.tests.filter(isVisible);
  const hiddenPoints = pointsOf(result.tests.filter((test) => !isVisible(test))).split(' / ')[1];
  const output = [
    `Visible tests: ${pointsOf(visible)}. Another ${hiddenPoints} points come from hidden tests.`,
    ...advice(result.visibleLeads, result.notes.filter(isVisible)),
    // Both of a repair's scores hold hidden points, so they are told with the hidden tests.
    ...result.parts
      .filter(({ repair }) => repair)
      .map(
        (part) =>
          `${part.title}: after ${repairsIn(part)}, some tests that fail still earn part of their points.`,
      ),
  ];
  const tests: object[] = result.parts.flatMap((part, partIndex) => {
    const own = result.tests.filter((test) => test.part === part.id);
    // Visible tests come first, so a visible test never points at a hidden one.
    const groups = groupFailures(own);
    const numberOf = (test: TestResult): string => `${partIndex + 1}.${own.indexOf(test) + 1}`;
    return own.map((test) => {
      const first = groups.find((group) => group.includes(test))?.[0] ?? test;
      const message =
        first === test
          ? test.message
          : `This fails for the same reason as test ${numberOf(first)}.`;
      return {
        name: `${part.title}: ${test.name} [${test.rules.join(', ')}]`,
        number: numberOf(test),
        score: test.score,
        max_score: test.maxScore,
        status: test.status === 'passed' ? 'passed' : 'failed',
        visibility: isVisible(test) ? 'visible' : showHidden,
        tags: test.rules,
        output: printable(
          [repairedMarkOf(test, part), message, ...printedBy(test, 20)].filter(Boolean).join('\n'),
        ),
      };
    });
  });
  const isNews = (lead: Lead): boolean =>
    result.visibleLeads.every(({ message }) => message !== lead.message);
  const later = [
    ...advice(
      result.leads.filter(isNews),
      result.notes.filter((note) => !isVisible(note)),
    ),
    ...result.parts.flatMap((part) => scoreRuleOf(part) ?? []),
  ];
  if (later.length > 0) {
    const name = 'Diagnosis from all the tests (no points)';
    tests.push({
      name,
      status: 'failed',
      visibility: showHidden,
      output: printable(later.join('\n\n')),
    });
  }
  return asJson({ score: result.score, output: printable(output.join('\n\n')), ...common, tests });
}
