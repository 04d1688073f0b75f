// All that is on the screen follows from the address, so Back, a reload and a copied link all work.
/* global window, document, location, history, URLSearchParams, atob, Blob, DecompressionStream */
/* global Response */
import { showCode, showLine } from './code.js';
import { neighboursOf, showTable } from './table.js';

const $ = (selector) => document.querySelector(selector);
const keysNow = () => new URLSearchParams(location.hash.slice(1));
const REPORT_TITLE = document.title;
let pages;
let list = '#view=students';
let view;
let clicked;

/** The pages come last in the file, so that the overview need not wait for them. */
const loaded = new Promise((done) => document.addEventListener('DOMContentLoaded', done));

async function pageAt(place) {
  await loaded;
  pages ??= new Map(JSON.parse($('#pages').textContent).map(([key, ...page]) => [key, page]));
  if (!pages.has(place)) return ['<h2 tabindex="-1">That page is not in this report.</h2>', ''];
  const [packed, notes] = pages.get(place);
  const bytes = Uint8Array.from(atob(packed), (each) => each.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return [await new Response(stream).text(), notes];
}

function showView(name) {
  const tabs = [...document.querySelectorAll('nav a')];
  view = name === 'page' || tabs.some(({ hash }) => hash === `#view=${name}`) ? name : 'overview';
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#view=${view}` ? 'page' : null;
  for (const part of document.querySelectorAll('[data-views]')) {
    part.hidden = !part.dataset.views.split(' ').includes(view);
  }
  $('main').hidden = false;
}

async function showPage(place) {
  const [html, notes] = await pageAt(place);
  if (place !== `#${keysNow()}`) return;
  // Both were escaped when the report was written, like the rest of it.
  $('#page').innerHTML = html;
  $('#page .staff')?.insertAdjacentHTML('afterbegin', notes);
  showView('page');
  showCode($('#page'));
  const [previous, next] = neighboursOf(place);
  for (const [id, href] of Object.entries({ back: list, previous, next })) {
    $(`#${id}`).style.visibility = href ? '' : 'hidden';
    $(`#${id}`).href = href ?? '';
  }
  document.title = $('#page h2').textContent;
  $('#page h2').focus({ preventScroll: true });
}

function showList(keys) {
  list = `#${keys}`;
  document.title = REPORT_TITLE;
  $('#page').replaceChildren();
  if ($('#search').value !== (keys.get('q') ?? '')) $('#search').value = keys.get('q') ?? '';
  showTable(keys);
  showView(keys.get('view'));
  const slides = [...document.querySelectorAll('.slide')];
  const chosen = slides.find(({ dataset }) => dataset.rule === keys.get('rule')) ?? slides[0];
  document.querySelectorAll('#lecture .totals a').forEach((link, i) => {
    link.ariaCurrent = slides[i] === chosen ? 'true' : null;
    slides[i].classList.toggle('behind', slides[i] !== chosen);
  });
  if (view === 'people') for (const fold of $('#concerns').children) fold.open = true;
}

async function show() {
  const keys = keysNow();
  const { top = 0, left } = history.state ?? {};
  if (keys.has('student') || keys.has('pair')) await showPage(`#${keys}`);
  else showList(keys);
  window.scrollTo(0, top);
  const links = left ? [...document.querySelectorAll('main a')] : [];
  const link = links.findLast((each) => each.hash === left && each.offsetParent);
  link?.focus({ preventScroll: true });
}

/** Leaves a note of where the reader was, for when they come back. */
function go(place) {
  history.replaceState({ top: window.scrollY, left: place }, '');
  location.hash = place;
}

/** Changes the table without a step in the history. */
function refine(changes) {
  const keys = new URLSearchParams({ ...Object.fromEntries(keysNow()), ...changes });
  history.replaceState(null, '', `#${keys}`);
  showList(keys);
}

function sortBy({ cellIndex }) {
  const column = cellIndex + 1;
  refine({ sort: Number(keysNow().get('sort')) === column ? -column : column });
}

$('#search').addEventListener('input', ({ target: { value } }) => {
  if (view !== 'students') history.pushState(null, '', '#view=students');
  refine({ q: value });
  window.scrollTo(0, 0);
});

document.addEventListener('click', (event) => {
  const { target } = event;
  const link = target.closest('a');
  const row = target.closest('#students tbody tr');
  const jump = target.closest('.jump');
  if (link && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
  if (link) event.preventDefault();
  // The second half of a double click lands on whatever the first has opened.
  if (event.detail > 1 && view === 'page' && target !== clicked) return event.preventDefault();
  clicked = target;
  if (link) go(link.getAttribute('href'));
  else if (row && window.getSelection().isCollapsed) go(row.querySelector('a').hash);
  else if (target.closest('#students th')) sortBy(target.closest('th'));
  else if (jump && $('.files')) showLine($('.files'), jump.dataset.file, jump.dataset.line);
  else if (target.matches('#more')) refine({ all: 1 });
  else if (target.matches('#print')) window.print();
});

document.addEventListener('keydown', (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const current = $('#lecture [aria-current]')?.parentElement;
  const step = { ArrowLeft: current?.previousSibling, ArrowRight: current?.nextSibling }[key];
  if (target === $('#search')) {
    if (key === 'Enter' && view === 'students') $('#students tbody a')?.click();
    return;
  }
  if (key === '/' && view !== 'lecture') $('#search').select();
  else if (key === 'Escape' && view === 'page') go(list);
  else if (step && view === 'lecture') step.firstChild.click();
  else if (/^(Enter| )$/.test(key) && target.closest('#students th')) sortBy(target.closest('th'));
  else return;
  event.preventDefault();
});

// Paper gets every row, and everything that is folded away.
let unfolded = [];
window.addEventListener('beforeprint', () => {
  if (!$('#students').hidden) showTable(keysNow(), true);
  unfolded = [...document.querySelectorAll('details:not([open])')];
  for (const fold of unfolded) fold.open = true;
});
window.addEventListener('afterprint', () => {
  if (!$('#students').hidden) showTable(keysNow());
  for (const fold of unfolded) fold.open = false;
});

history.scrollRestoration = 'manual';
window.addEventListener('pagehide', () => history.replaceState({ top: window.scrollY }, ''));
window.addEventListener('hashchange', show);
show();
