// Runs "Save decisions": it writes the file, shows the command that reads it, and warns of unsaved
// work.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { ACCEPT, COMMENT, partIn, POINTS, SAVED_COLUMNS } from '../../decisions/fields';
import { $ } from './dom';
import { type Draft, draftsOf, pendingOf, storeDrafts } from './drafts';
import { isStorageWorking, load, marking, store, type Student } from './storage';

type Row = Partial<Record<(typeof SAVED_COLUMNS)[number], string | number>>;

const marker = $<HTMLInputElement>('#marker');

export function unsavedCount(): number {
  return marking.students.filter((student) =>
    Object.values(pendingOf(student)).some(({ isSaved }) => !isSaved),
  ).length;
}

/** The file holds all of this browser's decisions, so the newest one is always enough. */
export function save(): void {
  const rows = marking.students.flatMap((student) =>
    Object.entries(draftsOf(student)).map(([field, draft]) => rowOf(student, field, draft)),
  );
  if (rows.length === 0) return;
  const csv = stringify(rows, {
    columns: SAVED_COLUMNS,
    header: true,
    bom: true,
    quoted_match: ';',
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = fileName();
  link.click();

  for (const student of marking.students) {
    const drafts = Object.entries(draftsOf(student)).map(([field, draft]) => [
      field,
      { ...draft, isSaved: true },
    ]);
    if (drafts.length > 0) storeDrafts(student, Object.fromEntries(drafts));
  }
  store('last file', link.download);
  showSaveState();
  $('#saved').scrollIntoView({ block: 'nearest' });
}

function rowOf(student: Student, field: string, draft: Draft): Row {
  const { value } = draft;
  const stated: Row =
    field === COMMENT
      ? { feedback: asText(value) }
      : field === ACCEPT
        ? { points: 0 }
        : { [field === POINTS ? 'points' : 'override']: Number(value) };
  return {
    student: asText(student.id),
    name: asText(student.name),
    part: asText(partIn(field) ?? ''),
    ...(value !== '' && stated),
    marker: asText(marker.value),
    about_files: draft.files,
    tests_gave: draft.testsGave,
    row_id: draft.id,
    replaces: draft.replaces.join(' '),
    confirms: draft.confirms.join(' '),
  };
}

/** The apostrophe stops a spreadsheet from running the cell as a formula, and the run takes it off. */
function asText(text: string): string {
  return text.trim().replace(/^(?=[=+@-])/, "'");
}

/** Each name is new, so that the browser does not change it and the command stays right. */
function fileName(): string {
  const time = new Date().toLocaleString('sv').replaceAll(':', '');
  const words = ['decisions', marking.folder.split(/[\\/]/).at(-1), marker.value, time];
  return `${words.join('-').replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`;
}

function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return /[$`"!]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}

export function showSaveState(): void {
  const unsaved = unsavedCount();
  const risk = isStorageWorking()
    ? ''
    : ' This browser cannot keep them, so save before you close the page.';
  $('#unsaved').textContent =
    unsaved > 0
      ? `Decisions on ${unsaved} ${unsaved === 1 ? 'student' : 'students'} are not saved.${risk}`
      : '';
  $<HTMLButtonElement>('#save').disabled = marking.students.every(
    (student) => Object.keys(draftsOf(student)).length === 0,
  );
  const isWaiting = marking.students.some((student) => Object.keys(pendingOf(student)).length > 0);
  const file = load<string>('last file');
  $('#saved').hidden = !isWaiting || unsaved > 0;
  $('#command').textContent = file
    ? `war class --out ${quoted(marking.folder)} --adjustments "$HOME/Downloads/${file}"`
    : '';
}

marker.value = load<string>('marker') ?? '';
marker.addEventListener('input', () => store('marker', marker.value));
window.addEventListener('beforeunload', (event) => {
  if (unsavedCount() > 0) event.preventDefault();
});
