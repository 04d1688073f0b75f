// The report's script starts here: it turns clicks and keys into actions.
import { scrollCode, showLine, showNextFile } from './code';
import { $, all, keysOf } from './dom';
import { acceptResult, isFormValid, useField } from './form';
import { fitSlide, slideLink } from './lecture';
import { follow, goBack, refine, refresh, show, step, viewNow } from './places';
import { save, showSaveState } from './save';
import { onShareChange } from './share';
import { onChangeElsewhere } from './storage';
import { showTable } from './table';

const SLIDE_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};
const search = $<HTMLInputElement>('#search');
let isMarkDue = false;
let clicked: HTMLElement | undefined;

function sortBy({ cellIndex }: HTMLTableCellElement): void {
  const column = cellIndex + 1;
  refine({ sort: `${Number(keysOf().get('sort')) === column ? -column : column}` });
}

/** Opens the first student in the list on the screen who is still to be decided. */
function openFirst(): void {
  const links =
    viewNow() === 'people' ? '#concerns div li:not(.decided, [hidden]) a' : '#students tbody a';
  all(links)[0]?.click();
}

function onClick(event: MouseEvent): void {
  const target = event.target as HTMLElement;
  const link = target.closest('a');
  const row = target.closest('#students tbody tr');
  const jump = target.closest<HTMLElement>('.jump');
  if (link && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  if (link) event.preventDefault();
  // The second half of a double click lands on whatever the first has opened.
  if (event.detail > 1 && viewNow() === 'page' && target !== clicked) return event.preventDefault();
  clicked = target;
  if (link && !isFormValid()) return;
  if (link?.id === 'back') goBack();
  else if (link?.id === 'next' || link?.id === 'previous') step(link.id === 'next' ? 1 : -1);
  else if (link) follow(link);
  else if (row && window.getSelection()?.isCollapsed) follow($('a', row));
  else if (target.closest('#students th')) sortBy(target.closest('th')!);
  else if (jump && $('.files')) showLine($('.files'), jump.dataset.file, jump.dataset.line);
  else if (target.matches('#more')) refine({ all: '1' });
  else if (target.matches('#print')) window.print();
  else if (target.matches('#save') && isFormValid()) save();
}

/** Each of the functions for keys returns whether it has used the key. */
function keyOnPage(
  { key, target, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent,
  isTyping: boolean,
): boolean {
  const isInForm = (target as HTMLElement).closest('#marking') !== null;
  const isControl = (target as HTMLElement).matches('a, button, summary, input, select');
  const hasModifier = ctrlKey || metaKey;
  if (key === 'Enter' && !shiftKey && (hasModifier || isInForm || !isControl)) {
    // A key that is held down must not accept students unseen.
    if (repeat || !isFormValid()) return true;
    if (hasModifier) acceptResult();
    step(1);
    // A marker who has typed one student's mark will type the next one's, so that field gets the
    // focus.
    isMarkDue = (isMarkDue || (isInForm && isTyping)) && viewNow() === 'page' && !useField('m');
    return true;
  }
  if (!hasModifier && /^Page(Up|Down)$/.test(key)) return scrollCode(key === 'PageUp' ? -1 : 1);
  if (hasModifier || (isTyping && key !== 'Escape')) return false;
  if (key === 'Escape' && isTyping) $('#page h2').focus({ preventScroll: true });
  else if (key === 'f') showNextFile();
  else if (!['Escape', 'n', 'j', 'k'].includes(key)) return useField(key);
  else if (!isFormValid()) return true;
  else if (key === 'Escape') goBack();
  else step(key === 'k' ? -1 : 1);
  return true;
}

function keyOnList({ key, target }: KeyboardEvent, isTyping: boolean): boolean {
  const heading = (target as HTMLElement).closest<HTMLTableCellElement>('#students th');
  if (viewNow() === 'lecture') {
    if (key in SLIDE_STEPS) slideLink(SLIDE_STEPS[key])?.click();
    return key in SLIDE_STEPS;
  }
  if (target === search ? key === 'Enter' : !isTyping && key === 'n') openFirst();
  else if (heading && (key === 'Enter' || key === ' ')) sortBy(heading);
  else return false;
  return true;
}

function onKey(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  if (event.altKey || event.isComposing) return false;
  const isTyping = (event.target as HTMLElement).matches(
    'input:not([type=checkbox]), textarea, select',
  );
  if ((ctrlKey || metaKey) && key === 's') {
    if (isFormValid()) save();
    return true;
  }
  if (key === '/' && !isTyping && !ctrlKey && !metaKey && viewNow() !== 'lecture') {
    search.focus();
    search.select();
    return true;
  }
  if (viewNow() === 'page') return keyOnPage(event, isTyping);
  return !ctrlKey && !metaKey && keyOnList(event, isTyping);
}

document.addEventListener('click', onClick);
document.addEventListener('keydown', (event) => {
  if (onKey(event)) event.preventDefault();
});
search.addEventListener('input', () => {
  if (viewNow() !== 'students') history.pushState(null, '', '#view=students');
  refine({ q: search.value });
  window.scrollTo(0, 0);
});
window.addEventListener('resize', fitSlide);
onShareChange(refresh);
onChangeElsewhere(() => {
  refresh();
  showSaveState();
});

// A printout gets every row, and everything that is folded away.
let unfolded: HTMLDetailsElement[] = [];
window.addEventListener('beforeprint', () => {
  if (!$('#students').hidden) showTable(keysOf(), true);
  unfolded = all('details:not([open])');
  for (const fold of unfolded) fold.open = true;
});
window.addEventListener('afterprint', () => {
  if (!$('#students').hidden) showTable(keysOf());
  for (const fold of unfolded) fold.open = false;
});

showSaveState();
show();
