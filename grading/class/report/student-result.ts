// Writes the leads and the failed tests on a student's page.
import { groupFailures, headingOf, pointsOf, printedBy } from '../../formats/failures';
import { scoreRuleOf } from '../../formats/focus';
import type { Lead, Note, Result, TestResult } from '../../results/result';
import type { ResultSummary } from './result-summary';
import { type Html, markup } from './html';
import { chip, comparisonTable } from './pieces';

const PRINTED_LINES = 20;
const SYNTAX_ERROR = 'A syntax error';

/** Returns the result's leads. A part without one gets its syntax error or its diagnosis as a lead. */
export function leadsOf(result: Result, { syntaxErrors }: ResultSummary): Lead[] {
  const { diagnosis } = result;
  const leads = (result.leads ?? []).map((lead) =>
    syntaxErrors.some(({ part }) => part === lead.part) ? { ...lead, title: SYNTAX_ERROR } : lead,
  );
  const others = [
    ...syntaxErrors.map(({ part, message, file, line }): Lead => {
      return { part, rules: [], lines: [{ file, line }], title: SYNTAX_ERROR, message };
    }),
    ...diagnosis.map((each): Lead => ({ ...each, lines: [], title: each.rules.join(' and ') })),
  ];
  return [...leads, ...others.filter(({ part }) => !leads.some((lead) => lead.part === part))];
}

export function leadPanels(leads: Lead[]): Html[] {
  return leads.map(({ title, lines, message, example, comparison, tryIt }, i) => {
    const places = lines.map(
      ({ file, line, code, remark }) =>
        markup`<li><button class="jump" data-file="${file}" data-line="${line}">${file}, line ${line}</button>
${code && markup`<code>${code.trim()}</code>`}${remark && markup`<span>${remark}</span>`}</li>`,
    );
    // The message has the example, the comparison and the lines as text, among its paragraphs.
    const isShown = (block: string): boolean =>
      block === example ||
      (!!comparison &&
        comparison.headings.every((heading) => block.split('\n')[0].includes(heading))) ||
      lines.some(({ line, code }) => block.includes(`${line} | ${code}`));
    const blocks = message.split('\n\n').filter((block) => !isShown(block));
    const isProse = (block: string): boolean => !/^ /m.test(block);
    return markup`<section class="panel lead"><p class="kicker">${i === 0 ? 'Look here first' : 'Also'}</p>
<h3>${title}</h3>${blocks.filter(isProse).map((block) => markup`<p class="said">${block}</p>`)}
${places.length > 0 && markup`<ul class="places">${places}</ul>`}
${example && markup`<pre>${example}</pre>`}${comparison && comparisonTable(comparison)}
${blocks.filter((block) => !isProse(block)).map((block) => markup`<pre class="trace">${block}</pre>`)}
${tryIt && markup`<details><summary>A test that shows it</summary><pre class="trace">${tryIt}</pre></details>`}</section>`;
  });
}

export function facts(lines: string[]): Html | false {
  const items = lines.map((line) => markup`<li>${line}</li>`);
  return items.length > 0 && markup`<ul class="facts">${items}</ul>`;
}

export function partPanels(result: Result): Html[] {
  const hasLeads = result.leads?.length > 0 || result.diagnosis.length > 0;
  return result.parts.map((part) => {
    const groups = groupFailures(result.tests.filter((test) => test.part === part.id));
    const notes = result.notes
      .filter((note) => partOf(note, result) === part.id)
      .map((note) => note.message);
    return markup`<section class="panel part"><h3>${part.title}
${part.notStarted && chip('not started', 'plain')}<span class="points">${part.score} / ${part.maxScore}</span></h3>
${facts([scoreRuleOf(part) ?? [], notes].flat())}
${groups.length === 0 && markup`<p class="passed">Every test passed.</p>`}
${groups.map((group, i) => failure(group, i === 0 && !hasLeads))}</section>`;
  });
}

/** One check looks at the types of all the parts, so a type error goes by its file where it can. */
function partOf({ kind, part, location }: Note, { parts }: Result): string | undefined {
  const owner =
    kind === 'type-error' ? parts.find(({ file }) => file === location?.file) : undefined;
  return owner?.id ?? part;
}

function failure(group: TestResult[], isOpen: boolean): Html {
  const [test] = group;
  return markup`<details class="failure" ${isOpen && 'open'}>
<summary><span>${headingOf(group)}</span> <span class="points">${pointsOf(group)}</span></summary>
<pre>${[test.message, ...printedBy(test, PRINTED_LINES)].join('\n')}</pre></details>`;
}
