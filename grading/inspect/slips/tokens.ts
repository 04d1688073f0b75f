// One wrong operator, number, name or word.
import ts from 'typescript';
import { type Edit, editAt, replace } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names } from '../names';
import {
  dressed,
  isAssignedTo,
  isCondition,
  isName,
  methodCallAt,
  operatorOf,
  replacing,
} from '../../compile/syntax';

const OPERATORS: Record<string, string[]> = {
  '<': ['<=', '>', '>='],
  '<=': ['<', '>=', '>'],
  '>': ['>=', '<', '<='],
  '>=': ['>', '<=', '<'],
  '===': ['!==', '>=', '>', '<'],
  '==': ['!=', '>=', '>', '<'],
  '!==': ['===', '<', '>'],
  '!=': ['==', '<', '>'],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
  '/': ['%'],
  '=': ['+='],
  '+=': ['=', '-='],
  '-=': ['+='],
};
const METHODS: Record<string, string[]> = {
  pop: ['shift', 'peek'],
  shift: ['pop'],
  push: ['unshift'],
  unshift: ['push'],
  splice: ['slice'],
  max: ['min'],
  min: ['max'],
  floor: ['ceil'],
  ceil: ['floor'],
  round: ['floor', 'ceil'],
  some: ['every'],
  every: ['some'],
};
const NEEDLESS = /^(reverse|sort|toReversed|toSorted|toString|filter|shuffle)$/;

/** Keeps it from running into a sign before it. */
const signed = (value: number): string => (value < 0 ? `(${value})` : `${value}`);

export function* tokenSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  const slips = (
    remark: string,
    texts: string[],
    likelihood: number = LIKELIHOOD.ordinary,
  ): Edit[] => texts.map((text) => editAt(node, likelihood, remark, replace(node, text)));
  const operator = operatorOf(node);
  const text = (): string => node.getText();

  if (ts.isBinaryExpression(node)) {
    const others =
      operator === '=' && !/^[\w.]+$/.test(node.right.getText())
        ? []
        : (OPERATORS[operator!] ?? []);
    yield* slips(
      `Check the ${operator} here.`,
      others.map((other) => replacing(node, node.operatorToken, other)),
    );
    if (/^(&&|\|\||[+-])$/.test(operator!)) {
      yield* slips(
        'Check whether all of this belongs here.',
        [node.left.getText(), node.right.getText()],
        LIKELIHOOD.unlikely,
      );
    }
    if (operator === '=' && /^\+\s*\w/.test(node.right.getText())) {
      yield* slips(
        '=+ stores a value. It does not add.',
        [`${node.left.getText()} += ${node.right.getText()}`],
        LIKELIHOOD.trap,
      );
    }
  } else if (operator === '++' || operator === '--') {
    const operand = (node as ts.PrefixUnaryExpression).operand.getText();
    const moved = ts.isPrefixUnaryExpression(node) ? operand + operator : operator + operand;
    const isValueUsed = !ts.isExpressionStatement(node.parent) && !ts.isForStatement(node.parent);
    yield* slips(
      `Check the ${operator} here.`,
      isValueUsed ? [moved] : [`${operand} += 2`, operand + (operator === '++' ? '--' : '++')],
    );
  } else if (operator === '!') {
    yield* slips('Check the ! here.', [(node as ts.PrefixUnaryExpression).operand.getText()]);
  } else if (isCondition(node) && dressed(node) === node && operatorOf(node.parent) !== '!') {
    yield* slips('Check whether this condition is the right way round.', [`!(${text()})`]);
  }

  const isNumber = ts.isNumericLiteral(node)
    ? operatorOf(node.parent) !== '-' || ts.isBinaryExpression(node.parent)
    : operator === '-' && /^-\d+$/.test(text());
  if (isNumber) {
    const value = Number(text().replaceAll('_', ''));
    const isResult = !ts.isBinaryExpression(node.parent) || operatorOf(node.parent) === '=';
    const others = [
      value + 1,
      value - 1,
      ...(isResult ? [-value, -1, 0, 1] : []),
      ...(value >= 100 ? [value * 10, value / 10] : []),
    ];
    const distinct = [...new Set(others.map((other) => other || 0))].filter(
      (other) => other !== value && (isResult || other >= 0),
    );
    const isReturned = ts.isReturnStatement(node.parent) && /null/.test(names.source.text);
    yield* slips(`Check the ${text()} here.`, [
      ...distinct.map(signed),
      ...(isReturned ? ['null'] : []),
    ]);
  }
  if (node.kind === ts.SyntaxKind.NullKeyword && ts.isReturnStatement(node.parent))
    yield* slips('Check what is returned here.', ['0']);
  if (node.kind === ts.SyntaxKind.TrueKeyword) yield* slips('Check the true here.', ['false']);
  if (node.kind === ts.SyntaxKind.FalseKeyword) yield* slips('Check the false here.', ['true']);
  if (
    ts.isStringLiteral(node) &&
    names.strings.has(node.text) &&
    !ts.isNewExpression(node.parent) &&
    (node.parent as ts.NamedDeclaration).name !== node
  ) {
    yield* slips(
      `Check the ${text()} here.`,
      [...names.strings]
        .filter((other) => other !== node.text)
        .slice(0, 6)
        .map((other) => `'${other}'`),
    );
  }
  if (isName(node)) {
    const prefix = ts.isIdentifier(node) ? '' : `${node.expression.getText()}.`;
    yield* slips(
      `Is ${lastNameOf(node)} the one that you mean here?`,
      names.alternativesTo(node).map((other) => prefix + other),
    );
  }
  if (
    ts.isObjectLiteralElementLike(node) &&
    node.name &&
    ts.isIdentifier(node.name) &&
    !names.promised.has(node.name.text)
  ) {
    const value = ts.isPropertyAssignment(node) ? node.initializer.getText() : node.name.text;
    const missing = [...names.promised].filter(
      (name) => !new RegExp(`\\b${name}\\s*[:,}]`).test(node.parent.getText()),
    );
    const meant = meantBy(node.name.text, missing);
    yield* slips(
      `Check the name ${node.name.text}.`,
      (meant ? [meant] : missing.slice(0, 8)).map((name) => `${name}: ${value}`),
    );
  }
  if (ts.isElementAccessExpression(node) && !isAssignedTo(node)) {
    const [list, index] = [node.expression.getText(), node.argumentExpression.getText()];
    if (index === '0')
      yield* slips('This looks at the first item, and leaves it there.', [`${list}.shift()`]);
    else if (index === '-1')
      yield* slips('An array has no position -1.', [`${list}.at(-1)`], LIKELIHOOD.trap);
    else if (isName(node.argumentExpression))
      yield* slips(
        'Check the position here.',
        [`${list}[${index} + 1]`, `${list}[${index} - 1]`, `${list}[${index}++]`],
        LIKELIHOOD.unlikely,
      );
  }

  const list = ts.isCallOrNewExpression(node)
    ? node.arguments
    : ts.isArrayLiteralExpression(node)
      ? node.elements
      : undefined;
  for (const [index, item] of (list ?? []).slice(0, 7).entries()) {
    const next = list![index + 1];
    if (!next || next.getText() === item.getText() || ts.isFunctionLike(item)) continue;
    yield editAt(
      item,
      LIKELIHOOD.ordinary,
      'Check the order here.',
      replace(item, next.getText()),
      replace(next, item.getText()),
    );
  }
  if (!ts.isCallExpression(node)) return;
  if (/^(String|Math\.abs|parseInt)$/.test(node.expression.getText()) && node.arguments[0]) {
    yield* slips(
      `Check what ${node.expression.getText()} does to this value.`,
      [`(${node.arguments[0].getText()})`],
      LIKELIHOOD.likely,
    );
  }
  const method = methodCallAt(node);
  if (!method) return;
  const { on, name, args } = method;
  const others = Object.hasOwn(METHODS, name) ? METHODS[name] : [];
  yield* slips(
    `Check whether ${name} does what you want here.`,
    others.map((other) => `${on}.${other}(${args.join(', ')})`),
  );
  if (NEEDLESS.test(name))
    yield* slips(`Check whether ${name} belongs here.`, [on], LIKELIHOOD.likely);
}
