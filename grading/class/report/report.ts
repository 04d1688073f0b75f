import { createHash } from 'node:crypto';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { groupBy } from '../../support/group-by';
import type { ClassRun } from '../write/class-run';
import { concernItems, needsAPerson } from './concerns';
import { pairItem, pairList, pairPage, placeOfPair, shownOf } from './copies';
import { Html, markup, pack } from './html';
import { distribution, figures, moved, passRates } from './overview';
import { addressOf } from './pieces';
import { commonMistakes, lecture } from './rules';
import { studentTable } from './students';

const PAIRS_ON_A_PAGE = 10;

let assets: string[] | undefined;

function bundle(entry: string): string {
  const absWorkingDir = path.join(__dirname, 'page');
  const options = { absWorkingDir, entryPoints: [entry], bundle: true, tsconfigRaw: '{}' };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

/** One file that needs no network. Its policy lets no script run but its own. */
export function reportHtml(classRun: ClassRun): string {
  const { title, concerns, similar } = classRun;
  const [style, script] = (assets ??= ['page.css', 'places.js'].map(bundle));
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const json = JSON.stringify(pagesOf(classRun)).replaceAll('<', '\\u003c');
  const tab = (view: string, label: string, count = 0): Html =>
    markup`<a href="#view=${view}">${label}${count > 0 && markup` <b class="count">${count}</b>`}</a>`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class report: ${title}</title>
<style>${new Html(style)}</style>
</head>
<body>
<header id="top"><div>
<h1>Class report <span class="quiet">${title}</span></h1>
<input type="search" id="search" aria-label="Search the students" aria-keyshortcuts="/"
 placeholder="Search by name, id, email or rule" autocomplete="off">
<nav>${tab('overview', 'Overview')}${tab('students', 'Students')}
${tab('people', 'Needs a person', new Set(concerns.map((each) => each.student ?? each)).size)}
${tab('copies', 'Worth a look', similar.length)}${tab('tests', 'Tests')}${tab('lecture', 'Lecture')}</nav>
</div></header>
<noscript>This report needs JavaScript. The scores are in grades.csv too.</noscript>
<main hidden>
${figures(classRun)}
<div class="pair" data-views="overview">${distribution(classRun)}${commonMistakes(classRun)}</div>
<div class="pair" data-views="overview people copies">${needsAPerson(classRun)}${pairList(similar)}</div>
${moved(classRun)}
${studentTable(classRun)}
${passRates(classRun)}
${lecture(classRun)}
<div class="tools" data-views="page"><a id="back">← Back</a>
<a id="previous">Previous</a><a id="next">Next</a><button id="print">Print</button></div>
<article id="page" data-views="page"></article>
</main>
<script>${new Html(script)}</script>
<script type="application/json" id="pages">${new Html(json)}</script>
</body>
</html>
`.text;
}

/** Each student's and each pair's page: its place, its markup, and the notes for staff at its head. */
function pagesOf({ rows, concerns, similar }: ClassRun): string[][] {
  const concernsOf = groupBy(concerns, ({ student }) => student);
  const pairsOf = groupBy(
    similar.flatMap((pair) =>
      pair.works.flatMap(({ students }) => students.map((id) => ({ id, pair }))),
    ),
    ({ id }) => id,
  );
  return [
    ...rows.map(({ student: { id }, details }) => {
      const pairs = pairsOf.get(id)?.slice(0, PAIRS_ON_A_PAGE) ?? [];
      const notes = [
        concernItems(concernsOf.get(id) ?? []),
        pairs.map(({ pair }) => pairItem(pair)),
      ];
      return [addressOf({ student: id }), details.page, markup`${notes}`.text];
    }),
    ...shownOf(similar).map((pair) => [placeOfPair(pair), pack(pairPage(pair)), '']),
  ];
}
