import type { PartResult, Result } from '../results/result';
import { groupFailures, headingOf, pointsOf, printedBy, whyNoScore } from './failures';
import {
  countsOf,
  headlineOf,
  inOrder,
  isFailure,
  markOf,
  nextStep,
  repairedMarkOf,
  scoreRuleOf,
  testsOf,
} from './focus';
import { printable } from '../support/printable';

/** Anything that can hold a student's text goes in a fence that the text cannot close. */
function fenced(text: string): string {
  const safe = printable(text);
  const longest = Math.max(2, ...(safe.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${safe}\n${fence}`;
}

export function formatMarkdown(result: Result, label = 'Score'): string {
  if (result.status !== 'graded') return `## No score\n\n${fenced(whyNoScore(result))}\n`;
  const assumed = result.notes.filter((note) => !note.part).map(({ message }) => fenced(message));
  const next = nextStep(result);
  const blocks = [
    `## ${label}: ${result.score} / ${result.maxScore}`,
    ...assumed,
    ...inOrder(result).flatMap((part) => partBlocks(result, part)),
    ...(next ? [fenced(`Next: ${next}`)] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function partBlocks(result: Result, part: PartResult): string[] {
  const tests = testsOf(result, part);
  const leads = result.leads
    .filter((lead) => lead.part === part.id)
    .map(
      (lead) =>
        `${lead === result.leads[0] ? 'Start here:' : 'Look at'} ${headlineOf(lead)}.\n\n${lead.message}`,
    );
  const notes = result.notes.filter((note) => note.part === part.id).map(({ message }) => message);
  const advice = [...leads, scoreRuleOf(part) ?? [], ...notes].flat().map(fenced);
  if (tests.length === 0) return [`### ${part.title}`, ...advice];
  const title = `### ${part.title}: ${pointsOf(tests)}`;
  if (part.notStarted) return [`${title}, not started`, ...advice];
  const rows = tests.map((test) => {
    const cells = [
      repairedMarkOf(test, part) ?? (isFailure(test) ? '**FAIL**' : markOf(test)),
      test.name,
      test.rules.join(', '),
      pointsOf([test]),
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  const failures = groupFailures(tests.filter(isFailure)).map((group) => [
    `#### ${headingOf(group)}`,
    fenced([group[0].message, ...printedBy(group[0], 20)].join('\n')),
  ]);
  const shown = leads.length > 0 ? 0 : 1;
  return [
    title,
    ...advice,
    ...failures.slice(0, shown).flat(),
    `<details><summary>${countsOf(tests, part)}</summary>`,
    ['| Result | Test | Rules | Points |', '| --- | --- | --- | --- |', ...rows].join('\n'),
    ...failures.slice(shown).flat(),
    '</details>',
  ];
}
