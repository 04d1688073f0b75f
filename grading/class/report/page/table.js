// Searches and sorts the table of students.
/* global document */
const table = document.querySelector('#students table');
const headings = [...table.tHead.rows[0].cells];
const ruleIds = searchable(table.dataset.rules).split(' ');
const rows = Array.from(document.querySelector('#students template').content.children, (row) => ({
  row,
  place: row.querySelector('a').getAttribute('href'),
  words: searchable(row.dataset.words),
  rules: searchable(row.dataset.rules).split(' '),
}));
/** Laying out thousands of rows on each keystroke would make typing lag. */
const ROWS_AT_FIRST = 250;
let listed = rows;

function searchable(text) {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** "30" is not in "130" or "300", and "3" is in "03". */
function wholeNumbers(term) {
  const escaped = term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(escaped.replace(/\d+/g, '(?<!\\d)0*$&(?!\\d)'));
}

/** A rule's id finds that rule alone. Other words get the strictest reading that finds anyone. */
function search(query) {
  const all = searchable(query).split(/\s+/).filter(Boolean);
  const [wanted, terms] = [true, false].map((is) => all.filter((t) => ruleIds.includes(t) === is));
  const among = rows.filter(({ rules, words }) =>
    wanted.every((id) => rules.includes(id) || words.startsWith(`${id}\t`)),
  );
  const [phrase, each] = [wholeNumbers(terms.join(' ')), terms.map(wholeNumbers)];
  const readings = [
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
function sorted(found, sort) {
  const heading = headings[Math.abs(sort) - 1];
  for (const other of headings) other.removeAttribute('aria-sort');
  if (!heading) return found;
  heading.setAttribute('aria-sort', sort > 0 ? 'ascending' : 'descending');
  const compare = heading.matches('.number')
    ? (a, b) => a - b
    : new Intl.Collator('en', { numeric: true }).compare;
  const keyOf = ({ dataset, textContent }) => dataset.value ?? textContent;
  return (
    found
      .map((each) => [keyOf(each.row.cells[heading.cellIndex]), each])
      // A blank is no zero, so blanks come last either way.
      .sort(([a], [b]) => (a === '') - (b === '') || Math.sign(sort) * compare(a, b))
      .map(([, each]) => each)
  );
}

export function showTable(keys, isWhole = keys.has('all')) {
  listed = sorted(search(keys.get('q') ?? ''), Number(keys.get('sort')));
  const shown = isWhole ? listed : listed.slice(0, ROWS_AT_FIRST);
  table.tBodies[0].replaceChildren(...shown.map(({ row }) => row));
  const more = document.querySelector('#more');
  more.hidden = shown.length === listed.length;
  more.textContent = `Show all ${listed.length}`;
  document.querySelector('#shown').textContent =
    listed.length === 0 ? 'nobody fits this search' : `${shown.length} of ${rows.length}`;
}

/** The places of the students before and after this one, as the table was last listed. */
export function neighboursOf(place) {
  const at = listed.findIndex((each) => each.place === place);
  return at < 0 ? [] : [listed[at - 1]?.place, listed[at + 1]?.place];
}
