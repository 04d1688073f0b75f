// All that is on the screen follows from the address, so Back, a reload and a copied link all work.
// A page opens synchronously, so that quick typing cannot land on the previous student.
import { gunzipSync, strFromU8 } from 'fflate';
import { showCode } from './code';
import { $, all, keysOf, placeOf } from './dom';
import { showEntries } from './entries';
import { showForm } from './form';
import { showSlide } from './lecture';
import { students } from './storage';
import { listedAt, showTable } from './table';

/** The browser's history keeps this with each address. */
interface Visit {
  scrollTop?: number;
  /** The reader left this place by a link to this address. */
  followedLink?: string;
  /** This is the index of the list that held that link. */
  listIndex?: number;
  /** A student's or a pair's page was opened from this place. */
  from?: { place: string; visit: Visit };
  /** On a student's page, these are the ids in the list that the marker is working through. */
  list?: string[];
}

const REPORT_TITLE = document.title;
const STUDENTS = '#view=students';
let pages: Map<string, string[]> | undefined;

const visitNow = (): Visit => history.state ?? {};
const isPage = (keys: URLSearchParams): boolean => keys.has('student') || keys.has('pair');
export const viewNow = (): string | undefined => document.body.dataset.view;

function pageAt(place: string): [html: string, notes: string] {
  pages ??= new Map(
    (JSON.parse($('#pages').textContent) as string[][]).map(([key, ...page]) => [key, page]),
  );
  const [packed, notes] = pages.get(place) ?? [];
  if (packed === undefined) return ['<h2 tabindex="-1">That page is not in this report.</h2>', ''];
  return [
    strFromU8(gunzipSync(Uint8Array.from(atob(packed), (each) => each.charCodeAt(0)))),
    notes,
  ];
}

function showView(name: string | null): void {
  const tabs = all<HTMLAnchorElement>('nav a');
  const view =
    name === 'page' || tabs.some(({ hash }) => hash === `#view=${name}`) ? name! : 'overview';
  document.body.dataset.view = view;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#view=${view}` ? 'page' : null;
  for (const part of all('[data-views]'))
    part.hidden = !part.dataset.views!.split(' ').includes(view);
  $('main').hidden = false;
}

function showPage(keys: URLSearchParams): void {
  const [html, notes] = pageAt(`#${keys}`);
  // Both were escaped when the report was written, like the rest of it.
  $('#page').innerHTML = html;
  document.querySelector('#page .staff')?.insertAdjacentHTML('beforeend', notes);
  showView('page');
  showForm(students.get(keys.get('student') ?? ''));
  showCode($('#page'));
  const { list, at } = position();
  $('#position').textContent = at < 0 ? '' : `${at + 1} of ${list.length}`;
  $<HTMLAnchorElement>('#back').href = visitNow().from?.place ?? STUDENTS;
  for (const [id, student] of Object.entries({ previous: list[at - 1], next: list[at + 1] })) {
    $(`#${id}`).style.visibility = at >= 0 && student ? '' : 'hidden';
    $<HTMLAnchorElement>(`#${id}`).href = placeOf(student ?? '');
  }
  document.title = $('#page h2').textContent;
  $('#page h2').focus({ preventScroll: true });
}

function showList(keys: URLSearchParams): void {
  document.title = REPORT_TITLE;
  $('#page').replaceChildren();
  showForm();
  const search = $<HTMLInputElement>('#search');
  if (search.value !== (keys.get('q') ?? '')) search.value = keys.get('q') ?? '';
  showTable(keys);
  showEntries();
  showView(keys.get('view'));
  showSlide(keys.get('rule'));
}

/** Draws the current place again, without moving the reader. */
export function refresh(): void {
  const keys = keysOf();
  if (isPage(keys)) showForm(students.get(keys.get('student') ?? ''));
  else showList(keys);
}

export function show(): void {
  const keys = keysOf();
  // The pages come last in the file, so that the overview need not wait for them.
  if (isPage(keys) && document.readyState === 'loading') {
    return document.addEventListener('DOMContentLoaded', show);
  }
  if (isPage(keys)) showPage(keys);
  else showList(keys);
  const { scrollTop, followedLink } = visitNow();
  if (viewNow() === 'people')
    for (const fold of all<HTMLDetailsElement>('#concerns details:not(#repairs)')) fold.open = true;
  window.scrollTo(0, scrollTop ?? 0);
  const group = document.getElementById(`group-${keys.get('group')}`);
  group?.setAttribute('open', '');
  if (scrollTop === undefined) group?.scrollIntoView();
  if (followedLink) returnTo(followedLink, visitNow().listIndex);
}

/** Puts the focus back on the link to a place, in the list where the reader used it. */
function returnTo(place: string, listIndex = -1): void {
  const list = all('[data-list]')[listIndex] ?? $('main');
  const link = all<HTMLAnchorElement>('a', list).findLast(
    (each) => each.hash === place && !each.closest('[hidden]'),
  );
  link?.closest('details')?.setAttribute('open', '');
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: 'nearest' });
}

function visit(place: string, state: Visit): void {
  history.pushState(state, '', place);
  show();
}

/** Follows a link, and leaves a note of where the reader was for when they come back. */
export function follow(link: HTMLAnchorElement): void {
  const place = link.getAttribute('href')!;
  const container = link.closest<HTMLElement>('[data-list]');
  const listIndex = container ? all('[data-list]').indexOf(container) : undefined;
  const here: Visit = { ...visitNow(), scrollTop: window.scrollY, followedLink: place, listIndex };
  history.replaceState(here, '');
  const from = { place: location.hash || '#view=overview', visit: here };
  const list = link.closest('#students')
    ? listedAt(keysOf())
    : container
      ? studentsIn(container)
      : [];
  visit(place, isPage(keysOf(place)) ? { from, list } : {});
}

function studentsIn(list: HTMLElement): string[] {
  const links = all<HTMLAnchorElement>('li:not([hidden]) a.student', list);
  return [...new Set(links.map(({ hash }) => keysOf(hash).get('student')!))];
}

/** A page that was opened by its address steps through the whole table. */
function position(): { list: string[]; at: number } {
  const list = visitNow().list ?? listedAt(new URLSearchParams());
  return { list, at: list.indexOf(keysOf().get('student') ?? '') };
}

/** Goes to the next or the previous student. Past the end of the list, it goes back to the list. */
export function step(by: 1 | -1): void {
  const { list, at } = position();
  const student = at < 0 ? undefined : list[at + by];
  if (student !== undefined) visit(placeOf(student), { from: visitNow().from, list });
  else if (by > 0) goBack();
}

/** Returns to where the page was opened from, with the focus on the student who was reached. */
export function goBack(): void {
  const { from } = visitNow();
  const followedLink = position().at < 0 ? from?.visit.followedLink : location.hash;
  visit(from?.place ?? STUDENTS, { ...from?.visit, followedLink });
}

/** Changes the table without adding an entry to the history. */
export function refine(changes: Record<string, string>): void {
  const keys = new URLSearchParams({ ...Object.fromEntries(keysOf()), ...changes });
  history.replaceState(null, '', `#${keys}`);
  showList(keys);
}

history.scrollRestoration = 'manual';
window.addEventListener('pagehide', () =>
  history.replaceState({ ...visitNow(), top: window.scrollY }, ''),
);
// The browser sends this for Back and Forward, and for an address that is typed.
window.addEventListener('popstate', show);
