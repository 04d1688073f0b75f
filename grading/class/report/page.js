// Runs in the report: sorts and searches the table, and opens a student's panel.
const table = document.querySelector('#students table');
const search = document.querySelector('#search');
const more = document.querySelector('#more');
const dialog = document.querySelector('dialog');
const rows = Array.from(table.tBodies[0].rows, (element) => {
  const cells = Array.from(element.cells, (cell) => cell.textContent);
  return { element, cells, words: searchable(cells.join(' ')) };
});
// Laying out thousands of rows on each keystroke would make typing lag.
let limit = 250;
let order = rows;
let details;

function searchable(text) {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function show() {
  const terms = searchable(search.value).split(/\s+/);
  const found = order.filter((row) => terms.every((term) => row.words.includes(term)));
  const body = document.createElement('tbody');
  table.tBodies[0].replaceWith(body);
  for (const row of found.slice(0, limit)) body.append(row.element);
  document.querySelector('#shown').textContent = `Showing ${body.rows.length} of ${rows.length}`;
  more.hidden = found.length <= limit;
  more.textContent = `Show all ${found.length}`;
}

function sortBy(header) {
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of header.parentElement.cells) other.removeAttribute('aria-sort');
  header.setAttribute('aria-sort', sign === 1 ? 'ascending' : 'descending');
  const compare = header.matches('.number')
    ? (a, b) => a - b
    : new Intl.Collator('en', { numeric: true }).compare;
  order = [...rows].sort((first, second) => {
    const [a, b] = [first, second].map((row) => row.cells[header.cellIndex]);
    // A blank is no zero, so blanks come last either way.
    return (a === '') - (b === '') || sign * compare(a, b);
  });
  show();
}

async function openPanel(student) {
  details ??= new Map(JSON.parse(document.querySelector('#details').textContent));
  const bytes = Uint8Array.from(atob(details.get(student)), (each) => each.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  // The panel was escaped when the report was written, like the rest of the page.
  document.querySelector('#panel').innerHTML = await new Response(stream).text();
  dialog.showModal();
  dialog.scrollTop = 0;
}

show();
search.addEventListener('input', show);
more.addEventListener('click', () => {
  limit = Infinity;
  show();
  search.focus();
});
document.addEventListener('click', ({ target }) => {
  const header = target.closest('#students th');
  const opener = target.closest('.student') ?? target.closest('tr')?.querySelector('.student');
  if (header) sortBy(header);
  else if (opener) openPanel(opener.dataset.student);
  else if (target === dialog) dialog.close();
});
