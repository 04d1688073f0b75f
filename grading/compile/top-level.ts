// What runs as a file loads gets a guard, which lets the sandbox pass over it if it fails for lack
// of input. A call of `main` may play, read input or exit, so it can be dropped altogether.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { isStatic, isVariable } from './syntax';

/** Text to put around a node, or in its place. */
export type Change = { before: string; after: string } | { instead: string };

const AWAITED = `${HOOKS.topLevel}(null, true)`;
const PASS_OVER = `${HOOKS.topLevel}(error); }`;
const AROUND_A_STATEMENT = { before: 'try { ', after: ` } catch (error) { ${PASS_OVER}` };
const AROUND_A_VALUE = {
  before: '(() => { try { return (',
  after: `); } catch (error) { return ${PASS_OVER} })()`,
};

/** Whether some part of the node that runs with it, so not in a function, passes the test. */
function runsAny(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isTypeNode(node)) return false;
  return test(node) || !!ts.forEachChild(node, (child) => runsAny(child, test));
}

function isMainCall(node: ts.Node): boolean {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  const name = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
  return ts.isIdentifier(name) && name.text === 'main';
}

function isAwait(node: ts.Node): boolean {
  return ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && !!node.awaitModifier);
}

/** As opposed to declaring. */
function runs({ kind }: ts.Node): boolean {
  const { Block, ExpressionStatement, LastStatement } = ts.SyntaxKind;
  return kind === Block || (kind >= ExpressionStatement && kind <= LastStatement);
}

export function topLevelGuards(source: ts.SourceFile, skipsMain: boolean): Map<ts.Node, Change> {
  const changes = new Map<ts.Node, Change>();
  /** These cannot fail, and a guard would hide their values from the enums that count on from them. */
  const constants = new Set<string>();
  const mayFail = (node: ts.Node): boolean =>
    ts.isCallOrNewExpression(node) ||
    ts.isTaggedTemplateExpression(node) ||
    (isVariable(node) && !constants.has(node.text));
  const awaits = (node: ts.Node): boolean =>
    runsAny(node, (each) => isAwait(each) && !ts.findAncestor(each, (outer) => changes.has(outer)));

  function guardValue(value: ts.Expression | undefined, mayBeMain = false): void {
    if (!value) return;
    if (mayBeMain && runsAny(value, isMainCall)) changes.set(value, { instead: 'undefined' });
    else if (awaits(value)) changes.set(value, { instead: AWAITED });
    else if (runsAny(value, mayFail)) changes.set(value, AROUND_A_VALUE);
  }

  function guardVariable(variable: ts.VariableDeclaration): void {
    const { name, initializer } = variable;
    const isExported = ts.getCombinedModifierFlags(variable) & ts.ModifierFlags.Export;
    guardValue(initializer, skipsMain && !!isExported && ts.isIdentifier(name));
    const isConst = variable.parent.flags & ts.NodeFlags.Const;
    if (isConst && initializer && !changes.has(initializer)) constants.add(name.getText());
  }

  function skipMain(node: ts.Node): void {
    if (ts.isFunctionLike(node) || ts.isClassLike(node)) return;
    if (!ts.isExpressionStatement(node)) ts.forEachChild(node, skipMain);
    else if (runsAny(node, isMainCall)) changes.set(node, { instead: '{}' });
  }

  function guard(node: ts.Node): void {
    if (ts.isVariableStatement(node)) node.declarationList.declarations.forEach(guardVariable);
    else if (ts.isClassDeclaration(node)) node.members.filter(isStatic).forEach(guard);
    else if (ts.isPropertyDeclaration(node)) guardValue(node.initializer);
    else if (ts.isClassStaticBlockDeclaration(node)) node.body.statements.forEach(guard);
    else if (ts.isModuleDeclaration(node) || ts.isModuleBlock(node)) node.forEachChild(guard);
    else if (ts.isEnumDeclaration(node)) constants.add(node.name.text);
    else if (ts.isExportAssignment(node)) {
      // A bare name may be a type's.
      if (!ts.isIdentifier(node.expression)) guardValue(node.expression, skipsMain);
    } else if (runs(node)) {
      if (skipsMain) skipMain(node);
      if (changes.has(node)) return;
      changes.set(node, awaits(node) ? { instead: `${AWAITED};` } : AROUND_A_STATEMENT);
    }
  }

  source.statements.forEach(guard);
  return changes;
}
