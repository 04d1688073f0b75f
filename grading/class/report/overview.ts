import { describeMove, describeTests } from '../grade/stored';
import { CONCERNS } from '../concern';
import { groupBy } from '../../support/group-by';
import { averages, count, movedInThisRun, type ClassRun, scoresOf } from '../write/class-run';
import { type Html, markup } from './html';

const BINS = 10;
const SHORT_LIST = 5;

export function figures(classRun: ClassRun): Html {
  const { rows, maxScore, concerns } = classRun;
  const middle = averages(classRun);
  const shown = {
    Students: rows.length,
    Graded: rows.filter((row) => row.status === 'graded').length,
    Mean: middle?.mean ?? '–',
    Median: middle?.median ?? '–',
    'Full marks': scoresOf(classRun).filter((score) => score >= maxScore).length,
    'Need a person': new Set(concerns.map((concern) => concern.student ?? concern)).size,
  };
  return markup`<dl class="figures">${Object.entries(shown).map(
    ([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

export function distribution(classRun: ClassRun): Html {
  const { maxScore } = classRun;
  const binOf = (score: number): number =>
    Math.min(BINS - 1, Math.floor((score * BINS) / maxScore + 1e-9));
  const bins = groupBy(scoresOf(classRun), binOf);
  const sizes = Array.from({ length: BINS }, (_, bin) => bins.get(bin)?.length ?? 0);
  const edge = (bin: number): number => Math.round((bin * maxScore * 10) / BINS) / 10;
  const bars = sizes.map((size, bin) => {
    const label = `${edge(bin)} ${bin === BINS - 1 ? 'and up' : `to under ${edge(bin + 1)}`}`;
    const height = Math.round((100 * size) / Math.max(1, ...sizes));
    return markup`<li aria-label="${label}: ${count(size, 'student')}">
<b>${size || ''}</b><i style="--height:${height}"></i><span>${edge(bin)}+</span></li>`;
  });
  return markup`<section><h2>Scores</h2><ol class="histogram">${bars}</ol></section>`;
}

export function needsAPerson({ concerns, rows }: ClassRun): Html {
  const names = new Map(rows.map(({ student }) => [student.id, student.name]));
  const who = (id?: string): Html | false => !!id && markup`${opener(id, names.get(id))}: `;
  const groups = Object.entries(CONCERNS).map(([kind, heading]) => {
    const items = concerns
      .filter((concern) => concern.kind === kind)
      .map(({ student, message }) => markup`<li>${who(student)}${message}</li>`);
    return items.length > 0 && folded(heading, items);
  });
  const none = concerns.length === 0 && markup`<p class="quiet">Nothing to settle.</p>`;
  return markup`<section id="concerns"><h2>Needs a person</h2>${groups}${none}</section>`;
}

/** The names stay folded away, so that the list can go on a lecture's screen. */
export function commonMistakes({ rows, rubric }: ClassRun): Html {
  const made = rows.flatMap((row) => row.diagnosis.map((diagnosis) => ({ row, ...diagnosis })));
  const mistakes = [...groupBy(made, ({ part, actsAsIf }) => `${part} ${actsAsIf}`).values()];
  const items = mistakes
    .sort((a, b) => b.length - a.length)
    .map((makers) => {
      const { part, rules, actsAsIf } = makers[0];
      const [example] = makers.map(({ message }) => message).sort((a, b) => a.length - b.length);
      const where = [rubric.parts.find(({ id }) => id === part)?.title, ...rules].join(' · ');
      return markup`<details><summary><b>${count(makers.length, 'student')}</b>: the code acts
as if ${actsAsIf} <span class="quiet">${where}</span></summary>
<pre>${example}</pre>
<p>${makers.map(({ row }) => markup`${opener(row.student.id, row.student.name)} `)}</p></details>`;
    });
  const none = items.length === 0 && markup`<p class="quiet">No known mistake was found.</p>`;
  return markup`<section id="mistakes"><h2>Most common mistakes</h2>${items}${none}</section>`;
}

export function moved(classRun: ClassRun): Html | false {
  const items = movedInThisRun(classRun).map(
    ({ row, change }) => markup`<li>${opener(row.student.id)} ${describeMove(change)}
<span class="quiet">${describeTests(change.tests)}</span></li>`,
  );
  return (
    items.length > 0 &&
    markup`<section id="moved"><h2>This regrade</h2>${folded('Scores that moved', items)}</section>`
  );
}

export function passRates({ rows, rubric }: ClassRun): Html {
  const graded = rows.filter((row) => row.status === 'graded');
  const failures = groupBy(
    graded.flatMap((row) => row.failedTests),
    (id) => id,
  );
  const parts = rubric.parts.map((part) => {
    const lines = rubric.tests
      .filter((test) => test.part === part.id)
      .map((test) => ({ test, passed: graded.length - (failures.get(test.id)?.length ?? 0) }))
      .sort((a, b) => a.passed - b.passed)
      .map(({ test, passed }) => {
        const tags = [...test.rules, test.visibility === 'hidden' ? 'hidden' : []].flat().join(' ');
        const percent = Math.floor((100 * passed) / Math.max(1, graded.length));
        return markup`<tr><th scope="row">${test.name} <span class="quiet">${tags}</span></th>
<td><span class="rate" style="--rate:${percent}%"></span></td>
<td title="${passed} of ${graded.length}">${percent}%</td></tr>`;
      });
    return markup`<table><caption>${part.title}</caption>${lines}</table>`;
  });
  return markup`<section id="tests"><h2>Pass rate per test</h2>
<p class="quiet">Among the ${graded.length} graded, hardest first.</p>
<div class="rates">${parts}</div></section>`;
}

export function opener(id: string, name?: string): Html {
  const label = name ? `${name} (${id})` : id;
  return markup`<button class="student" data-student="${id}">${label}</button>`;
}

function folded(heading: string, items: Html[]): Html {
  return markup`<details ${items.length <= SHORT_LIST && 'open'}>
<summary>${heading} <b>${items.length}</b></summary><ul>${items}</ul></details>`;
}
