// Numbers, colours and marks a student's code. It only ever makes text nodes of it.
/* global document */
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

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function withUnseenMarked(text) {
  const pieces = text.split(/(‹U\+[0-9A-F]+›)/);
  return pieces.map((piece, i) => (i % 2 ? element('span', 'unseen', piece) : piece));
}

function coloured(line) {
  if (line.length > LONGEST_COLOURED) return [line];
  const pieces = [];
  let end = 0;
  for (const { 0: text, index, groups } of line.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    pieces.push(...withUnseenMarked(line.slice(end, index)));
    pieces.push(element('span', kind, ...withUnseenMarked(text)));
    end = index + text.length;
  }
  return [...pieces, ...withUnseenMarked(line.slice(end))];
}

/** Lays out the files of a page that has just been opened. */
export function showCode(page) {
  for (const code of page.querySelectorAll('.code')) {
    const marked = new Set(code.dataset.marked.split(' ').map(Number));
    const lines = code.textContent.split('\n');
    code.textContent = '';
    lines.forEach((line, i) => {
      code.append(element(marked.has(i + 1) ? 'mark' : 'span', '', ...coloured(line), '\n'));
    });
    scrollToLine(code, [...marked][0]);
  }
  const files = page.querySelector('.files');
  if (!files) return;
  const tabs = Array.from(files.children, ({ dataset: { file } }) => {
    const tab = element('button', 'jump', file);
    tab.dataset.file = file;
    return tab;
  });
  files.prepend(element('div', 'tabs', ...tabs));
  showLine(files, files.dataset.first);
}

/** Brings up a file, at a line or else at its first marked one. */
export function showLine(files, name, line) {
  const figures = [...files.querySelectorAll('.file')];
  const chosen = figures.find(({ dataset }) => dataset.file === name) ?? figures[0];
  figures.forEach((figure, i) => {
    figure.classList.toggle('behind', figure !== chosen);
    files.firstChild.children[i].setAttribute('aria-pressed', figure === chosen);
  });
  const code = chosen.querySelector('.code');
  scrollToLine(code, line ?? code.dataset.marked.split(' ')[0]);
  if (line) code.children[line - 1]?.scrollIntoView({ block: 'nearest' });
}

function scrollToLine(code, line) {
  const shown = code.children[line - 1];
  if (shown) code.scrollTop = shown.offsetTop - code.clientHeight / 3;
}
