// Writes the controls for marking, and the data that the page's script fills them from.
import { pointsIn } from '../../results/rubric';
import { ACCEPT, COMMENT, type Marking, partField, POINTS, TOTAL } from '../decisions/fields';
import { clean } from '../students/table';
import type { ClassRun } from '../write/class-run';
import type { Row } from '../write/row';
import { type Html, markup } from './html';

/** A roster column with more values than this does not divide the class into sections. */
const MOST_SECTIONS = 60;

export function markingOf(classRun: ClassRun): Marking {
  const { id, folder, maxScore, handMarked, rows } = classRun;
  const sections = sectionsOf(classRun);
  const students = rows.map((row) => ({
    ...row.markable,
    number: row.number,
    sections: labelsOf(row, classRun)
      .flat()
      .filter((label) => sections.includes(label)),
  }));
  return { classId: id, folder, maxScore, handMarked, students };
}

/** Returns a student's values in each roster column, such as "section: B". */
function labelsOf({ student }: Row, { rosterHeader }: ClassRun): string[][] {
  return rosterHeader.map((header, column) =>
    (student.enrolled?.lines ?? [])
      .map(({ cells }) => clean(cells[column]))
      .filter(Boolean)
      .map((value) => `${clean(header)}: ${value}`),
  );
}

/**
 * Returns the values of the roster's columns that several students share, such as a section or a
 * marker.
 */
function sectionsOf(classRun: ClassRun): string[] {
  const labels = classRun.rows.map((row) => labelsOf(row, classRun));
  return classRun.rosterHeader.flatMap((header, column) => {
    const all = labels.flatMap((own) => own[column]);
    const values = [...new Set(all)].sort(new Intl.Collator('en', { numeric: true }).compare);
    const isNamed = /section|group|tutor|marker|grader|assistant|\bta\b/i.test(header);
    // Shared first names and equal grades are no sections.
    const isChance =
      /name|score|grade|points/i.test(header) ||
      values.some((value) => /: \d+[.,]\d+$/.test(value));
    const isShared = values.length <= Math.min(MOST_SECTIONS, all.length / 2);
    return values.length > 1 && (isNamed || (isShared && !isChance)) ? values : [];
  });
}

/** These stand in the report's header, in every view but the lecture. */
export function markingTools(classRun: ClassRun): Html {
  const options = sectionsOf(classRun).map((label) => markup`<option>${label}</option>`);
  return markup`<div id="marker-tools">
<select id="section" aria-label="Section" ${options.length === 0 && 'hidden'}><option value="">All sections</option>${options}</select>
<label>Share <input id="share" type="number" min="1" value="1" aria-label="Share"></label>
<label>of <input id="shares" type="number" min="1" value="1" aria-label="Number of shares"></label>
<input id="marker" aria-label="Your name" placeholder="Your name" maxlength="40">
<button id="save" aria-keyshortcuts="Control+S" title="Ctrl+S">Save decisions</button>
<span id="unsaved" role="status"></span></div>`;
}

export function savedNotice(): Html {
  return markup`<section class="panel" id="saved" hidden><p>Your decisions were saved, and count once this command has run.
If the file is not in your Downloads folder, give its own path. Keep it there, as every later run reads it.</p>
<pre id="command" tabindex="0"></pre></section>`;
}

export function markingForm({ rubric, handMarked }: ClassRun): Html {
  const key = (letter: string, index = 0): Html | false =>
    index === 0 && markup`<kbd aria-hidden="true">${letter}</kbd>`;
  const number = (
    field: string,
    label: string,
    letter: string,
    index = 0,
    most?: number,
    file?: string,
  ): Html =>
    markup`<label><span>${label}${most !== undefined && markup` <small>/ ${most}</small>`} ${key(letter, index)}</span>
<input name="${field}" inputmode="decimal" data-key="${letter}" data-label="${label}" data-most="${most}" data-file="${file}"></label>`;
  const marks = Object.entries(handMarked).map(([part, most], i) =>
    number(partField(part), part, 'm', i, most),
  );
  const parts = rubric.parts.map(({ id, title, file }, i) =>
    number(partField(id), title, 's', i, pointsIn(rubric, id), file),
  );
  return markup`<form id="marking" class="panel" aria-label="Marking" autocomplete="off" hidden>
<div class="outcome"><div id="to-settle"></div><p id="fault" role="alert"></p><bdi id="marked" class="quiet"></bdi><p id="new-total" role="status"></p></div>
<div class="fields">
<label class="accept"><input type="checkbox" name="${ACCEPT}" data-key="a"> Accept ${key('a')}</label>
${marks}
<label class="remark"><span>Comment for the student ${key('c')}</span>
<textarea name="${COMMENT}" rows="1" data-key="c" aria-controls="earlier-comments"></textarea></label>
${number(POINTS, 'Add points', 'p')}${parts}${number(TOTAL, 'Whole total', 't')}
</div>
<ul id="earlier-comments" role="listbox" aria-label="Earlier comments" hidden></ul>
<p class="keys quiet"><kbd>Enter</kbd> or <kbd>n</kbd> next · <kbd>Ctrl+Enter</kbd> accept, and next · <kbd>k</kbd> previous ·
<kbd>↓</kbd> an earlier comment · <kbd>f</kbd> next file · <kbd>PgDn</kbd> scroll the code · <kbd>Esc</kbd> leave, or go back · <kbd>Ctrl+S</kbd> save</p></form>`;
}
