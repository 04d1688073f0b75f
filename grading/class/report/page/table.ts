// Searches and sorts the table of students.
import { $, all, keysOf } from './dom';
import { pendingOf, totalOf } from './drafts';
import { describeShare, isMine } from './share';
import { students } from './storage';

interface Row {
  row: HTMLTableRowElement;
  id: string;
  words: string;
  rules: string[];
}

const table = $<HTMLTableElement>('#students table');
const headings = all<HTMLTableCellElement>('th', table);
const ruleIds = searchable(table.dataset.rules).split(' ');
const tests: [id: string, name: string][] = JSON.parse(table.dataset.tests!);
const rows = all<HTMLTableRowElement>(
  'tr',
  $<HTMLTemplateElement>('#students template').content,
).map((row): Row => ({
  row,
  id: keysOf($('a', row).getAttribute('href')!).get('student')!,
  words: searchable(row.dataset.words),
  rules: searchable(row.dataset.rules).split(' '),
}));
/** Laying out thousands of rows on each keystroke would make typing lag. */
const ROWS_AT_FIRST = 250;

function searchable(text = ''): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The pattern for "30" does not match "130" or "300", and that for "3" matches "03". */
function wholeNumbers(term: string): RegExp {
  const escaped = term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(escaped.replace(/\d+/g, '(?<!\\d)0*$&(?!\\d)'));
}

/** A rule's id finds that rule alone. Other words get the strictest reading that finds anyone. */
function search(query: string): Row[] {
  const typed = searchable(query).split(/\s+/).filter(Boolean);
  const [wanted, terms] = [true, false].map((is) =>
    typed.filter((t) => ruleIds.includes(t) === is),
  );
  const among = rows.filter(({ rules, words }) =>
    wanted.every((id) => rules.includes(id) || words.startsWith(`${id}\t`)),
  );
  const [phrase, each] = [wholeNumbers(terms.join(' ')), terms.map(wholeNumbers)];
  const readings: ((words: string) => boolean)[] = [
    (words) => phrase.test(words),
    (words) => each.every((term) => term.test(words)),
    (words) => terms.every((term) => words.includes(term)),
  ];
  for (const fits of readings) {
    const found = among.filter(({ words }) => fits(words));
    if (found.length > 0) return found;
  }
  return [];
}

/** `sort` is a column's number from 1, and negative for the reverse order. */
function sorted(found: Row[], sort: number): Row[] {
  const heading = headings[Math.abs(sort) - 1];
  for (const other of headings) other.removeAttribute('aria-sort');
  if (!heading) return found;
  heading.setAttribute('aria-sort', sort > 0 ? 'ascending' : 'descending');
  const compare = heading.matches('.number')
    ? (a: string, b: string) => Number(a) - Number(b)
    : new Intl.Collator('en', { numeric: true }).compare;
  const keyOf = ({ dataset, textContent }: HTMLElement): string => dataset.value ?? textContent;
  return (
    found
      .map((each) => [keyOf(each.row.cells[heading.cellIndex]), each] as const)
      // A blank is not a zero, so blanks come last in either order.
      .sort(([a], [b]) => Number(a === '') - Number(b === '') || Math.sign(sort) * compare(a, b))
      .map(([, each]) => each)
  );
}

function testIndexIn(keys: URLSearchParams): number {
  return tests.findIndex(([id]) => id === keys.get('test'));
}

function rowsFor(keys: URLSearchParams): Row[] {
  const test = testIndexIn(keys);
  const found = search(keys.get('q') ?? '').filter(
    ({ id, row }) => isMine(id) && (test < 0 || row.dataset.failed!.split(' ').includes(`${test}`)),
  );
  return sorted(found, Number(keys.get('sort')));
}

/** Returns the ids of the students whom the table lists at an address, in order. */
export function listedAt(keys: URLSearchParams): string[] {
  return rowsFor(keys).map(({ id }) => id);
}

export function showTable(keys: URLSearchParams, isWhole = keys.has('all')): void {
  const listed = rowsFor(keys);
  const shown = isWhole ? listed : listed.slice(0, ROWS_AT_FIRST);
  for (const { id, row } of shown) {
    const student = students.get(id)!;
    const isPending = Object.keys(pendingOf(student)).length > 0;
    $('.score', row).dataset.pending = isPending ? `${totalOf(student).score ?? 'no score'}` : '';
  }
  table.tBodies[0].replaceChildren(...shown.map(({ row }) => row));
  $('#more').hidden = shown.length === listed.length;
  $('#more').textContent = `Show all ${listed.length}`;
  $('#failing').hidden = testIndexIn(keys) < 0;
  $('#failing b').textContent = tests[testIndexIn(keys)]?.[1] ?? '';
  const count =
    listed.length === 0 ? 'nobody fits this search' : `${shown.length} of ${rows.length}`;
  $('#shown').textContent = [count, describeShare()].filter(Boolean).join(', in ');
}
