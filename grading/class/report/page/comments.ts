// Offers the comments that were given before, while a marker writes one.
import { groupBy } from '../../../support/group-by';
import { COMMENT } from '../../decisions/fields';
import { $, element } from './dom';
import { valueOf } from './drafts';
import { marking } from './storage';

const COMMENTS_SHOWN = 8;
const box = $<HTMLTextAreaElement>('#marking textarea');
const list = $('#earlier-comments');
let offered: string[] = [];
let chosen = -1;
/** A chosen comment completes the line being typed, but goes under one that is already whole. */
let replacesLine = true;

/** Offers the lines of all students' comments that hold the words being typed, the most used first. */
function offer(): void {
  const lines = box.value.split('\n');
  const words = lines.at(-1)!.toLowerCase().split(/\s+/);
  const given = marking.students.flatMap((student) => valueOf(student, COMMENT).split('\n'));
  const unused = [...groupBy(given, (line) => line)]
    .filter(([line]) => line !== '' && !lines.some((own) => own.trim() === line))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([line]) => line);
  const isWholeLine = given.filter((line) => line === lines.at(-1)).length > 1;
  replacesLine = !isWholeLine;
  offered = unused
    .filter((line) => isWholeLine || words.every((word) => line.toLowerCase().includes(word)))
    .slice(0, COMMENTS_SHOWN);
  chosen = -1;
  show();
}

function show(): void {
  list.hidden = offered.length === 0;
  list.replaceChildren(
    ...offered.map((line, i) => {
      const option = element('li', '', line);
      Object.assign(option, { role: 'option', ariaSelected: `${i === chosen}` });
      // A click would take the focus from the box first, which closes the list.
      option.addEventListener('mousedown', (event) => {
        event.preventDefault();
        take(line);
      });
      return option;
    }),
  );
}

function take(line: string): void {
  box.value = replacesLine ? box.value.replace(/.*$/, () => line) : `${box.value}\n${line}`;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

/** This listens on the form, after the draft has been stored, so that the list is up to date. */
export function offerComments(form: HTMLElement): void {
  form.addEventListener('input', ({ target }) => target === box && offer());
  box.addEventListener('focus', offer);
  box.addEventListener('blur', () => (list.hidden = true));
  box.addEventListener('keydown', (event) => {
    const isOnLastLine = !box.value.includes('\n', box.selectionStart);
    if (list.hidden) return;
    if (event.key === 'ArrowDown' && isOnLastLine)
      chosen = Math.min(chosen + 1, offered.length - 1);
    else if (event.key === 'ArrowUp' && chosen >= 0) chosen--;
    else if (event.key === 'Enter' && chosen >= 0) take(offered[chosen]);
    else return;
    show();
    event.preventDefault();
    event.stopPropagation();
  });
}
