// Finds the calls in a test file whose expected answer is plain to see, as in
// `test('…', () => { expect(Game.play(deck)).toBe(1); })`. Any other answer fails that test,
// if the names mean what they seem to, which the sandbox checks as the call is made.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { bare, methodCallAt, nodesIn } from './syntax';
import type { Change } from './top-level';

const EQUALITY = /^(toBe|toEqual|toStrictEqual)$/;
const DECLARES_A_TEST = /^(test|it)(\.only)?(\.each\b[^]*)?$/;

function isNumberOrName(node: ts.Node | undefined): boolean {
  return !!node && (ts.isIdentifier(node) || /^-?\d+$/.test(node.getText()));
}

/** `test` or `it`, if what this throws goes straight out of a body that was given to it. */
function declarerAround(node: ts.Node): string | undefined {
  const body = ts.findAncestor(node, (each) => ts.isFunctionLike(each) || ts.isTryStatement(each));
  const declaration = body?.parent;
  if (!declaration || !ts.isCallExpression(declaration) || declaration.arguments[1] !== body) {
    return undefined;
  }
  // An async body that has called `done` is no longer listened to.
  if (ts.getCombinedModifierFlags(body as ts.ArrowFunction) & ts.ModifierFlags.Async)
    return undefined;
  return DECLARES_A_TEST.exec(declaration.expression.getText())?.[1];
}

/** The argument of the call that this checks, with the hook to put around it. */
function expectationAt(node: ts.Node): [ts.Node, Change] | undefined {
  const matcher = methodCallAt(node);
  if (!matcher || !EQUALITY.test(matcher.name)) return undefined;
  const { expression: expect } = matcher.call.expression as ts.PropertyAccessExpression;
  if (!ts.isCallExpression(expect) || expect.expression.getText() !== 'expect') return undefined;
  const checked = expect.arguments.length === 1 && methodCallAt(bare(expect.arguments[0]));
  if (!checked || checked.args.length !== 1 || !/^\w+$/.test(checked.on)) return undefined;
  const [[argument], [expected]] = [checked.call.arguments, matcher.call.arguments];
  const declarer = declarerAround(node);
  if (!declarer || ts.isSpreadElement(argument) || !isNumberOrName(expected)) return undefined;
  const names = `[${declarer}, expect, ${checked.on}.${checked.name}, ${expected.getText()}]`;
  return [argument, { before: `${HOOKS.expecting}(`, after: `, () => ${names})` }];
}

export function expectationsIn(source: ts.SourceFile): [ts.Node, Change][] {
  return nodesIn(source)
    .map(expectationAt)
    .filter((found) => found !== undefined);
}
