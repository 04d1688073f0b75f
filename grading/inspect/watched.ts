// Rewrites a file so that it notes what it compares, returns and runs. Every line keeps its number.
import ts from 'typescript';
import type { Location } from '../results/result';
import { bare, isAction, lineOf, operatorOf, rewrite, siblingsOf } from '../compile/syntax';

const COMPARES = /^([<>]=?|[=!]==?|-)$/;

/** What the watched code finds in `$$notes`, and adds its notes to. Places are numbers. */
export interface Notes {
  /** Without `sites`, a comparison is noted if both of its values are at least this. */
  least?: number;
  /** Otherwise, every comparison at one of these places is. */
  sites?: number[];
  /** A pair that is compared again at once is noted once. `repeats` counts its returns to that place. */
  seen?: { site: number; values: (number | string)[]; repeats: number }[];
  /** Every place where two values of at least `least` met. */
  met?: number[];
  /** The statements that ran. */
  ran?: Record<number, true>;
  /** The return that decided the last value to be returned. */
  returned?: { site: number; value: unknown };
}

// Plain text on one line, since it goes into the student's file.
const WATCHER = `var $$lefts = [];
function $$at(site) { ($$notes.ran ??= {})[site] = true; }
function $$back(site, passes, value) {
  var known = typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean' ? value : null;
  if (!passes || $$notes.returned?.value !== known) $$notes.returned = { site, value: known };
  return value;
}
function $$left(value) { $$lefts[$$lefts.length] = value; return value; }
function $$right(site, right) {
  var left = $$lefts.pop(), notes = $$notes;
  if (!notes.sites) {
    var big = (value) => (typeof value === 'number' || typeof value === 'string') && value >= notes.least;
    if (big(left) && big(right) && !(notes.met ??= []).includes(site)) notes.met.push(site);
  } else if (notes.sites.includes(site) && (notes.seen ??= []).length < 40) {
    var show = (value) => Number.isFinite(value) ? value : Array.isArray(value) ? 'an array' : value && typeof value === 'object' ? 'an object' : typeof value === 'string' ? JSON.stringify(value.slice(0, 20)) : String(value).slice(0, 20);
    var values = [show(left), show(right)], last = notes.seen.at(-1);
    if (!last || !values.every((value) => last.values.includes(value))) notes.seen.push({ site, values, repeats: 0 });
    else if (last.site === site) last.repeats++;
  }
  return right;
}`.replaceAll('\n', ' ');

function isCompared(node: ts.Node): ts.Node[] | undefined {
  const pair =
    ts.isBinaryExpression(node) && COMPARES.test(operatorOf(node)!)
      ? [node.left, node.right]
      : ts.isCallExpression(node) && /^Math\.(max|min)$/.test(node.expression.getText())
        ? [...node.arguments]
        : [];
  const isFixed = (side: ts.Node): boolean =>
    ts.isLiteralExpression(side) ||
    ts.isSpreadElement(side) ||
    /^(null|undefined|-\d+)$/.test(side.getText());
  const isSorting = !!ts.findAncestor(
    node,
    (each) =>
      ts.isCallExpression(each) &&
      each !== node &&
      /\.(sort|toSorted)$/.test(each.expression.getText()),
  );
  return pair.length === 2 && !pair.some(isFixed) && !isSorting ? pair : undefined;
}

/** Adds each place that it numbers to `places`. */
export function watched(source: ts.SourceFile, places: Location[]): string {
  const place = (node: ts.Node): number =>
    places.push({ file: source.fileName, line: lineOf(node) }) - 1;
  const text = rewrite(source, (node, original) => {
    const { parent } = node;
    if (!parent) return original;
    let written = original;
    const pair =
      (ts.isBinaryExpression(parent) || ts.isCallExpression(parent)) && isCompared(parent);
    if (pair && pair[0] === node) written = `$$left(${written})`;
    if (pair && pair[1] === node) written = `$$right(${place(parent)}, ${written})`;
    if (ts.isReturnStatement(parent)) {
      const value = bare(node);
      const passes =
        ts.isCallExpression(value) || (ts.isIdentifier(value) && !/^[A-Z]/.test(value.text));
      written = ` $$back(${place(parent)}, ${passes}, (${written}))`;
    }
    if (!isAction(node) && !(ts.isVariableStatement(node) && siblingsOf(node))) return written;
    const noted = `$$at(${place(node)}); ${written}`;
    return siblingsOf(node) ? noted : `{${noted}}`;
  });
  return WATCHER + text.replace(/^#!.*/, '');
}
