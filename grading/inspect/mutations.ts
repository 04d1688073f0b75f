// These small edits turn correct code into a plausible mistake. Few of them merely crash it.
import ts from 'typescript';
import { isAction, methodCallAt, nodesIn, operatorOf, replacing } from '../compile/syntax';
import { type Edit, editAt, replace } from './edit';
import { LIKELIHOOD } from './likelihood';

/**
 * Its `remark` says what kind of change it is, such as "a number is off by one", and gives no code.
 */
export interface Mutation extends Edit {
  /** This is the function, method or constant that it stands in, such as `Parser.parse`. */
  within?: string;
}

const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const OPPOSITES: Record<string, string> = {
  ...{ '<': '>', '<=': '>=', '>': '<', '>=': '<=' },
  ...{ '===': '!==', '!==': '===', '==': '!=', '!=': '==' },
};
const ARITHMETIC: Record<string, string> = {
  ...{ '+': '-', '-': '+', '*': '+', '/': '*', '%': '/', '**': '*' },
  ...{ '+=': '=', '-=': '+=', '*=': '=', '/=': '*=' },
};
const SIMILAR_METHODS = new Map(
  [
    ['pop', 'shift'],
    ['push', 'unshift'],
    ['min', 'max'],
    ['floor', 'ceil'],
    ['some', 'every'],
    ['startsWith', 'endsWith'],
    ['indexOf', 'lastIndexOf'],
    ['toLowerCase', 'toUpperCase'],
    ['padStart', 'padEnd'],
  ].flatMap(([one, other]): [string, string][] => [
    [one, other],
    [other, one],
  ]),
).set('round', 'floor');
/** Each of these gives a value of the kind that it was called on, so the call can be left out. */
const OPTIONAL_METHODS =
  /^(reverse|sort|toReversed|toSorted|filter|slice|trim\w*|replace|replaceAll|to(Lower|Upper)Case)$/;

type Change = [text: string, remark: string, likelihood?: number];

function* changesOfOperator(node: ts.BinaryExpression): Iterable<Change> {
  const operator = operatorOf(node)!;
  const using = (other: string): string => replacing(node, node.operatorToken, other);
  if (operator in BOUNDARIES)
    yield [using(BOUNDARIES[operator]), 'a boundary is off by one', LIKELIHOOD.likely];
  if (operator in OPPOSITES)
    yield [using(OPPOSITES[operator]), 'a comparison is the wrong way round', LIKELIHOOD.unlikely];
  if (operator in ARITHMETIC) yield [using(ARITHMETIC[operator]), 'a calculation is wrong'];
  if (operator === '&&' || operator === '||') {
    for (const half of [node.left, node.right])
      yield [half.getText(), 'half of a condition is missing', LIKELIHOOD.likely];
  }
}

function* changesOfCall(node: ts.Node): Iterable<Change> {
  const { on, name = '', args = [] } = methodCallAt(node) ?? {};
  const similar = SIMILAR_METHODS.get(name);
  if (similar) yield [`${on}.${similar}(${args.join(', ')})`, 'the wrong method is called'];
  if (OPTIONAL_METHODS.test(name)) yield [on!, 'a step is left out'];
  if (on === 'Math' && /^(abs|floor|ceil|round|trunc)$/.test(name))
    yield [`(${args[0]})`, 'a step is left out'];
}

function* changesOfLiteral(node: ts.Node): Iterable<Change> {
  if ((node.parent as ts.NamedDeclaration).name === node) return;
  if (ts.isNumericLiteral(node)) {
    const value = Number(node.text);
    for (const other of value >= 1 ? [value + 1, value - 1] : [value + 1])
      yield [`${other}`, 'a number is off by one'];
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) yield ['false', 'true and false are mixed up'];
  if (node.kind === ts.SyntaxKind.FalseKeyword) yield ['true', 'true and false are mixed up'];
  // Few assignments fix the words of an error, so a change to those is no mistake.
  if (ts.isStringLiteral(node) && !ts.findAncestor(node, ts.isThrowStatement))
    yield [node.text ? "''" : "' '", 'a text is wrong', LIKELIHOOD.unlikely];
  if (ts.isRegularExpressionLiteral(node)) {
    const loosened = [/^(\/)\^/, /\$(\/\w*)$/, /(\/[a-z]*)[gi](?=[a-z]*$)/, /([\])a-z])\+/].map(
      (piece) => node.text.replace(piece, '$1'),
    );
    for (const text of loosened.filter((each) => each !== node.text))
      yield [text, 'a pattern matches the wrong texts'];
  }
}

function* changesOf(node: ts.Node): Iterable<Change> {
  if (ts.isBinaryExpression(node)) yield* changesOfOperator(node);
  if (ts.isPrefixUnaryExpression(node) && /^[!-]$/.test(operatorOf(node)!))
    yield [node.operand.getText(), 'a sign or a "not" is missing', LIKELIHOOD.unlikely];
  yield* changesOfCall(node);
  yield* changesOfLiteral(node);
  const { parent } = node;
  const isCondition = ts.isIfStatement(parent)
    ? parent.expression === node
    : ts.isConditionalExpression(parent) && parent.condition === node;
  if (isCondition) {
    yield ['false', 'a special case is not handled', LIKELIHOOD.likely];
    yield ['true', 'a special case is always taken', LIKELIHOOD.unlikely];
  }
  if (isAction(node) && (ts.isExpressionStatement(node) || ts.isBreakOrContinueStatement(node)))
    yield [';', 'a step is left out'];
}

/** The name of the class member, or else of the top-level declaration, that holds a node. */
function nameAround(node: ts.Node): string | undefined {
  const isOutermost = (each: ts.Node): boolean =>
    ts.isClassElement(each) ||
    ts.isSourceFile(each.parent) ||
    (ts.isVariableDeclaration(each) && ts.isSourceFile(each.parent.parent.parent));
  const holder = ts.findAncestor(node, isOutermost) as ts.NamedDeclaration;
  const name = ts.isConstructorDeclaration(holder) ? 'constructor' : holder.name?.getText();
  const owner = ts.isClassLike(holder.parent) ? holder.parent.name?.text : undefined;
  return owner && name ? `${owner}.${name}` : name;
}

/** The mutations come in the order of the text. */
export function mutations(source: ts.SourceFile): Mutation[] {
  return nodesIn(source)
    .slice(1)
    .flatMap((node) =>
      Array.from(changesOf(node), ([text, remark, likelihood = LIKELIHOOD.ordinary]) => ({
        ...editAt(node, likelihood, remark, replace(node, text)),
        within: nameAround(node),
      })),
    );
}
