import type { PartResult, Result } from '../results/result';
import { groupFailures, headingOf, pointsOf, printedBy, whyNoScore } from './failures';
import { plain } from '../support/plain';

/** Anything that can hold a student's text goes in a fence that the text cannot close. */
function fenced(text: string): string {
  const safe = plain(text);
  const longest = Math.max(2, ...(safe.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${safe}\n${fence}`;
}

export function formatMarkdown(result: Result, label = 'Score'): string {
  if (result.status !== 'graded') return `## No score\n\n${fenced(whyNoScore(result))}\n`;
  const assumed = result.notes.filter((note) => !note.part).map(({ message }) => fenced(message));
  const blocks = [
    `## ${label}: ${result.score} / ${result.maxScore}`,
    ...assumed,
    ...result.parts.flatMap((part) => partBlocks(result, part)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function partBlocks(result: Result, part: PartResult): string[] {
  const tests = result.tests.filter((test) => test.part === part.id);
  const advice = [...result.diagnosis, ...result.notes]
    .filter((each) => each.part === part.id)
    .map((each) =>
      fenced('rules' in each ? `[${each.rules.join(', ')}] ${each.message}` : each.message),
    );
  if (tests.length === 0) return [`### ${part.title}`, ...advice];
  const title = `### ${part.title}: ${pointsOf(tests)}`;
  if (part.notStarted) return [`${title}, not started`, ...advice];
  const rows = tests.map((test) => {
    const cells = [
      test.status === 'passed' ? 'pass' : '**FAIL**',
      test.name,
      test.rules.join(', '),
      pointsOf([test]),
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return [
    title,
    ...advice,
    ['| Result | Test | Rules | Points |', '| --- | --- | --- | --- |', ...rows].join('\n'),
    ...groupFailures(tests).flatMap((group) => [
      `#### ${headingOf(group)}`,
      fenced([group[0].message, ...printedBy(group[0], 20)].join('\n')),
    ]),
  ];
}
