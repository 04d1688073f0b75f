import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { ClassRun } from '../write/class-run';
import { Html, markup } from './html';
import { commonMistakes, distribution, figures, moved, needsAPerson, passRates } from './overview';
import { studentTable } from './students';

/** One file that needs no network. Its policy lets no script run but its own. */
export function reportHtml(classRun: ClassRun): string {
  const [style, script] = ['page.css', 'page.js'].map((name) =>
    fs.readFileSync(path.join(__dirname, name), 'utf8').replace(/\r\n/g, '\n'),
  );
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const details = classRun.rows.map((row) => [row.student.id, row.details]);
  const json = JSON.stringify(details).replaceAll('<', '\\u003c');
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class report: ${classRun.title}</title>
<style>${new Html(style)}</style>
</head>
<body>
<header>
<h1>Class report <span class="quiet">from “${classRun.title}”</span></h1>
<nav><a href="#mistakes">Mistakes</a> <a href="#students">Students</a> <a href="#tests">Tests</a></nav>
</header>
<main>
${figures(classRun)}
<div class="pair">${distribution(classRun)}${needsAPerson(classRun)}</div>
${moved(classRun)}
${commonMistakes(classRun)}
${studentTable(classRun)}
${passRates(classRun)}
</main>
<dialog aria-labelledby="who">
<form method="dialog"><button autofocus>Close</button></form><div id="panel"></div>
</dialog>
<script type="application/json" id="details">${new Html(json)}</script>
<script type="module">${new Html(script)}</script>
</body>
</html>
`.text;
}
