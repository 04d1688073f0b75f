// Finds the calls in a test file whose expected answer is plain to see, as in
// `test('…', () => { expect(Game.play(deck)).toBe(1); })`. Any other answer fails that test.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { bare, methodCallAt, nodesIn } from './syntax';
import type { Change } from './top-level';

const EQUALITY = /^(toBe|toEqual|toStrictEqual)$/;
/** Reading one of these a moment early changes nothing. */
const NUMBER_OR_NAME = /^-?[\w$]+$/;
const DECLARES_A_TEST = /^(test|it)(\.only)?(\.each\b[^]*)?$/;

/** Whether what it throws goes straight to the test's runner. */
function isInTestBody(node: ts.Node): boolean {
  const around = ts.findAncestor(
    node,
    (each) => ts.isFunctionLike(each) || ts.isTryStatement(each),
  );
  const declaration = around?.parent;
  return (
    !!declaration &&
    ts.isCallExpression(declaration) &&
    declaration.arguments[1] === around &&
    DECLARES_A_TEST.test(declaration.expression.getText())
  );
}

/** The argument of the call that this checks, with the hook to put around it. */
function expectationAt(node: ts.Node): [ts.Node, Change] | undefined {
  const matcher = methodCallAt(node);
  if (!matcher || !EQUALITY.test(matcher.name) || !isInTestBody(node)) return undefined;
  const { expression: expect } = matcher.call.expression as ts.PropertyAccessExpression;
  if (!ts.isCallExpression(expect) || expect.expression.getText() !== 'expect') return undefined;
  const checked = expect.arguments.length === 1 && methodCallAt(bare(expect.arguments[0]));
  const [expected = ''] = matcher.args;
  if (!checked || checked.args.length !== 1 || !NUMBER_OR_NAME.test(expected)) return undefined;
  const [argument] = checked.call.arguments;
  const hook = { before: `${HOOKS.expecting}(`, after: `, "${checked.name}", ${expected})` };
  return ts.isSpreadElement(argument) ? undefined : [argument, hook];
}

export function expectationsIn(source: ts.SourceFile): [ts.Node, Change][] {
  const nodes = nodesIn(source);
  // A file that brings its own matchers may mean something else by them.
  if (nodes.some((node) => ts.isIdentifier(node) && node.text === 'extend')) return [];
  return nodes.map(expectationAt).filter((found) => found !== undefined);
}
