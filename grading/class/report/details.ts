import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { TestResult } from '../../results/result';
import { groupFailures, headingOf, pointsOf, printedBy } from '../../formats/failures';
import { fromRoot } from '../../support/paths';
import { adjust, type Adjustment, describeAdjustment } from '../students/adjustments';
import type { Graded } from '../grade/grade-class';
import { describeMove, describeTests } from '../grade/stored';
import { type Html, markup } from './html';

/** Characters of one student's code that the report shows. */
const CODE_SHOWN = 100_000;
const PRINTED_LINES = 20;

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
    ...notesOn(graded),
  ];
  const total = score === null ? result.status : `${score} / ${result.maxScore}`;
  return markup`<h2 id="who">${student.id} ${student.name} <span class="total">${total}</span></h2>
${list(facts)}
${result.diagnosis.map(({ message }) => markup`<p class="diagnosis">${message}</p>`)}
${result.status === 'graded' && failures(graded)}
${code(graded)}`;
}

function notesOn({ result }: Graded, part?: string): string[] {
  return result.notes.filter((note) => note.part === part).map((note) => note.message);
}

function list(facts: (string | false | undefined)[]): Html {
  return markup`<ul class="facts">${facts.map((fact) => fact && markup`<li>${fact}</li>`)}</ul>`;
}

function failures(graded: Graded): Html[] {
  const { result } = graded;
  return result.parts.map((part) => {
    const groups = groupFailures(result.tests.filter((test) => test.part === part.id));
    return markup`<h3>${part.title} <span class="total">${part.score} / ${part.maxScore}</span></h3>
${list(notesOn(graded, part.id))}
${groups.length === 0 && markup`<p class="quiet">Every test passed.</p>`}
${groups.map((group, i) => failure(group, i === 0))}`;
  });
}

function failure(group: TestResult[], isOpen: boolean): Html {
  const [test] = group;
  return markup`<details ${isOpen && 'open'}>
<summary>${headingOf(group)} <span class="quiet">${pointsOf(group)}</span></summary>
<pre>${[test.message, ...printedBy(test, PRINTED_LINES)].join('\n')}</pre>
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
