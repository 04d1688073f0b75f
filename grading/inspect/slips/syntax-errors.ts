// These edits put in, take out or replace one token, so that a file which does not compile does.
import ts from 'typescript';
import { type Edit, type Patch, patched, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { nodesIn, parse, syntaxErrorsOf } from '../../compile/syntax';

const MAX_PARSES = 250;
const MAX_FOUND = 6;
/** Rivals of a tidy edit come soon after it among the candidates. */
const NEARBY = 20;
const PARTNERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const INSERTED = [
  ',',
  ';',
  '=',
  ':',
  '.',
  '=>',
  "'",
  '"',
  '`',
  '>',
  '(',
  ')',
  '*/',
  'if',
  'const ',
];
/** This says what other languages and word processors put in a token's place. */
const FOREIGN: [RegExp, string][] = [
  [/=<|≤/g, '<='],
  [/=>|≥/g, '>='],
  [/=!|<>|≠/g, '!='],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[−–]/g, '-'],
  [/(?<=for *\([^;()]*):/g, ' of '],
  [/(?<=for *\(.*),/g, ';'],
];
// Strings and comments are one token each, so the brackets in them do not count.
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n])*\1|[\w$]+|\S/g;

const lineAt = (text: string, position: number): number =>
  text.slice(0, position).split('\n').length;

function* candidates(text: string, errorLine: number): Iterable<Patch[]> {
  const tokens = [...text.matchAll(TOKEN)]
    .filter(([token]) => !/^\/[/*]/.test(token))
    .map(({ 0: token, index }) => ({
      token,
      start: index,
      end: index + token.length,
      line: lineAt(text, index),
    }));
  // The compiler often notices a slip only on a later line.
  const nearness = ({ line }: { line: number }): number =>
    (line > errorLine ? 2 : 1) * Math.abs(errorLine - line);
  const ordered = tokens.toSorted((one, other) => nearness(one) - nearness(other));
  const near = ordered.filter((token) => nearness(token) <= 2);
  const count = (wanted: string): number => tokens.filter(({ token }) => token === wanted).length;
  const excess = Object.entries(PARTNERS)
    .map(([open, close]) => ({ open, close, by: count(open) - count(close) }))
    .filter(({ by }) => by !== 0);

  for (const { open, close, by } of excess) {
    const [extra, lacking] = by > 0 ? [open, close] : [close, open];
    const endsLine = (token: (typeof tokens)[0]): boolean =>
      tokens[tokens.indexOf(token) + 1]?.line !== token.line;
    // A bracket is most often lost from a run of them.
    const isInRun = ({ token }: { token: string }): number => Number(token === lacking);
    const places =
      open === '{'
        ? ordered.filter((token) => endsLine(token) || /^[;)]$/.test(token.token))
        : near.toSorted((one, other) => isInRun(other) - isInRun(one));
    for (const { end } of places.slice(0, MAX_PARSES / 2))
      yield [splice(end, end, open === '{' ? ` ${lacking}` : lacking)];
    for (const { token, start, end } of open === '{' ? ordered : near) {
      if (token === extra) yield [splice(start, end, '')];
      if (token === extra && excess.length > 1)
        for (const other of excess) yield [splice(start, end, by > 0 ? other.open : other.close)];
    }
  }
  for (const [pattern, meant] of FOREIGN) {
    const all = [...text.matchAll(pattern)].filter(({ index }) =>
      tokens.some(({ start }) => start === index),
    );
    const patches = all.map(({ 0: found, index }) => splice(index, index + found.length, meant));
    yield* patches
      .filter(({ start }) => Math.abs(lineAt(text, start) - errorLine) <= 1)
      .map((patch) => [patch]);
    if (patches.length > 1) yield patches;
  }
  for (const { start, end } of near) yield [splice(start, end, '')];
  for (const token of INSERTED)
    for (const { end } of near.slice(0, 20)) yield [splice(end, end, token)];
}

/**
 * This says how far the file's indentation is from its nesting. A misplaced brace parses, but shows
 * here.
 */
function untidiness(source: ts.SourceFile): number {
  const indentAt = (position: number): number =>
    /^\s*/.exec(
      source.text.slice(source.text.lastIndexOf('\n', position - 1) + 1, position + 1),
    )![0].length;
  let untidy = 0;
  for (const node of nodesIn(source)) {
    const items = ts.isBlock(node) ? node.statements : ts.isClassLike(node) ? node.members : [];
    for (const [index, item] of items.entries()) {
      if (index > 0 && indentAt(item.getStart()) !== indentAt(items[0].getStart())) untidy++;
    }
    const isSpread = ts.isBlock(node) && items.length > 0 && node.getText().includes('\n');
    if (isSpread && indentAt(items[0].getStart()) <= indentAt(node.parent.getStart())) untidy++;
    if (ts.isBlock(node) && items.length === 0) untidy += 3;
  }
  return untidy;
}

export function syntaxSlips(file: string, text: string, errorLine: number): Edit[] {
  const found: { patches: Patch[]; untidy: number }[] = [];
  let [parses, lastTidy] = [0, Infinity];
  for (const patches of candidates(text, errorLine)) {
    if (++parses > Math.min(MAX_PARSES * (found.length > 0 ? 1 : 2), lastTidy + NEARBY)) break;
    const source = parse(file, patched(text, patches));
    if (syntaxErrorsOf(source).length > 0) continue;
    found.push({ patches, untidy: untidiness(source) });
    if (found.at(-1)!.untidy === 0) lastTidy = parses;
    if (found.filter(({ untidy }) => untidy === 0).length >= MAX_FOUND / 2) break;
  }
  return found
    .sort((one, other) => one.untidy - other.untidy)
    .slice(0, MAX_FOUND)
    .map(({ patches, untidy }) => ({
      file,
      patches,
      lines: patches.map(({ start }) => lineAt(text, start)),
      remark: /[{}]/.test(patches[0].text + text.slice(patches[0].start, patches[0].end))
        ? 'The braces do not pair up. They do with one more, or one fewer, at this line.'
        : 'The file compiles with one change to the brackets or the punctuation of this line.',
      likelihood: LIKELIHOOD.trap - untidy / 1000,
      onlyMakesItRun: true,
    }));
}
