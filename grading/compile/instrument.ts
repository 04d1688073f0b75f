// Puts the sandbox's hooks into a student's TypeScript. Every line keeps its number.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { isStatic } from './syntax';

const STEP = `${HOOKS.step}()`;
const AWAITED = `${HOOKS.topLevel}(null, true)`;

/** Text to put around a node, or in its place. */
type Change = { before: string; after: string } | { instead: string };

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

/**
 * The statements and values that run as the file loads, each with a guard that lets the sandbox pass
 * over it if it fails for lack of input. A call of `main` may play, read input or exit, so it can be
 * dropped altogether.
 */
function guards(source: ts.SourceFile, skipsMain: boolean): Map<ts.Node, Change> {
  const changes = new Map<ts.Node, Change>();
  const handler = `${HOOKS.topLevel}(error); }`;

  function guardValue(value: ts.Expression | undefined): void {
    if (!value || !runsAny(value, ts.isIdentifier)) return;
    const after = `); } catch (error) { return ${handler} })()`;
    const guarded = { before: '(() => { try { return (', after };
    changes.set(value, runsAny(value, isAwait) ? { instead: AWAITED } : guarded);
  }

  function skipMain(node: ts.Node): void {
    if (ts.isFunctionLike(node) || ts.isClassLike(node)) return;
    if (!ts.isExpressionStatement(node)) ts.forEachChild(node, skipMain);
    else if (runsAny(node, isMainCall)) changes.set(node, { instead: '{}' });
  }

  function guard(node: ts.Node, mayBeMain = skipsMain): void {
    if (ts.isVariableStatement(node)) {
      for (const { initializer } of node.declarationList.declarations) guardValue(initializer);
    } else if (ts.isClassDeclaration(node)) {
      for (const member of node.members.filter(isStatic)) {
        if (ts.isPropertyDeclaration(member)) guardValue(member.initializer);
        if (ts.isClassStaticBlockDeclaration(member))
          for (const each of member.body.statements) guard(each, false);
      }
    } else if (ts.isModuleDeclaration(node) || ts.isModuleBlock(node)) {
      if (ts.isModuleBlock(node)) node.statements.forEach((each) => guard(each));
      else if (node.body) guard(node.body);
    } else if (ts.isExportAssignment(node)) {
      // A bare name may be a type's.
      if (!ts.isIdentifier(node.expression)) guardValue(node.expression);
    } else if (runs(node)) {
      if (mayBeMain) skipMain(node);
      if (changes.has(node)) return;
      const guarded = { before: 'try { ', after: ` } catch (error) { ${handler}` };
      changes.set(node, runsAny(node, isAwait) ? { instead: `${AWAITED};` } : guarded);
    }
  }

  source.statements.forEach((statement) => guard(statement));
  return changes;
}

/** As opposed to declaring. */
function runs({ kind }: ts.Node): boolean {
  const { Block, ExpressionStatement, LastStatement } = ts.SyntaxKind;
  return kind === Block || (kind >= ExpressionStatement && kind <= LastStatement);
}

/** Counts a step in every loop and every function, so that endless code stops on any machine. */
export function instrumented(source: ts.SourceFile, skipsMain: boolean): string {
  const changes = guards(source, skipsMain);
  let [written, copied] = ['', 0];
  function insert(position: number, text: string): void {
    written += source.text.slice(copied, position) + text;
    copied = position;
  }

  function count(body: ts.Node, owner: ts.Node): void {
    if (ts.isBlock(body) && ts.isFunctionLike(owner)) {
      insert(body.statements.pos, `${STEP};`);
      return visit(body);
    }
    const isLoop = !ts.isFunctionLike(owner);
    insert(body.pos, isLoop ? `{${STEP};` : `(${STEP},`);
    visit(body);
    insert(body.end, isLoop ? '}' : ')');
  }

  function visit(node: ts.Node): void {
    // import.meta is a syntax error in CommonJS, and students use it only to guard `main`.
    const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
    const change = isMeta ? { instead: 'Object()' } : changes.get(node);
    if (change && 'instead' in change) {
      insert(node.getStart(), change.instead + node.getText().replace(/[^\n\r]/g, ''));
      copied = node.end;
      return;
    }
    if (change) insert(node.getStart(), change.before);
    const body = ts.isIterationStatement(node, false)
      ? node.statement
      : ts.isFunctionLike(node) && (node as ts.FunctionLikeDeclaration).body;
    ts.forEachChild(node, (child) => (child === body ? count(child, node) : visit(child)));
    if (change) insert(node.end, change.after);
  }

  visit(source);
  return written + source.text.slice(copied);
}
