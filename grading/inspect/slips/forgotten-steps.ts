// These edits add a small step that a value needed before it was used: a conversion, a copy, a
// default, or one more or less.
import ts from 'typescript';
import { isAssignedTo, isCalled, isName, methodCallAt, operatorOf } from '../../compile/syntax';
import { type Edit, replacementsOf } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import type { Names } from '../names';

/** This tells whether the value is stored, passed on or returned as it is. */
function isHandedOn(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isReturnStatement(parent) ||
    (ts.isArrowFunction(parent) && parent.body === node) ||
    (parent as ts.VariableDeclaration).initializer === node ||
    (ts.isCallOrNewExpression(parent) && !!parent.arguments?.includes(node as ts.Expression)) ||
    (/^\+?=$/.test(operatorOf(parent) ?? '') && (parent as ts.BinaryExpression).right === node)
  );
}

/** This tells whether the value is where a loop starts, where it ends, or a size in a comparison. */
function isBound(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isVariableDeclaration(parent))
    return parent.initializer === node && ts.isForStatement(parent.parent.parent);
  const isSize = /\.(length|size)$/.test(node.getText());
  const isOperand = /^[=!]==?$/.test(operatorOf(parent) ?? '');
  return isOperand && isSize && !ts.isNumericLiteral((parent as ts.BinaryExpression).right);
}

function isLookUpByKey(node: ts.Node, types: Names['types']): boolean {
  return ts.isElementAccessExpression(node)
    ? !types.mayBe(node.expression, 'array')
    : methodCallAt(node)?.name === 'get';
}

export function* forgottenStepsAt(node: ts.Node, { types }: Names): Iterable<Edit> {
  const step = (change: string, ...texts: string[]): Edit[] =>
    replacementsOf(node, change, texts, LIKELIHOOD.unlikely);
  if (ts.isBinaryExpression(node) && operatorOf(node) === '-' && !/\b\d+$/.test(node.getText()))
    yield* step('the sign of this difference dropped', `Math.abs(${node.getText()})`);
  const isValue = isName(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
  if (!isValue || isAssignedTo(node) || isCalled(node)) return;

  const text = node.getText();
  if (isBound(node) && types.is(node, 'number'))
    yield* step(`one more or one less than ${text}`, `${text} - 1`, `${text} + 1`);
  const isCounted = operatorOf(node.parent) === '+' || ts.isVariableDeclaration(node.parent);
  if (isCounted && isLookUpByKey(node, types) && types.is(node, 'number'))
    yield* step('a value for when the key is missing', `(${text} ?? 0)`);

  const isSplit = ts.isPropertyAccessExpression(node.parent) && node.parent.name.text === 'split';
  const isWalked = ts.isForOfStatement(node.parent) || ts.isSpreadElement(node.parent);
  if ((isHandedOn(node) || isSplit || isWalked) && types.is(node, 'string')) {
    yield* step('this text in one case', `${text}.toLowerCase()`, `${text}.toUpperCase()`);
    yield* step('the spaces around this text dropped', `${text}.trim()`);
    if (isHandedOn(node)) yield* step('this text made into a number', `Number(${text})`);
  }
  if (ts.isReturnStatement(node.parent) && types.is(node, 'array')) {
    yield* step('a copy of this array', `[...${text}]`);
    yield* step('this array in another order', `[...${text}].sort()`, `[...${text}].reverse()`);
  }
}
