// Numbers, colours and marks a student's code. It only ever makes text nodes of it.
import { $, all, element } from './dom';

const KEYWORDS =
  'as break case class const constructor continue do else export false for from function if import ' +
  'in interface let new null of private public readonly return static switch this throw true type ' +
  'undefined var while';
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?:[ /].*)?$)/.source,
    /(?<string>'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`)/.source,
    /(?<number>(?<!U\+)\b\d+\b)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b)`,
  ].join('|'),
  'g',
);
const LONGEST_COLOURED = 300;
/** The style sheet keeps the files this many pixels from the top of the window. */
const TOP_MARGIN = 16;

function withUnseenMarked(text: string): (Node | string)[] {
  const pieces = text.split(/(‹U\+[0-9A-F]+›)/);
  return pieces.map((piece, i) => (i % 2 ? element('span', 'unseen', piece) : piece));
}

function coloured(line: string): (Node | string)[] {
  if (line.length > LONGEST_COLOURED) return [line];
  const pieces: (Node | string)[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined)!;
    pieces.push(...withUnseenMarked(line.slice(end, index)));
    pieces.push(element('span', kind, ...withUnseenMarked(text)));
    end = index + text.length;
  }
  return [...pieces, ...withUnseenMarked(line.slice(end))];
}

/** Lays out the files of a page that has just been opened. */
export function showCode(page: HTMLElement): void {
  for (const figure of all('.file', page)) {
    const code = $('.code', figure);
    const marked = new Set(code.dataset.marked!.split(' ').map(Number));
    const lines = code.textContent
      .split('\n')
      .map((line, i) => element(marked.has(i + 1) ? 'mark' : 'span', '', ...coloured(line), '\n'));
    code.textContent = '';
    for (const line of lines) code.append(line);
    for (const { dataset, content } of all<HTMLTemplateElement>('template', figure)) {
      const replaced = lines.slice(Number(dataset.from) - 1, Number(dataset.to));
      for (const line of replaced) line.classList.add('replaced');
      replaced.at(-1)?.after(content);
    }
    scrollToLine(code);
  }
  const files = page.querySelector<HTMLElement>('.files');
  if (!files) return;
  const tabs = all('.file', files).map(({ dataset: { file = '' } }) => {
    const tab = element('button', 'jump', file);
    tab.dataset.file = file;
    return tab;
  });
  files.prepend(element('div', 'tabs', ...tabs));
  showLine(files, files.dataset.first);
}

/** Brings up a file, at a line or else at its first marked one. */
export function showLine(files: HTMLElement, name?: string, line?: string): void {
  const figures = all('.file', files);
  const chosen = figures.find(({ dataset }) => dataset.file === name) ?? figures[0];
  all('.tabs button', files).forEach((tab, i) => {
    figures[i].classList.toggle('behind', figures[i] !== chosen);
    tab.ariaPressed = `${figures[i] === chosen}`;
  });
  const shown = scrollToLine($('.code', chosen), line);
  if (line) shown?.scrollIntoView({ block: 'nearest' });
}

export function showNextFile(): void {
  const tabs = all('#page .tabs button');
  tabs[(tabs.findIndex(({ ariaPressed }) => ariaPressed === 'true') + 1) % tabs.length]?.click();
}

/** Scrolls the file that shows by most of its height. Returns whether there is one. */
export function scrollCode(direction: 1 | -1): boolean {
  const [code] = all('#page .files .file:not(.behind) .code');
  if (!code) return false;
  // The form covers the foot of the code until the page has scrolled, so that comes first.
  const gap = $('#page .files').getBoundingClientRect().top - TOP_MARGIN;
  const before = window.scrollY;
  if (direction > 0 && gap > 1) window.scrollBy(0, gap);
  if (direction < 0 && code.scrollTop === 0) window.scrollTo(0, 0);
  if (window.scrollY === before) code.scrollBy(0, direction * code.clientHeight * 0.8);
  return true;
}

function scrollToLine(
  code: HTMLElement,
  line = code.dataset.marked!.split(' ')[0],
): HTMLElement | undefined {
  const shown = all(':scope > :not(ins)', code)[Number(line) - 1] ?? all('.replaced', code)[0];
  if (shown) code.scrollTop = shown.offsetTop - code.clientHeight / 6;
  return shown;
}
