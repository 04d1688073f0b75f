// These edits mend one wrong operator, number or name.
import ts from 'typescript';
import { type Edit, editAt, replace, replacementsOf, withChange } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names } from '../names';
import {
  withWrappers,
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
  '===': ['!==', '>=', '>', '<', '<='],
  '==': ['!=', '>=', '>', '<'],
  '!==': ['===', '<', '>'],
  '!=': ['==', '<', '>'],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+', '/', '**'],
  '/': ['%', '*'],
  '%': ['/'],
  '**': ['*'],
  '^': ['**'],
  '&': ['&&', '|'],
  '|': ['||', '&'],
  '<<': ['>>'],
  '>>': ['<<'],
  '=': ['+=', '-=', '*='],
  '+=': ['=', '-=', '*='],
  '-=': ['+=', '='],
  '*=': ['+=', '=', '/='],
  '/=': ['*=', '%='],
};
const METHODS: Record<string, string[]> = {
  pop: ['shift', 'peek'],
  shift: ['pop'],
  push: ['unshift'],
  unshift: ['push'],
  splice: ['slice'],
  max: ['min'],
  min: ['max'],
  floor: ['ceil', 'round'],
  ceil: ['floor', 'round'],
  round: ['floor', 'ceil'],
  some: ['every'],
  every: ['some'],
  find: ['filter', 'findIndex'],
  forEach: ['map'],
  map: ['flatMap'],
  keys: ['values'],
  values: ['keys'],
  indexOf: ['lastIndexOf'],
  lastIndexOf: ['indexOf'],
  startsWith: ['endsWith', 'includes'],
  endsWith: ['startsWith', 'includes'],
  toUpperCase: ['toLowerCase'],
  toLowerCase: ['toUpperCase'],
  padStart: ['padEnd'],
  padEnd: ['padStart'],
  substr: ['substring'],
};
const NEEDLESS = /^(reverse|sort|toReversed|toSorted|toString|filter|shuffle)$/;

/**
 * A large number that is written in several places is one limit, and has to stay the same in them
 * all.
 */
function hasTwin(node: ts.Node, { nodes }: Names): boolean {
  const isLarge = ts.isNumericLiteral(node) && Number(node.text) >= 100;
  return (
    isLarge &&
    nodes.some((each) => each !== node && ts.isNumericLiteral(each) && each.text === node.text)
  );
}

/** A round number comes from the rules. One more or less may hide a bug, but it mends none. */
function leavesRoundNumber(value: number, { patches }: Edit): boolean {
  return value >= 100 && value % 100 === 0 && Math.abs(Number(patches[0].text) - value) === 1;
}

/** A count up to such a number is right to start at 0, though another start can hide a bug. */
function startsACount(node: ts.Node, { nodes, source }: Names): boolean {
  const name = ts.getNameOfDeclaration(node.parent as ts.Declaration);
  if (node.getText() !== '0' || !name || !ts.isIdentifier(name)) return false;
  const isRound = (each: ts.Node): boolean => ts.isNumericLiteral(each) && /00$/.test(each.text);
  const rises = new RegExp(`\\b${name.text.replaceAll('$', '\\$')} *(\\+\\+|\\+=? *1\\b)`);
  return rises.test(source.text) && nodes.some(isRound);
}

export function* tokenSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  const slips = (change: string, texts: string[], likelihood?: number): Edit[] =>
    replacementsOf(node, change, texts, likelihood);
  const trap = (remark: string, text: string): Edit =>
    editAt(node, LIKELIHOOD.trap, remark, replace(node, text));
  const operator = operatorOf(node);
  const text = (): string => node.getText();

  if (ts.isBinaryExpression(node)) {
    // To add 0 where the code stores 0 is only to leave the statement out, which has its own edit.
    const isPlainStore =
      operator === '=' && (!names.types.isPrimitive(node.left) || node.right.getText() === '0');
    const others = isPlainStore ? [] : (OPERATORS[operator!] ?? []);
    yield* slips(
      `another operator in place of ${operator}`,
      others.map((other) => replacing(node, node.operatorToken, other)),
    ).map((edit) => ({ ...edit, misleads: hasTwin(node.right, names) }));
    const isLogical = operator === '&&' || operator === '||';
    if (isLogical && [node.left, node.right].every((side) => names.types.is(side, 'number')))
      yield* slips(`another operator in place of ${operator}`, [
        replacing(node, node.operatorToken, operator[0]),
      ]);
    if (operator === '/')
      yield* slips('the result of this division rounded', [`Math.floor(${text()})`]);
    if (/^[-/%]$/.test(operator!) || (operator === '+' && names.types.is(node, 'string')))
      yield* slips(
        `the two sides of ${operator} the other way round`,
        [`${node.right.getText()} ${operator} ${node.left.getText()}`],
        LIKELIHOOD.unlikely,
      );
    if (/^(&&|\|\||[+-])$/.test(operator!)) {
      yield* slips(
        'a part of this left out',
        [node.left.getText(), node.right.getText()],
        LIKELIHOOD.unlikely,
      );
    }
    if (operator === '=' && /^\+\s*\w/.test(node.right.getText())) {
      yield trap(
        '=+ stores a value. It does not add.',
        `${node.left.getText()} += ${node.right.getText().slice(1).trim()}`,
      );
    }
  } else if (operator === '++' || operator === '--') {
    const operand = (node as ts.PrefixUnaryExpression).operand.getText();
    const moved = ts.isPrefixUnaryExpression(node) ? operand + operator : operator + operand;
    const isValueUsed = !ts.isExpressionStatement(node.parent) && !ts.isForStatement(node.parent);
    yield* slips(
      `a change to the ${operator}`,
      isValueUsed ? [moved] : [`${operand} += 2`, operand + (operator === '++' ? '--' : '++')],
    );
  } else if (operator === '!') {
    yield* slips('this condition the other way round', [
      (node as ts.PrefixUnaryExpression).operand.getText(),
    ]);
  } else if (isCondition(node) && withWrappers(node) === node && operatorOf(node.parent) !== '!') {
    yield* slips('this condition the other way round', [
      ts.isCallExpression(node) || isName(node) ? `!${text()}` : `!(${text()})`,
    ]);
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
    yield* slips(`another value in place of ${text()}`, [
      ...distinct.map((other) =>
        other < 0 && operatorOf(node.parent) === '-' ? `(${other})` : `${other}`,
      ),
      ...(isReturned ? ['null'] : []),
    ]).map((edit) => ({
      ...edit,
      mayHideBug: !ts.isReturnStatement(node.parent),
      misleads: hasTwin(node, names) || leavesRoundNumber(value, edit) || startsACount(node, names),
    }));
  }
  if (node.kind === ts.SyntaxKind.NullKeyword && ts.isReturnStatement(node.parent))
    yield* slips('another value in place of null', ['0']);
  if (node.kind === ts.SyntaxKind.TrueKeyword)
    yield* slips('another value in place of true', ['false']);
  if (node.kind === ts.SyntaxKind.FalseKeyword)
    yield* slips('another value in place of false', ['true']);
  if (ts.isNewExpression(node) && /Error$/.test(node.expression.getText())) {
    const kinds = new Set([
      ...(names.source.text.match(/\b[A-Z]\w+Error\b/g) ?? []),
      'RangeError',
      'TypeError',
    ]);
    for (const kind of [...kinds].filter((each) => each !== node.expression.getText()).slice(0, 5))
      yield {
        ...slips('another kind of error', [replacing(node, node.expression, kind)])[0],
        kind,
      };
  }
  if (isName(node)) {
    const prefix = ts.isIdentifier(node) ? '' : `${node.expression.getText()}.`;
    yield* slips(
      `another name in place of ${lastNameOf(node)}`,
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
      `another name in place of ${node.name.text}`,
      (meant ? [meant] : missing.slice(0, 8)).map((name) => `${name}: ${value}`),
    );
  }
  if (ts.isElementAccessExpression(node) && !isAssignedTo(node)) {
    const [list, index] = [node.expression.getText(), node.argumentExpression.getText()];
    const row = node.expression;
    if (ts.isElementAccessExpression(row))
      yield* slips('these two positions the other way round', [
        `${row.expression.getText()}[${index}][${row.argumentExpression.getText()}]`,
      ]);
    if (index === '0')
      yield* slips('this item taken out, and not only looked at', [`${list}.shift()`]).map(
        (edit) => ({ ...edit, kind: `look at ${list}` }),
      );
    else if (index === '-1')
      yield trap(
        'There is no position -1. TypeScript writes the last item as `items.at(-1)`.',
        `${list}.at(-1)`,
      );
    else if (index === `${list}.length`)
      yield trap(
        'Positions start at 0, so there is no item at the position `length`.',
        `${list}[${index} - 1]`,
      );
    else if (isName(node.argumentExpression))
      yield* slips(
        'another position',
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
      withChange('these values in another order'),
      replace(item, next.getText()),
      replace(next, item.getText()),
    );
  }
  if (!ts.isCallExpression(node)) return;
  if (/^(String|Math\.abs|parseInt)$/.test(node.expression.getText()) && node.arguments[0]) {
    yield* slips(
      `${node.expression.getText()} left out`,
      [
        ts.isBinaryExpression(node.arguments[0])
          ? `(${node.arguments[0].getText()})`
          : node.arguments[0].getText(),
      ],
      LIKELIHOOD.likely - 0.5,
    );
  }
  const method = methodCallAt(node);
  if (!method) return;
  const { on, name, args } = method;
  const receiver = (node.expression as ts.PropertyAccessExpression).expression;
  const others = (Object.hasOwn(METHODS, name) ? METHODS[name] : []).filter(
    (other) => !names.types.lacks(receiver, other),
  );
  yield* slips(
    `another method in place of ${name}`,
    others.map((other) => `${on}.${other}(${args.join(', ')})`),
    LIKELIHOOD.ordinary + 0.25,
  );
  if (NEEDLESS.test(name)) {
    const [edit] = slips(`${name} left out`, [on], LIKELIHOOD.likely - 0.5);
    // The same needless call is often made on each of two collections.
    yield { ...edit, kind: edit.remark };
  }
  if (/^(slice|substring)$/.test(name) && args.length === 2 && args[0] !== '0')
    yield* slips('the second argument as a position, and not as a length', [
      `${on}.${name}(${args[0]}, ${args[0]} + ${args[1]})`,
    ]);
  if (name === 'concat' && args.length === 1)
    yield* slips('these two joined the other way round', [`${args[0]}.concat(${on})`]);
}
