// Writes the views of the class as a whole.
import { groupBy } from '../../support/group-by';
import { plural } from '../../support/words';
import { describeMove, describeTests } from '../grade/stored';
import { averages, type ClassRun, movedInThisRun, scoresOf } from '../write/class-run';
import { type Html, markup } from './html';
import { addressOf, bar, panel, chip, folded, studentLink } from './pieces';

const BINS = 10;

export function figures(classRun: ClassRun): Html {
  const { rows, maxScore } = classRun;
  const middle = averages(classRun);
  const soFar = rows.some((row) => !row.isFinal) ? ' so far' : '';
  const shown = {
    Students: rows.length,
    Graded: rows.filter((row) => row.status === 'graded').length,
    [`Mean${soFar}`]: middle?.mean ?? '–',
    [`Median${soFar}`]: middle?.median ?? '–',
    'Full marks': scoresOf(classRun).filter((score) => score >= maxScore).length,
  };
  return markup`<dl class="panel figures" data-views="overview">${Object.entries(shown).map(
    ([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

export function distribution(classRun: ClassRun): Html {
  const { maxScore } = classRun;
  const binOf = (score: number): number =>
    Math.max(0, Math.min(BINS - 1, Math.floor((score * BINS) / maxScore + 1e-9)));
  const bins = groupBy(scoresOf(classRun), binOf);
  const sizes = Array.from({ length: BINS }, (_, bin) => bins.get(bin)?.length ?? 0);
  const edge = (bin: number): number => Math.round((bin * maxScore * 10) / BINS) / 10;
  const bars = sizes.map((size, bin) => {
    const label = `${edge(bin)} ${bin === BINS - 1 ? 'and up' : `to under ${edge(bin + 1)}`}`;
    const height = Math.round((100 * size) / Math.max(1, ...sizes));
    return markup`<li aria-label="${label}: ${plural(size, 'student')}">
<b>${size || ''}</b><i style="--height:${height}"></i><span>${edge(bin)}</span></li>`;
  });
  const heading = markup`Scores <span class="quiet">out of ${maxScore}</span>`;
  return panel('scores', 'overview', heading, markup`<ol class="histogram">${bars}</ol>`);
}

export function moved(classRun: ClassRun): Html | false {
  const items = movedInThisRun(classRun).map(
    ({ row, change }) => markup`<li>${studentLink(row.student.id)} ${describeMove(change)}
<span class="quiet">${change.reason} ${describeTests(change.tests)}</span></li>`,
  );
  return (
    items.length > 0 &&
    panel('moved', 'overview', 'This regrade', folded('Scores that moved', items))
  );
}

export function passRates({ rows, rubric }: ClassRun): Html[] {
  const graded = rows.filter((row) => row.status === 'graded');
  const failures = groupBy(
    graded.flatMap((row) => row.failedTests),
    (id) => id,
  );
  return rubric.parts.map((part, i) => {
    const lines = rubric.tests
      .filter((test) => test.part === part.id)
      .map((test) => ({ test, passed: graded.length - (failures.get(test.id)?.length ?? 0) }))
      .sort((a, b) => a.passed - b.passed)
      .map(({ test, passed }) => {
        const percent = Math.floor((100 * passed) / Math.max(1, graded.length));
        return markup`<tr><th scope="row">${test.name} ${test.rules.map((id) => chip(id, 'rule'))}
${test.visibility === 'hidden' && chip('hidden', 'plain')}</th><td>${bar(passed, graded.length)}</td>
<td class="failers">${passed < graded.length && markup`<a href="${addressOf({ view: 'students', test: test.id })}">${graded.length - passed} failed</a>`}</td>
<td title="${passed} of ${graded.length}">${percent}%</td></tr>`;
      });
    const heading = markup`${part.title}
<span class="quiet">pass rates among the ${graded.length} graded, hardest first</span>`;
    return panel(`tests-${i}`, 'tests', heading, markup`<table class="rates">${lines}</table>`);
  });
}
