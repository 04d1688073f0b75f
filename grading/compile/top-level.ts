// Puts a guard around each statement that runs as a file is imported, so that the sandbox can pass
// over one that reads input, exits or never ends.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { isStatic, isVariable, lineOf } from './syntax';

/** A change is text to put around a node, or in its place. */
export type Change = { before: string; after: string } | { instead: string };

const FAILED = `${HOOKS.topLevel}.failed(error); }`;
const begin = (node: ts.Node): string => `${HOOKS.topLevel}.begin(${lineOf(node)}, ${node.pos});`;
const awaited = (node: ts.Node): string => `${HOOKS.topLevel}.awaited(${lineOf(node)})`;

const aroundStatement = (node: ts.Node): Change => ({
  before: `try { ${begin(node)} `,
  after: `;${HOOKS.topLevel}.end(); } catch (error) { ${FAILED}`,
});

const aroundValue = (node: ts.Node): Change => ({
  before: `(() => { try { ${begin(node)} return ${HOOKS.topLevel}.end((`,
  after: `)); } catch (error) { return ${FAILED} })()`,
});

/**
 * Tells whether some part of the node passes the test, leaving out functions and classes, which do
 * not run with it.
 */
function runsAny(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isTypeNode(node)) return false;
  return test(node) || !!ts.forEachChild(node, (child) => runsAny(child, test));
}

const isAwait = (node: ts.Node): boolean =>
  ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && !!node.awaitModifier);

/** Tells whether the statement does something, as opposed to declaring something. */
function runs({ kind }: ts.Node): boolean {
  const { Block, ExpressionStatement, LastStatement } = ts.SyntaxKind;
  return kind === Block || (kind >= ExpressionStatement && kind <= LastStatement);
}

export function topLevelGuards(source: ts.SourceFile): Map<ts.Node, Change> {
  const changes = new Map<ts.Node, Change>();
  /**
   * Constants cannot fail, and a guard would hide their values from the enums that count on from
   * them.
   */
  const constants = new Set<string>();
  const mayFail = (node: ts.Node): boolean =>
    ts.isCallOrNewExpression(node) ||
    ts.isTaggedTemplateExpression(node) ||
    (isVariable(node) && !constants.has(node.text));

  function guardValue(value: ts.Expression | undefined): void {
    if (value && runsAny(value, isAwait)) changes.set(value, { instead: awaited(value) });
    else if (value && runsAny(value, mayFail)) changes.set(value, aroundValue(value));
  }

  function guardVariable({ name, initializer, parent }: ts.VariableDeclaration): void {
    guardValue(initializer);
    const isConst = parent.flags & ts.NodeFlags.Const;
    if (isConst && initializer && !changes.has(initializer)) constants.add(name.getText());
  }

  /** CommonJS has no top-level `await`. Within a block, only the statement that has one is lost. */
  function passOverAwaits(node: ts.Node): void {
    if (ts.isFunctionLike(node) || ts.isClassLike(node)) return;
    if (!ts.isExpressionStatement(node)) ts.forEachChild(node, passOverAwaits);
    else if (runsAny(node, isAwait)) changes.set(node, { instead: `${awaited(node)};` });
  }

  function guard(node: ts.Node): void {
    if (ts.isVariableStatement(node)) node.declarationList.declarations.forEach(guardVariable);
    else if (ts.isClassDeclaration(node)) node.members.filter(isStatic).forEach(guard);
    else if (ts.isPropertyDeclaration(node)) guardValue(node.initializer);
    else if (ts.isClassStaticBlockDeclaration(node)) node.body.statements.forEach(guard);
    else if (ts.isModuleDeclaration(node) || ts.isModuleBlock(node)) node.forEachChild(guard);
    else if (ts.isEnumDeclaration(node)) constants.add(node.name.text);
    else if (ts.isExportAssignment(node)) {
      // A name by itself may be a type, which cannot be guarded as a value.
      if (!ts.isIdentifier(node.expression)) guardValue(node.expression);
    } else if (runs(node)) {
      passOverAwaits(node);
      const stillAwaits = runsAny(
        node,
        (each) => isAwait(each) && !ts.findAncestor(each, (outer) => changes.has(outer)),
      );
      if (!changes.has(node))
        changes.set(node, stillAwaits ? { instead: `${awaited(node)};` } : aroundStatement(node));
    }
  }

  source.statements.forEach(guard);
  return changes;
}
