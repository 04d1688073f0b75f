// Shows a marker's share and progress in the "Needs a person" lists.
import { groupBy } from '../../../support/group-by';
import { all, $ } from './dom';
import { isOutdated, pendingOf } from './drafts';
import { describeShare, isMine } from './share';
import { type Student, students } from './storage';

const entries = all('#concerns li');
const entriesOf = groupBy(entries, ({ dataset }) => dataset.student);

/** Tells whether the marker's drafts will settle an entry, once a run has read them. */
function isDecided({ dataset }: HTMLElement): boolean {
  const student = students.get(dataset.student ?? '');
  if (!student || !dataset.fields) return false;
  const pending = pendingOf(student);
  // Clearing a field settles an entry only if the entry is about what was in it.
  const mayClear = ['outdated', 'conflict', 'hidden-mark'].includes(dataset.kind!);
  const isGiven = (field: string): boolean =>
    field in pending &&
    !isOutdated(student, pending[field]) &&
    (mayClear || pending[field].value !== '');
  const fields: string[] = JSON.parse(dataset.fields);
  return dataset.kind === 'unmarked' ? fields.every(isGiven) : fields.some(isGiven);
}

/** Returns the entries about a student, except those for missing marks. */
export function entriesAbout({
  id,
}: Student): { title: string; message: string; isDecided: boolean }[] {
  return (entriesOf.get(id) ?? [])
    .filter(({ dataset }) => dataset.kind && dataset.kind !== 'unmarked')
    .map((entry) => ({
      title: entry.dataset.title!,
      message: $('span', entry).textContent,
      isDecided: isDecided(entry),
    }));
}

export function showEntries(): void {
  for (const entry of entries) {
    entry.hidden = !isMine(entry.dataset.student);
    entry.classList.toggle('decided', isDecided(entry));
  }
  for (const list of all('#concerns details')) {
    const [mine, decided] = ['li:not([hidden])', 'li.decided:not([hidden])'].map(
      (each) => all(each, list).length,
    );
    list.hidden = mine === 0;
    $('.count', list).textContent = decided > 0 ? `${mine - decided} of ${mine} left` : `${mine}`;
  }
  $('#concerns h2 .quiet').textContent = describeShare();
}
