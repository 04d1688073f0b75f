import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { TestResult } from '../../../5-score/result';
import { fromRoot } from '../../../paths';
import { adjust, type Adjustment, describeAdjustment } from '../../2-students/adjustments';
import type { Graded } from '../../3-grade/grade-class';
import { describeMove, describeTests } from '../../3-grade/stored';
import { groupBy } from '../../group-by';
import { type Html, markup } from './html';

/** Characters of one student's code that the report shows. */
const CODE_SHOWN = 100_000;

/** One student's panel, compressed, so that thousands fit in a page that opens quickly. */
export function packDetails(graded: Graded, adjustment?: Adjustment): string {
  return gzipSync(panel(graded, adjustment).text).toString('base64');
}

function panel(graded: Graded, adjustment?: Adjustment): Html {
  const { student, result } = graded;
  const score = adjust(result.score, adjustment);
  const facts = [
    result.reason,
    adjustment &&
      `Raw score ${result.score ?? 'none'}, ${describeAdjustment(adjustment)}. ${adjustment.reason}`,
    ...student.uploads.map(({ label }) => label !== student.id && `Sent as ${label}.`),
    ...result.changes.map(
      (change) => `Run ${change.run}: ${describeMove(change)}. ${describeTests(change.tests)}`,
    ),
    ...result.notes.map(({ message, location }) => `${at(location)}${message}`),
  ];
  const total = score === null ? result.status : `${score} / ${result.maxScore}`;
  return markup`<h2 id="who">${student.id} ${student.name} <span class="total">${total}</span></h2>
${result.diagnosis.map(({ message }) => markup`<p class="diagnosis">${message}</p>`)}
<ul class="facts">${facts.map((fact) => fact && markup`<li>${fact}</li>`)}</ul>
${result.status === 'graded' && failures(graded)}
${code(graded)}`;
}

function failures({ result }: Graded): Html[] {
  return result.parts.map((part) => {
    const failed = result.tests.filter((test) => test.part === part.id && test.status !== 'passed');
    const causes = [...groupBy(failed, (test) => test.cause ?? test).values()];
    return markup`<h3>${part.title} <span class="total">${part.score} / ${part.maxScore}</span></h3>
${failed.length === 0 && markup`<p class="quiet">Every test passed.</p>`}
${causes.map((tests, i) => failure(tests, i === 0))}`;
  });
}

function failure([test, ...alike]: TestResult[], isOpen: boolean): Html {
  const more = alike.length > 0 && ` and ${alike.length} more for the same reason`;
  const points = alike.length === 0 && `${test.score} / ${test.maxScore}`;
  return markup`<details ${isOpen && 'open'}>
<summary>${test.name}${more} <span class="quiet">${test.rules.join(' ')} ${points}</span></summary>
<pre>${at(test.location)}${test.message}${test.output && `\n\nIt printed:\n${test.output}`}</pre>
</details>`;
}

function code({ result, files }: Graded): Html[] {
  const isProvided = (file: string): boolean =>
    !file.startsWith('../') &&
    !result.parts.some((part) => part.file === file) &&
    fs.existsSync(fromRoot('starter', file));
  const places = [...result.tests, ...result.notes].flatMap(({ location }) => location ?? []);
  let room = CODE_SHOWN;
  return Object.entries(files)
    .filter(([file]) => !isProvided(file))
    .map(([file, text], i) => {
      const shown = text.length > room ? `${text.slice(0, room)}\n… (cut short here)` : text;
      room = Math.max(0, room - text.length);
      const marked = places.filter((place) => place.file === file).map((place) => place.line);
      const lines = shown
        .trimEnd()
        .split('\n')
        .map((line, n) =>
          marked.includes(n + 1) ? markup`<mark>${line}\n</mark>` : markup`<span>${line}\n</span>`,
        );
      return markup`${i === 0 && markup`<h3>Code</h3>`}
<details><summary>${file}</summary><pre class="code">${lines}</pre></details>`;
    });
}

function at(location?: { file: string; line: number }): string {
  return location ? `${location.file}:${location.line}: ` : '';
}
