// JavaScript's own traps: expressions that look right to a beginner, and do something else.
import ts from 'typescript';
import { type Edit, editAt, replace } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names } from '../names';
import {
  bare,
  dressed,
  isAssignedTo,
  isCalled,
  isCondition,
  isName,
  methodCallAt,
  operatorOf,
  replacing,
} from '../../compile/syntax';

const LEAVES_ITS_ARRAY = /^(concat|slice|filter|map|flat|toReversed|toSorted|toSpliced)$/;
const COMMON_METHODS = ['size', 'isEmpty', 'pop', 'peek', 'shift', 'push', 'splice', 'slice'];
const COMPARES = /^([<>]=?|[=!]==?)$/;

const trap = (node: ts.Node, remark: string, ...texts: string[]): Edit[] =>
  texts.map((text) => editAt(node, LIKELIHOOD.trap, remark, replace(node, text)));

/** Right in many programs, so only a trial tells. */
const suspect = (node: ts.Node, remark: string, text: string): Edit =>
  editAt(node, LIKELIHOOD.likely, remark, replace(node, text));

export function* trapsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isBinaryExpression(node)) yield* inOperators(node, names);
  if (ts.isCallExpression(node)) yield* inCalls(node, names);
  if (isName(node)) yield* inNames(node, names);
  const isValue = isName(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
  if (isValue && isCondition(node) && !names.isBoolean(node)) {
    const remark =
      'A condition takes 0 for false, just as it does null and undefined. Can this value be 0?';
    yield suspect(node, remark, `(${node.getText()} != null)`);
    if (names.isCollection(node) && isName(node)) {
      yield* trap(
        node,
        'In a condition an array is true even when it is empty.',
        `${node.getText()}.length`,
      );
    }
  }
}

function* inOperators(node: ts.BinaryExpression, names: Names): Iterable<Edit> {
  const operator = operatorOf(node)!;
  const [left, right] = [node.left.getText(), node.right.getText()];
  const isStatement = ts.isExpressionStatement(node.parent);
  if (operator === '=' && isCondition(node)) {
    yield* trap(node, 'A single = stores a value. It does not compare.', `${left} === ${right}`);
  }
  if (isStatement && /^(===?|[+-])$/.test(operator) && isName(node.left)) {
    yield* trap(
      node,
      'This works out a value, and stores it nowhere.',
      `${left} ${operator.replace(/=+/, '')}= ${right}`,
    );
  }
  if (operator === '=' && right === `${left}++`) {
    yield* trap(node, 'This stores the value from before it was increased.', right);
  }
  if (
    operator === '=' &&
    operatorOf(node.right) === '=' &&
    !ts.isLiteralExpression((node.right as ts.BinaryExpression).right)
  ) {
    const value = (node.right as ts.BinaryExpression).right.getText();
    yield* trap(
      node,
      'Both names now stand for one and the same object.',
      `${left} = ${value}, ${right}`,
    );
  }
  if (operator === '+=' && names.isCollection(node.left)) {
    yield* trap(
      node,
      'Adding to an array with += turns it into text.',
      `${left}.push(...[${right}].flat())`,
    );
  }
  if (operator === '||' && !isCondition(node)) {
    yield suspect(
      node,
      '|| passes over 0, just as it does null and undefined.',
      `(${left}) ?? (${right})`,
    );
  }
  if (!COMPARES.test(operator)) return;
  if (right === '[]') {
    yield* trap(
      node,
      'Two arrays are equal only if they are one and the same array, so none equals [].',
      `${left}.length ${operator} 0`,
    );
  } else if (/^(null|undefined)$/.test(right) && operator.length === 3) {
    const remark =
      'null and undefined are different values. An empty array gives undefined for shift() and pop(), and so does a function that ends without a return.';
    yield suspect(node, remark, `${left} ${operator.slice(0, 2)} null`);
  } else if (names.isCollection(node.left) && ts.isNumericLiteral(node.right)) {
    yield* trap(
      node,
      'This compares the collection itself with a number.',
      `${left}.length ${operator} ${right}`,
      `${left}.size() ${operator} ${right}`,
    );
  } else if (
    !ts.isLiteralExpression(node.right) &&
    !/\.(length|size\(\)|value)$/.test(left + right)
  ) {
    const both = (change: (side: string) => string): string =>
      `${change(left)} ${operator} ${change(right)}`;
    yield suspect(
      node,
      'This compares two objects, not the values in them.',
      // Throws for numbers, which would otherwise compare as undefined and mend a deck by chance.
      both((side) => `${side}.value.valueOf()`),
    );
    if (/string|join\(|split\(/i.test(names.source.text)) {
      yield suspect(
        node,
        'These are compared as text, where "9" comes after "10".',
        both((side) => `Number(${side})`),
      );
    }
  }
}

function* inCalls(node: ts.CallExpression, names: Names): Iterable<Edit> {
  const text = node.getText();
  if (
    !isCalled(node) &&
    /^(length|size)$/.test(lastNameOf(node.expression)) &&
    ts.isPropertyAccessExpression(node.expression)
  ) {
    yield suspect(
      node,
      'An array has a length, which is not a method.',
      `${node.expression.expression.getText()}.length`,
    );
  }
  const method = methodCallAt(node);
  if (!method) return;
  const { on, name, args } = method;
  if (LEAVES_ITS_ARRAY.test(name) && ts.isExpressionStatement(node.parent)) {
    const remark = `${name} makes a new array and leaves the old one as it was. Here the new one is thrown away.`;
    yield* trap(node, remark, `${on}.splice(0, Infinity, ...${text})`);
  }
  if (name === 'fill' && /^(\[|new |\{)/.test(args[0] ?? '')) {
    yield* trap(
      node,
      'fill puts one and the same object in every place.',
      `${on}.fill(0).map(() => (${args[0]}))`,
    );
  }
  if (name === 'sort' && args.length === 0) {
    yield* trap(
      node,
      'With no comparison function, sort orders numbers as text: 10 comes before 9.',
      `${on}.sort((x, y) => x - y)`,
    );
  }
  if (name === 'slice') {
    yield suspect(
      node,
      'slice copies items. It leaves them in the array.',
      `${on}.splice(${args.join(', ')})`,
    );
  }
  if (/^s(p?)lice$/.test(name) && args.length === 1) {
    yield suspect(
      node,
      `With one argument, ${name} takes everything from that position on.`,
      `${on}.${name}(0, ${args[0]})`,
    );
  }
  if (name === 'splice' && args[1] === '1')
    yield suspect(node, 'splice gives an array, even of one item.', `${text}[0]`);
  if (name === 'peek')
    yield suspect(node, 'peek looks at the top item, and leaves it there.', `${on}.pop()`);
  if (!/^(push|unshift)$/.test(name)) return;
  for (const argument of node.arguments) {
    const isList = isName(argument)
      ? names.isCollection(argument)
      : /^\[|\.(sp?lice|concat)\(/.test(argument.getText());
    if (!isList || ts.isSpreadElement(argument)) continue;
    const remark = `${name} adds this whole array as one item, not the items in it.`;
    yield* trap(node, remark, replacing(node, argument, `...${argument.getText()}`));
  }
  if (args.length > 1 || args[0]?.startsWith('...')) {
    if (/new Stack/.test(names.source.text)) {
      yield suspect(
        node,
        'The push of a stack takes one item. It ignores any others.',
        `[${args.join(', ')}].forEach((item) => ${on}.push(item))`,
      );
    }
  }
}

function* inNames(node: ts.Identifier | ts.PropertyAccessExpression, names: Names): Iterable<Edit> {
  const [name, text] = [lastNameOf(node), node.getText()];
  const isOwn = [names.variables, names.fields, names.functions].some((known) => known.has(name));
  const isMethod = ts.isIdentifier(node)
    ? names.functions.has(name) && !names.variables.has(name)
    : (names.functions.has(name) ||
        COMMON_METHODS.includes(name) ||
        names.takingMethods.includes(name)) &&
      !names.fields.has(name);
  if (
    isMethod &&
    !isCalled(node) &&
    !isAssignedTo(node) &&
    !ts.isCallExpression(dressed(node).parent)
  ) {
    yield* trap(
      node,
      `Without brackets, ${name} is not called. It is the method itself, which counts as true.`,
      `${text}()`,
    );
  }
  if (ts.isIdentifier(node)) {
    const member = ts.findAncestor(node, ts.isClassElement);
    const isMember = (member?.parent as ts.ClassDeclaration | undefined)?.members?.some(
      (each) => each.name?.getText() === name,
    );
    if (isMember && !names.isVisible(name, node)) {
      yield* trap(
        node,
        `${name} belongs to an object, so the name alone does not reach it.`,
        `this.${name}`,
      );
    }
    const meant =
      !isOwn && !(name in globalThis) && meantBy(name, [...names.variables, ...names.functions]);
    if (meant) yield* trap(node, `Nothing is called ${name}. Check the spelling.`, meant);
    return;
  }
  const on = node.expression.getText();
  if (/^(size|length|count)$/.test(name) && !isCalled(node) && !isOwn && !isAssignedTo(node)) {
    const other =
      name === 'length'
        ? names.called.has('size') || /Stack/.test(names.source.text)
          ? 'size()'
          : ''
        : 'length';
    if (other)
      yield suspect(node, `This has no ${name}, so the value is undefined.`, `${on}.${other}`);
  }
  const known = [
    ...names.fields,
    ...names.functions,
    ...COMMON_METHODS,
    ...names.takingMethods,
    'length',
    'value',
  ];
  const meant = !known.includes(name) && !(name in Array.prototype) && meantBy(name, known);
  if (meant && !meant.startsWith('#') && !(bare(node.expression).getText() in globalThis)) {
    yield* trap(node, `There is no ${name} here. Check the spelling.`, `${on}.${meant}`);
  }
}
