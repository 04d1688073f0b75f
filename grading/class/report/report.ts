import { createHash } from 'node:crypto';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { groupBy } from '../../support/group-by';
import { needsAPerson } from '../concern';
import { type Group, groupsOf } from '../similar/groups';
import type { SimilarPair } from '../similar/similar';
import type { ClassRun } from '../write/class-run';
import { concernItems, concernLists } from './concerns';
import {
  groupItem,
  groupList,
  hasPage,
  type Names,
  pairPage,
  placeOfPair,
  studentsOf,
} from './copies';
import { markingForm, markingOf, markingTools, savedNotice } from './marking-form';
import { Html, markup, pack } from './html';
import { distribution, figures, moved, passRates } from './overview';
import { addressOf } from './pieces';
import { commonMistakes, lecture } from './rules';
import { studentTable } from './students';

let assets: string[] | undefined;

function bundle(entry: string): string {
  const absWorkingDir = path.join(__dirname, 'page');
  const options = { absWorkingDir, entryPoints: [entry], bundle: true, tsconfigRaw: '{}' };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

/** The report is one file that needs no network. Its security policy lets no script run but its own. */
export function reportHtml(classRun: ClassRun): string {
  const { title, course = 'Class report', rows, similar } = classRun;
  const concerns = classRun.concerns.filter(needsAPerson);
  const groups = groupsOf(similar);
  const names = new Map(rows.map(({ student }) => [student.id, student.name]));
  const [style, script] = (assets ??= ['page.css', 'main.ts'].map(bundle));
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const tab = (view: string, label: string, count = 0): Html =>
    markup`<a href="#view=${view}">${label}${count > 0 && markup` <b class="count">${count}</b>`}</a>`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${course}: ${title}</title>
<style>${new Html(style)}</style>
</head>
<body>
<header id="top"><div>
<h1>${course} <span class="quiet">${title}</span></h1>
<input type="search" id="search" aria-label="Search the students" aria-keyshortcuts="/"
 placeholder="Search by name, id, section, rule or label" autocomplete="off">
<nav>${tab('overview', 'Overview')}${tab('students', 'Students')}
${tab('people', 'Needs a person', new Set(concerns.map((each) => each.student ?? each)).size)}
${tab('copies', 'Worth a look', groups.length)}${tab('tests', 'Tests')}${tab('lecture', 'Lecture')}</nav>
${markingTools(classRun)}
</div></header>
<noscript>This report needs JavaScript. The scores are in grades.csv too.</noscript>
<main hidden>
${savedNotice()}
${figures(classRun)}
<div class="pair" data-views="overview">${distribution(classRun)}${commonMistakes(classRun)}</div>
<div class="pair" data-views="overview people copies">${concernLists(classRun, names)}${groupList(groups, names)}</div>
${moved(classRun)}
${studentTable(classRun)}
${passRates(classRun)}
${lecture(classRun)}
<div class="tools" data-views="page"><a id="back">← Back</a>
<span id="position" class="quiet"></span><a id="previous" aria-keyshortcuts="k">Previous</a><a id="next" aria-keyshortcuts="n">Next</a><button id="print">Print</button></div>
<article id="page" data-views="page"></article>
${markingForm(classRun)}
</main>
${json('marking-data', markingOf(classRun))}
<script>${new Html(script)}</script>
${json('pages', pagesOf(classRun, groups, names))}
</body>
</html>
`.text;
}

function json(id: string, value: unknown): Html {
  const text = JSON.stringify(value).replaceAll('<', '\\u003c');
  return markup`<script type="application/json" id="${id}">${new Html(text)}</script>`;
}

/**
 * Returns, for each student's and each pair's page, its address, its markup and the notes for
 * staff.
 */
function pagesOf(
  { rows, concerns, similar }: ClassRun,
  groups: Group<SimilarPair>[],
  names: Names,
): string[][] {
  const concernsOf = groupBy(concerns, ({ student }) => student);
  const copiesOf = groupBy(
    groups.flatMap((group, index) =>
      group.members.flatMap((member) =>
        studentsOf(member).map((id) => ({ id, item: groupItem(group, index, member, names) })),
      ),
    ),
    ({ id }) => id,
  );
  return [
    ...rows.map(({ student: { id }, details }) => {
      const notes = [
        concernItems(concernsOf.get(id) ?? []),
        copiesOf.get(id)?.map(({ item }) => item),
      ];
      return [addressOf({ student: id }), details.page, markup`${notes}`.text];
    }),
    ...similar.filter(hasPage).map((pair) => [placeOfPair(pair), pack(pairPage(pair, names)), '']),
  ];
}
