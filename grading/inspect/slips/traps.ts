// JavaScript's own traps are expressions that look right to a beginner, and do something else. Each
// remark is checked against the types here, and against the values by a run of the edit.
import ts from 'typescript';
import {
  withWrappers,
  isAssignedTo,
  isAssignment,
  isCalled,
  isCondition,
  isName,
  methodCallAt,
  operatorOf,
  replacing,
} from '../../compile/syntax';
import { type Edit, editAt, replace, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names } from '../names';

const GIVES_A_COPY =
  /^(concat|slice|filter|map|flat|toReversed|toSorted|toSpliced|trim\w*|to(Upper|Lower)Case|replace(All)?|substring|pad(Start|End))$/;
const COMPARES = /^([<>]=?|[=!]==?)$/;

const trap = (node: ts.Node, remark: string, text: string): Edit =>
  editAt(node, LIKELIHOOD.trap, remark, replace(node, text));

/** Such code is right in many programs, so only a trial tells. */
const suspect = (node: ts.Node, remark: string, text: string): Edit =>
  editAt(node, LIKELIHOOD.likely, remark, replace(node, text));

export function* trapsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isBinaryExpression(node)) yield* inOperators(node, names);
  if (ts.isBinaryExpression(node) && COMPARES.test(operatorOf(node)!))
    yield* inComparisons(node, names);
  if (ts.isCallExpression(node)) yield* inCalls(node, names);
  if (ts.isCallExpression(node) && names.types.is(node, 'promise')) yield* notAwaited(node);
  if (isName(node)) yield* inNames(node, names);
  const isValue = isName(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
  if (!isValue || !isCondition(node)) return;

  const [text, isNegated] = [node.getText(), operatorOf(node.parent) === '!'];
  if (names.types.is(node, 'array')) {
    yield trap(node, 'In a condition an array is true even when it is empty.', `${text}.length`);
  } else if (names.types.mayBe(node, 'number') && !/\.(length|size\(\))$/.test(text)) {
    const outcome = isNegated ? `\`!${text}\` is true` : `\`if (${text})\` is false`;
    const remark = `${outcome} when \`${text}\` is 0, and not only when it is null or undefined.`;
    const test = isNegated ? `${text} == null` : `${text} != null`;
    yield { ...suspect(isNegated ? node.parent : node, remark, test), kind: 'zero is false' };
  }
}

function* notAwaited(node: ts.CallExpression): Iterable<Edit> {
  const { parent } = withWrappers(node);
  const isHandled =
    ts.isAwaitExpression(parent) || /^(then|catch|finally)$/.test(lastNameOf(parent));
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  if (isHandled || !owner || ts.isConstructorDeclaration(owner) || ts.isAccessor(owner)) return;
  const remark =
    'This call gives a promise, and without await the code goes on before it has a result.';
  const awaited = ts.isPropertyAccessExpression(parent)
    ? `(await ${node.getText()})`
    : `await ${node.getText()}`;
  if (ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Async) {
    const isPassedOn = ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
    yield (isPassedOn ? suspect : trap)(node, remark, awaited);
  } else if (!ts.isReturnStatement(parent) && !ts.isArrowFunction(parent)) {
    const keyword = owner.getChildren().find(({ kind }) => kind === ts.SyntaxKind.FunctionKeyword);
    const start = (keyword ?? owner.name ?? owner).getStart();
    yield editAt(
      node,
      LIKELIHOOD.likely,
      remark,
      splice(start, start, 'async '),
      replace(node, awaited),
    );
  }
}

function* inOperators(node: ts.BinaryExpression, { types }: Names): Iterable<Edit> {
  const operator = operatorOf(node)!;
  const [left, right] = [node.left.getText(), node.right.getText()];
  if (operator === '=' && isCondition(node))
    yield trap(node, 'A single = stores a value. It does not compare.', `${left} === ${right}`);
  if (
    ts.isExpressionStatement(node.parent) &&
    /^(===?|[-+*/])$/.test(operator) &&
    isName(node.left)
  )
    yield trap(
      node,
      'This works out a value, and stores it nowhere.',
      `${left} ${operator.replace(/=+/, '')}= ${right}`,
    );
  if (operator === '=' && right === `${left}++`)
    yield trap(node, 'This stores the value from before it was increased.', right);
  if (operator === '=' && operatorOf(node.right) === '=' && !types.isPrimitive(node.right)) {
    const value = (node.right as ts.BinaryExpression).right.getText();
    yield trap(
      node,
      'Both names now stand for one and the same object.',
      `${left} = ${value}, ${right}`,
    );
  }
  if (/^\+=?$/.test(operator) && types.is(node.left, 'array')) {
    const joined = `${left}.concat(${right})`;
    yield trap(
      node,
      `Adding to an array with ${operator} turns it into text.`,
      operator === '+' ? joined : `${left} = ${joined}`,
    );
  }
  if (/^\+=?$/.test(operator) && types.is(node.left, 'number') && types.is(node.right, 'string'))
    yield suspect(
      node,
      `${right} is text, so ${operator} joins it on and does not add it.`,
      `${left} ${operator} Number(${right})`,
    );
  if (
    operator === '||' &&
    !isCondition(node) &&
    types.mayBe(node.left, 'number') &&
    !ts.isBinaryExpression(node.left)
  )
    yield suspect(
      node,
      '|| passes over 0, just as it does null and undefined.',
      `${left} ?? ${ts.isBinaryExpression(node.right) ? `(${right})` : right}`,
    );
}

function* inComparisons(node: ts.BinaryExpression, { types }: Names): Iterable<Edit> {
  const operator = operatorOf(node)!;
  const [left, right] = [node.left.getText(), node.right.getText()];
  const both = (change: (side: string) => string): string =>
    `${change(left)} ${operator} ${change(right)}`;
  const areBoth = (kind: 'object' | 'string' | 'array'): boolean =>
    types.is(node.left, kind) && types.is(node.right, kind);
  if (right === '[]') {
    yield trap(
      node,
      'Two arrays are equal only if they are one and the same array, so none equals [].',
      `${left}.length ${operator} 0`,
    );
  } else if (/^(null|undefined)$/.test(right) && operator.length === 3) {
    const other = right === 'null' ? 'undefined' : 'null';
    const remark = `null and undefined are different values, and here the value can be ${other}.`;
    yield suspect(node, remark, `${left} ${operator.slice(0, 2)} null`);
  } else if (
    ts.isNumericLiteral(node.right) &&
    !types.isPrimitive(node.left) &&
    types.sizeOf(node.left)
  ) {
    yield trap(
      node,
      'This compares the collection itself with a number.',
      `${left}.${types.sizeOf(node.left)} ${operator} ${right}`,
    );
  } else if (areBoth('object')) {
    const fields = [...types.membersOf(node.left)].filter(([, kind]) => kind === 'number');
    const make = /[<>]/.test(operator) ? trap : suspect;
    for (const [field] of fields.slice(0, 3))
      yield {
        ...make(
          node,
          'This compares two objects, not the values in them.',
          both((side) => `${side}.${field}`),
        ),
        kind: `objects by ${field}`,
      };
  } else if (areBoth('array') && !/[<>]/.test(operator)) {
    yield suspect(
      node,
      'Two arrays are equal only if they are one and the same array.',
      both((side) => `JSON.stringify(${side})`),
    );
  } else if (
    /[<>]/.test(operator) &&
    types.mayBe(node.left, 'string') &&
    types.mayBe(node.right, 'string')
  ) {
    const make = areBoth('string')
      ? suspect
      : (...given: Parameters<typeof suspect>): Edit => ({
          ...suspect(...given),
          likelihood: LIKELIHOOD.unlikely,
        });
    yield make(
      node,
      'These are not compared as numbers. As text, "9" comes after "10".',
      both((side) => `Number(${side})`),
    );
  }
}

function* inCalls(node: ts.CallExpression, { types }: Names): Iterable<Edit> {
  const method = methodCallAt(node);
  if (!method) return;
  const { on, name, args } = method;
  const receiver = (node.expression as ts.PropertyAccessExpression).expression;
  const [isArray, isText] = [types.mayBe(receiver, 'array'), types.is(receiver, 'string')];
  const text = node.getText();
  if (GIVES_A_COPY.test(name) && (isArray || isText) && ts.isExpressionStatement(node.parent)) {
    const remark = `${name} makes a new ${isText ? 'string' : 'array'} and leaves the old one as it was. Here the new one is thrown away.`;
    const spread = node.arguments.map(
      (each) => (types.isPrimitive(each) ? '' : '...') + each.getText(),
    );
    if (name === 'concat' && !isText) yield trap(node, remark, `${on}.push(${spread.join(', ')})`);
    else if (isName(receiver)) yield trap(node, remark, `${on} = ${text}`);
  }
  if (name === 'replace' && isText && !args[0]?.startsWith('/'))
    yield suspect(
      node,
      'replace changes only the first match.',
      `${on}.replaceAll(${args.join(', ')})`,
    );
  if (name === 'peek' && !types.lacks(receiver, 'pop'))
    yield suspect(node, 'peek looks at the top item, and leaves it there.', `${on}.pop()`);
  if (
    types.arityOf(node) === 1 &&
    ts.isExpressionStatement(node.parent) &&
    (args.length > 1 || args[0]?.startsWith('...'))
  )
    yield trap(
      node.parent,
      `This ${name} takes one item, and ignores any others.`,
      `for (const item of [${args.join(', ')}]) ${on}.${name}(item);`,
    );
  if (!isArray) return;

  if (name === 'fill' && /^(\[|new |\{|Array\b)/.test(args[0] ?? ''))
    yield trap(
      node,
      'fill puts one and the same object in every place.',
      `${on}.fill(0).map(() => (${args[0]}))`,
    );
  if (/^(sort|toSorted)$/.test(name) && args.length === 0)
    yield suspect(
      node,
      `With no comparison function, ${name} orders numbers as text: 10 comes before 9.`,
      `${on}.${name}((x, y) => x - y)`,
    );
  if (/^(sort|reverse)$/.test(name) && isName(receiver) && !ts.isExpressionStatement(node.parent))
    yield suspect(
      node,
      `${name} changes the array that it is called on.`,
      `[...${on}].${name}(${args.join(', ')})`,
    );
  // Code that stores a slice under the array's own name does take the other items out.
  const isKept = isAssignment(node.parent) && node.parent.left.getText() === on;
  if (name === 'slice' && args.length > 0 && !isKept)
    yield suspect(
      node,
      'slice copies items. It leaves them in the array.',
      `${on}.splice(${args.join(', ')})`,
    );
  if (/^sp?lice$/.test(name) && args.length === 1 && !isKept)
    yield suspect(
      node,
      `With one argument, ${name} takes everything from that position on.`,
      `${on}.${name}(0, ${args[0]})`,
    );
  if (name === 'splice' && args[1] === '1')
    yield suspect(node, 'splice gives an array, even of one item.', `${text}[0]`);
  if (!/^(push|unshift)$/.test(name)) return;
  for (const argument of node.arguments.filter(
    (each) => !ts.isSpreadElement(each) && types.is(each, 'array'),
  ))
    yield {
      ...suspect(
        node,
        `${name} adds this whole array as one item, not the items in it.`,
        replacing(node, argument, `...${argument.getText()}`),
      ),
      likelihood: LIKELIHOOD.likely + 0.5,
    };
}

function* inNames(
  node: ts.Identifier | ts.PropertyAccessExpression,
  { types }: Names,
): Iterable<Edit> {
  const [name, text] = [lastNameOf(node), node.getText()];
  const { parent } = withWrappers(node);
  const isUsedAsValue =
    isCondition(node) ||
    ts.isBinaryExpression(parent) ||
    ts.isExpressionStatement(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isVariableDeclaration(parent) ||
    ts.isReturnStatement(parent);
  if (isUsedAsValue && !isAssignedTo(node) && types.is(node, 'function')) {
    const remark = `Without brackets, ${name} is not called. It is the function itself, not its result.`;
    yield { ...trap(node, remark, `${text}()`), kind: 'not called' };
  }
  if (ts.isIdentifier(node) || isCalled(node) || !types.lacks(node.expression, name)) return;
  const on = node.expression.getText();
  const size = /^(size|length|count)$/.test(name) && types.sizeOf(node.expression);
  const meant = size || meantBy(name, types.membersOf(node.expression).keys());
  if (meant)
    yield {
      ...trap(
        node,
        `${on} has no ${name}, so this is undefined. It has ${meant}.`,
        `${on}.${meant}`,
      ),
      kind: `no ${name}`,
    };
}
