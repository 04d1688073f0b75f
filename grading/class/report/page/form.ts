// Runs the marking form on a student's page.
import { ACCEPT, COMMENT, partIn, POINTS, TOTAL } from '../../decisions/fields';
import { offerComments } from './comments';
import { $, all, element } from './dom';
import { draftsOf, isOutdated, pendingOf, setValue, totalOf, valueOf } from './drafts';
import { entriesAbout } from './entries';
import { showSaveState } from './save';
import { marking, type Student } from './storage';

const form = $('#marking');
const inputs = all<HTMLInputElement>('[name]', form);
const accept = inputs.find(({ name }) => name === ACCEPT)!;
let student: Student | undefined;
/**
 * The focused field held this before the marker began to type. It counts while their text is not a
 * number.
 */
let valueBefore = '';

/** Fills the form for a student, or hides it. */
export function showForm(shown?: Student): void {
  // A field that kept the focus would carry one student's earlier value over to the next.
  form.querySelector<HTMLElement>(':focus')?.blur();
  student = shown;
  form.hidden = !shown;
  if (!shown) return;
  for (const input of inputs) {
    const value = valueOf(shown, input.name);
    if (input === accept) input.checked = value !== '';
    else input.value = value;
    input.placeholder = `${shown.parts?.[partIn(input.name) ?? ''] ?? ''}`;
    input.ariaInvalid = null;
    input.closest('label')!.hidden = !isOffered(input.name, shown);
  }
  showOutcome(shown);
}

/**
 * A whole total would freeze the score and hide the marks, so it is offered only for students
 * without a score.
 */
function isOffered(field: string, shown: Student): boolean {
  if (field in shown.fields || field in draftsOf(shown) || field === COMMENT) return true;
  if (field === ACCEPT) return shown.parts !== null || shown.inForce.length > 0;
  return (field === TOTAL) === (shown.parts === null);
}

function showOutcome(shown: Student): void {
  const { score, isFinal } = totalOf(shown);
  const pending = Object.values(pendingOf(shown));
  const total =
    score === null
      ? ['No score']
      : [
          pending.length > 0 ? 'New total ' : 'Total ',
          element('b', '', `${score}`),
          ` / ${marking.maxScore}${isFinal ? '' : ' so far'}`,
        ];
  $('#marked').textContent = shown.name || shown.id;
  $('#new-total').replaceChildren(...total);
  $('#page .score').dataset.pending = pending.length > 0 ? `${score ?? 'no score'}` : '';

  const remarks = [
    pending.some((draft) => isOutdated(shown, draft)) &&
      "You decided this before the student's files changed. Check your decision, then accept the result.",
    valueOf(shown, TOTAL) !== '' &&
      shown.parts &&
      'The whole total replaces the tests and the marks. Clear the total to let them count.',
    shown.fixedPoints !== 0 &&
      `A hand-written adjustment of ${shown.fixedPoints} points counts too.`,
    (score ?? 0) > marking.maxScore && 'The total is over the maximum.',
  ];
  $('#to-settle').replaceChildren(
    ...entriesAbout(shown).map(({ title, message, isDecided }) =>
      element('div', '', element('span', isDecided ? 'chip decided' : 'chip warn', title), message),
    ),
    remarks.filter(Boolean).join(' '),
  );
  const invalid = inputs.find(({ ariaInvalid }) => ariaInvalid);
  $('#fault').textContent = invalid ? adviceFor(invalid) : '';
  showSaveState();
}

function adviceFor({ name, dataset: { label, most } }: HTMLInputElement): string {
  if (name === POINTS) return `"${label}" needs a number such as 2.5 or -1.`;
  return `"${label}" needs a number from 0${most ? ` to ${most}` : ' up'}, with at most two decimals.`;
}

/** Returns the value to keep, or undefined for text that the run would refuse. */
function read(input: HTMLInputElement): string | undefined {
  if (input === accept) return input.checked ? 'yes' : '';
  const text = input.value.trim();
  if (input.name === COMMENT || text === '') return text;
  if (!/^[+-]?(\d{1,6}([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text)) return undefined;
  const value = Number(text.replace(',', '.'));
  if (input.name === POINTS) return value === 0 ? '' : `${value}`;
  return value >= 0 && value <= Number(input.dataset.most || Infinity) ? `${value}` : undefined;
}

function update(input: HTMLInputElement): void {
  if (!student) return;
  const value = read(input);
  input.ariaInvalid = value === undefined ? 'true' : null;
  // The 4 of a mistyped 45 must not stay behind as the mark.
  setValue(student, input.name, value ?? valueBefore);
  showOutcome(student);
}

/** Tells whether every field is valid. If one is not, it gets the focus. */
export function isFormValid(): boolean {
  const invalid = student && inputs.find(({ ariaInvalid }) => ariaInvalid);
  invalid?.focus();
  invalid?.select();
  return !invalid;
}

export function acceptResult(): void {
  if (!student || accept.closest('label')!.hidden) return;
  accept.checked = true;
  update(accept);
}

/** Acts on the field that a letter stands for. Returns whether there is one. */
export function useField(letter: string): boolean {
  const offered = inputs.filter(
    (each) => each.dataset.key === letter && !each.closest('label')!.hidden,
  );
  // Among the parts' fields, the key stands for the part whose file is showing.
  const file = $('#page .file:not(.behind)')?.dataset.file;
  const input = offered.find(({ dataset }) => file && dataset.file === file) ?? offered[0];
  if (!student || !input) return false;
  if (input === accept) {
    input.click();
  } else {
    input.focus({ preventScroll: true });
    if (input.name !== COMMENT) input.select();
  }
  return true;
}

form.addEventListener('focusin', ({ target }) => {
  valueBefore = student ? valueOf(student, (target as HTMLInputElement).name) : '';
});
form.addEventListener('input', ({ target }) => update(target as HTMLInputElement));
form.addEventListener('submit', (event) => event.preventDefault());
offerComments(form);
