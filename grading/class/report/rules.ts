// Totals the mistakes by rule, for the overview and for a lecture with no names, scores or code.
import { groupBy } from '../../support/group-by';
import { plural } from '../../support/words';
import { type ClassRun } from '../write/class-run';
import { type BrokenRule, rulesOf } from './result-summary';
import { type Html, markup } from './html';
import { bar, panel, chip, comparisonTable, addressOf } from './pieces';

const RULES_ON_THE_OVERVIEW = 6;
const MISTAKES_SHOWN = 3;
/** This many rows are enough to show that two runs start alike, and few enough for a projector. */
const BEST_ROWS = 3;

interface Broken {
  id: string;
  topic: string;
  studentCount: number;
  faults: BrokenRule[];
}

/** The most often broken rule comes first. A student counts once for each rule. */
function brokenRules({ rows, rubric: { topics = {} } }: ClassRun): Broken[] {
  const breaches = rows.flatMap(({ details }) =>
    rulesOf(details).map((id) => ({
      id,
      faults: details.faults.filter(({ rule }) => rule === id),
    })),
  );
  return Array.from(
    groupBy(breaches, ({ id }) => id),
    ([id, all]) => {
      const faults = all.flatMap((each) => each.faults);
      return { id, topic: topics[id] ?? '', studentCount: all.length, faults };
    },
  ).sort(
    (a, b) => b.studentCount - a.studentCount || a.id.localeCompare(b.id, 'en', { numeric: true }),
  );
}

function totals(rules: Broken[], placeFor: (id: string) => string): Html {
  const items = rules.map(
    ({ id, topic, studentCount }) => markup`<li><a href="${placeFor(id)}">${chip(id, 'rule')}
<span>${topic}</span>${bar(studentCount, rules[0].studentCount)}<b>${studentCount}</b></a></li>`,
  );
  const none = markup`<p class="passed">No mistake was traced to a rule.</p>`;
  return items.length > 0 ? markup`<ol class="totals">${items}</ol>` : none;
}

export function commonMistakes(classRun: ClassRun): Html {
  const rules = brokenRules(classRun).slice(0, RULES_ON_THE_OVERVIEW);
  const heading = markup`Most common mistakes <span class="quiet">students, by rule</span>`;
  return panel(
    'mistakes',
    'overview',
    heading,
    totals(rules, (q) => addressOf({ view: 'students', q })),
  );
}

export function lecture(classRun: ClassRun): Html {
  const rules = brokenRules(classRun);
  const graded = classRun.rows.filter(({ status }) => status === 'graded').length;
  const text = classRun.starter['README.md'] ?? '';
  return markup`<div id="lecture" data-views="lecture">
<section class="panel"><h2>Mistakes by rule</h2>
${totals(rules, (rule) => addressOf({ view: 'lecture', rule }))}</section>
${rules.map((rule) => slide(rule, wordingOf(rule.id, text), graded))}</div>`;
}

function slide({ id, topic, studentCount, faults }: Broken, wording: Html[], graded: number): Html {
  const named = groupBy(
    faults.flatMap(({ actsAsIf }) => actsAsIf ?? []),
    (each) => each,
  );
  const mistakes = [...named.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MISTAKES_SHOWN)
    .map((all) => markup`<li>${all[0]} <b class="count">${all.length}</b></li>`);
  const { example, comparison } = clearestOf(faults);
  const headings = comparison?.headings.map((each) => each.replace(/^your /, 'a wrong ')) ?? [];
  return markup`<section class="panel slide" data-rule="${id}">
<p class="kicker">${studentCount} of ${plural(graded, 'program')}</p>
<h2>${id}${topic && `: ${topic}`}</h2>
${wording.length > 0 && markup`<blockquote>${wording}</blockquote>`}
${mistakes.length > 0 && markup`<h3>The code acts as if…</h3><ul class="items">${mistakes}</ul>`}
${(example || comparison) && markup`<h3>An example</h3>`}
${example && markup`<pre>${example}</pre>`}${comparison && comparisonTable({ ...comparison, headings })}</section>`;
}

/**
 * The clearest example has a comparison, is about this rule alone, ends in a wrong answer and is
 * short, in that order.
 */
function clearestOf(faults: BrokenRule[]): BrokenRule {
  const cost = ({ isOneOfTwo, example = '', comparison }: BrokenRule): number =>
    (comparison ? 0 : 1e6) +
    (isOneOfTwo ? 1e5 : 0) +
    (/\bgot /i.test(example) ? 0 : 1e4) +
    example.length +
    20 * Math.abs((comparison?.rows.length ?? 0) - BEST_ROWS);
  return faults.reduce((best, fault) => (cost(fault) < cost(best) ? fault : best));
}

/**
 * Takes a rule's wording from the row `| id | wording |` of the assignment text, with its code and
 * bold type.
 */
function wordingOf(id: string, text: string): Html[] {
  const rows = text.split('\n').map((line) => line.split(/(?<!\\)\|/).map((cell) => cell.trim()));
  const wording = rows.find((cells) => cells[1] === id)?.[2]?.replaceAll('\\|', '|');
  return (wording?.split(/(`.*?`|\*\*.*?\*\*)/) ?? []).map((piece, i) => {
    if (i % 2 === 0) return markup`${piece}`;
    return piece[0] === '`'
      ? markup`<code>${piece.slice(1, -1)}</code>`
      : markup`<b>${piece.slice(2, -2)}</b>`;
  });
}
