// This compiles hundreds of edits as one program, in which `$$on` says which of them is on.
import ts from 'typescript';
import { groupBy } from '../support/group-by';
import { type Edit, type Patch, patched } from './edit';
import { isAction, isCalled, isName, isTarget, rewrite } from '../compile/syntax';

export interface Switched {
  text: string;
  /** This is the first number that none of its switches has. */
  nextId: number;
  /**
   * This has, for each edit, the switches that turn it on, unless it has to be compiled by itself.
   */
  trials: (object | undefined)[];
}

/** This is a place in the code, with the texts that can stand there or after it. */
interface Switch {
  id: number;
  choices: string[];
}

const isStatement = (node: ts.Node): boolean =>
  isAction(node) || (ts.isBlock(node) && isAction(node.parent) && !ts.isTryStatement(node.parent));

/** This tells whether a choice between two expressions can stand where this one does. */
function isValue(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isExpression(node) || ts.isSpreadElement(node) || ts.isOmittedExpression(node))
    return false;
  if (ts.isIdentifier(node) && !isName(node)) return false;
  // A new operator can bind differently to its neighbours.
  const isOperand =
    ts.isBinaryExpression(node) &&
    ts.isBinaryExpression(parent) &&
    !/=$/.test(parent.operatorToken.getText());
  return !isTarget(node) && !isCalled(node) && !isOperand && !ts.isDeleteExpression(parent);
}

function switchPointOf({ node, start, end }: Patch): ts.Node | undefined {
  if (!node || start === end) return node;
  const place = ts.findAncestor(node, (each) =>
    ts.isSourceFile(each) || ts.isEnumMember(each) ? 'quit' : isStatement(each) || isValue(each),
  );
  return ts.findAncestor(place, ts.isEnumDeclaration) ? undefined : place;
}

export function switched(source: ts.SourceFile, edits: Edit[], firstId = 0): Switched {
  const [before, at, after] = [0, 1, 2].map(() => new Map<ts.Node, Switch>());
  let nextId = firstId;
  const choose = (
    switches: Map<ts.Node, Switch>,
    node: ts.Node,
    text: string,
  ): [number, number] => {
    if (!switches.has(node)) switches.set(node, { id: nextId++, choices: [] });
    const { id, choices } = switches.get(node)!;
    return [id, choices.indexOf(text) + 1 || choices.push(text)];
  };
  const trials = edits.map(({ patches }) => {
    if (!patches.every(switchPointOf)) return undefined;
    const replacements = patches.filter(({ start, end }) => start < end);
    const places = replacements.map((patch) => switchPointOf(patch)!);
    const outermost = (place: ts.Node): ts.Node =>
      places
        .filter(({ pos, end }) => pos <= place.pos && place.end <= end)
        .sort((one, other) => other.getWidth() - one.getWidth())[0];
    return Object.fromEntries([
      ...Array.from(
        groupBy(replacements, (patch) => outermost(switchPointOf(patch)!)),
        ([place, own]) => choose(at, place, patched(place.getText(), own, place.getStart())),
      ),
      ...patches
        .filter(({ start, end }) => start === end)
        .map(({ node, start, text }) => choose(start === node!.end ? after : before, node!, text)),
    ]);
  });

  const text = rewrite(source, (node, original) => {
    const [first, here, next] = [before.get(node), at.get(node), after.get(node)];
    // After a line with no semicolon, an opening bracket would read as a call.
    const safe =
      ts.isExpressionStatement(node) && original.startsWith('(') ? `void 0, ${original}` : original;
    const written = !here
      ? safe
      : isStatement(node)
        ? statements(here, safe)
        : expressions(here, original);
    return (
      (first ? statements(first, '') : '') + written + (next ? `;${statements(next, '')}` : '')
    );
  });
  return { nextId, text: text.replace(/^#!.*/, ''), trials };
}

/**
 * A choice stands on lines of its own, so that a choice which does not compile can be told and left
 * out.
 */
const marked = (id: number, index: number, text: string): string =>
  `\n/*${id}:${index + 1}*/${text}\n`;

/** This tells whether this trial turns on the choice that stands at a line of the switched text. */
export function choosesLine(text: string, line: number): (trial: object) => boolean {
  const before = text.split('\n').slice(0, line).join('\n');
  const [, id, choice] = [...before.matchAll(/\n\/\*(\d+):(\d+)\*\//g)].at(-1) ?? [];
  return (trial) => (trial as Record<string, number>)[id] === Number(choice);
}

function statements({ id, choices }: Switch, original: string): string {
  const others = choices.map(
    (text, index) => `if ($$on[${id}] === ${index + 1}) {${marked(id, index, text)}}`,
  );
  return `{if (!$$on[${id}]) {${original}\n} else ${others.join(' else ')}}`;
}

function expressions({ id, choices }: Switch, original: string): string {
  const last = choices.length - 1;
  // A parser takes every bracket after a `?` for the start of an arrow function, and has to go
  // back.
  const whole = (text: string): string => (text.includes(',') ? `(${text})` : text);
  const others = choices.map((text, index) => {
    const choice = marked(id, index, whole(text));
    return index < last ? `$$on[${id}] === ${index + 1} ? ${choice} : ` : choice;
  });
  return `(!$$on[${id}] ? ${whole(original)} : ${others.join('')})`;
}
