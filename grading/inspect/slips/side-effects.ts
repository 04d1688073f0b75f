// This file finds slips that no one call shows: state that outlasts a call, and a change to the
// caller's data.
import ts from 'typescript';
import {
  withoutWrappers,
  isAssignedTo,
  isAssignment,
  isName,
  isStatic,
  lineOf,
  methodCallAt,
} from '../../compile/syntax';
import { type Edit, editAt, insertBefore, replace, together } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names } from '../names';

/** For each class of an argument, `changes` matches the methods that change it. */
const CHANGEABLE = new Map([
  ['Array', { noun: 'array', changes: /^(push|unshift|shift|pop|splice|reverse|sort|fill)$/ }],
  ['Date', { noun: 'date', changes: /^set[A-Z]/ }],
  ['Map', { noun: 'map', changes: /^(set|delete|clear)$/ }],
  ['Set', { noun: 'set', changes: /^(add|delete|clear)$/ }],
]);
const STARTS_EMPTY = /^(\[\]|\{\}|\d+|true|false|''|""|new \w+(<.*>)?\(\))$/;

type Entry = ts.FunctionLikeDeclaration & { body: ts.Block };

/** This tells whether the tests could start their use of the file by calling this. */
function isEntry(node: ts.Node): node is Entry {
  const isOutermost =
    ts.isConstructorDeclaration(node) ||
    (ts.isMethodDeclaration(node) && isStatic(node)) ||
    (ts.isFunctionDeclaration(node) && ts.isSourceFile(node.parent));
  if (!isOutermost || !node.body?.statements[0]) return false;
  const owner = ts.isFunctionDeclaration(node) ? node : (node.parent as ts.Declaration);
  return !!(ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Export);
}

export function* sideEffectSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (!isEntry(node)) return;
  const resets = [...lastingState(node, names)];
  yield* resets;
  if (resets.length > 1) {
    const patch = insertBefore(
      node.body.statements[0],
      resets.map(({ patches }) => patches[0].text.trim()).join(' '),
    );
    yield {
      ...resets[0],
      patches: [patch],
      lines: resets.flatMap(({ lines }) => lines),
      likelihood: LIKELIHOOD.likely - 0.1,
    };
  }
  yield* changedArguments(node, names);
}

/** This writes a statement that empties a collection whose variable cannot be given a new one. */
export function emptied(path: string, name: ts.Node, names: Names): string {
  const { types } = names;
  if (types.mayBe(name, 'array')) return `${path}.length = 0;`;
  if (!types.lacks(name, 'clear')) return `${path}.clear();`;
  const take = [...names.called].find((each) => names.takes(each) && !types.lacks(name, each));
  return `while (${path}.${types.sizeOf(name)} > 0) ${path}.${take}();`;
}

function* lastingState(entry: Entry, names: Names): Iterable<Edit> {
  for (const node of names.nodes) {
    const isField = ts.isPropertyDeclaration(node) && isStatic(node);
    const isVariable = ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);
    if (!(isField || isVariable) || !STARTS_EMPTY.test(node.initializer?.getText() ?? '')) continue;
    const [name, start] = [node.name.getText(), node.initializer!.getText()];
    const isChanged = names.nodes.some(
      (use) => isName(use) && lastNameOf(use) === name && isAssignedTo(use),
    );
    if (!isChanged && !/^[[{n]/.test(start)) continue;
    const path = isField ? `${(node.parent as ts.ClassDeclaration).name?.text}.${name}` : name;
    const isConst = isVariable && !!(node.parent.flags & ts.NodeFlags.Const);
    const remark =
      'This is set once, when the file is loaded. It keeps its value from one call to the next.';
    const patch = insertBefore(
      entry.body.statements[0],
      isConst ? emptied(path, node.name, names) : `${path} = ${start};`,
    );
    const seeAlso = {
      line: lineOf(entry.body.statements[0]),
      remark: `Each use starts here, and finds ${name} as the last one left it.`,
    };
    yield {
      ...editAt(node, LIKELIHOOD.likely, remark, patch),
      seeAlso,
      kind: `reset ${name} at ${entry.pos}`,
    };
  }
}

function* changedArguments(entry: Entry, { nodes, types }: Names): Iterable<Edit> {
  for (const { name } of entry.parameters) {
    const className = types.classOf(name) ?? '';
    const kind = CHANGEABLE.get(className);
    if (!kind) continue;
    const copy =
      className === 'Array' ? `[...${name.getText()}]` : `new ${className}(${name.getText()})`;
    const copies: Edit[] = [];
    for (const node of nodes) {
      const [alias, value] = ts.isVariableDeclaration(node)
        ? [node.name, node.initializer]
        : isAssignment(node)
          ? [node.left, node.right]
          : [];
      if (!alias || !value || withoutWrappers(value).getText() !== name.getText()) continue;
      const remark = `This makes no copy. It is another name for the caller's ${kind.noun}.`;
      copies.push(editAt(node, LIKELIHOOD.likely, remark, replace(value, copy)));
    }
    yield* [...copies, ...together(copies)];
    const changes = nodes
      .flatMap((node) => methodCallAt(node) ?? [])
      .filter(
        ({ call, name: method }) =>
          kind.changes.test(method) &&
          lastNameOf((call.expression as ts.PropertyAccessExpression).expression) ===
            name.getText(),
      );
    if (changes.length === 0) continue;
    const remark = `${changes[0].name} changes the ${kind.noun} that it is called on, and this is the caller's own.`;
    const patch = insertBefore(entry.body.statements[0], `${name.getText()} = ${copy};`);
    yield {
      ...editAt(entry, LIKELIHOOD.likely, remark, patch),
      lines: changes.map(({ call }) => lineOf(call)),
    };
  }
}
