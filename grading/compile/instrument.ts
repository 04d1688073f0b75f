import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';

const { factory } = ts;

function callHook(hook: string, ...args: ts.Expression[]): ts.Expression {
  return factory.createCallExpression(factory.createIdentifier(hook), undefined, args);
}

/** Counts a step in every loop and every function, so that endless code stops on any machine. */
export const countSteps: ts.TransformerFactory<ts.SourceFile> = (context) => {
  function counted(body: ts.Node, owner: ts.Node): ts.Node {
    // The step takes its owner's place in the source map, which is where a stop is reported.
    const step = ts.setSourceMapRange(callHook(HOOKS.step), owner);
    if (ts.isExpression(body)) {
      return factory.createParenthesizedExpression(factory.createComma(step, body));
    }
    const statements = ts.isBlock(body) ? body.statements : [body as ts.Statement];
    return factory.createBlock([factory.createExpressionStatement(step), ...statements], true);
  }

  function visit(node: ts.Node): ts.Node {
    const body = ts.isIterationStatement(node, false)
      ? node.statement
      : ts.isFunctionLike(node) && (node as ts.FunctionLikeDeclaration).body;
    const visitChild = (child: ts.Node): ts.Node =>
      child === body ? counted(visit(child), node) : visit(child);
    // import.meta is a syntax error in CommonJS, and students use it only to guard `main`.
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return factory.createParenthesizedExpression(factory.createObjectLiteralExpression());
    }
    return ts.visitEachChild(node, visitChild, context);
  }
  return (file) => visit(file) as ts.SourceFile;
};

/** Whether some part of the node that runs with it, so not in a function, passes the test. */
function runsAny(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node)) return false;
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

/** Drops top-level calls of `main`, which may play, read input or exit, and is not graded. */
export const skipMain: ts.TransformerFactory<ts.SourceFile> = (context) => {
  function visit(node: ts.Node): ts.Node {
    if (ts.isFunctionLike(node) || ts.isClassLike(node)) return node;
    if (!ts.isExpressionStatement(node)) return ts.visitEachChild(node, visit, context);
    return runsAny(node, isMainCall) ? factory.createEmptyStatement() : node;
  }
  return (file) => visit(file) as ts.SourceFile;
};

/** Lets the sandbox pass over a top-level statement that fails for lack of input. */
export const guardTopLevel: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const awaited = (): ts.Expression =>
    callHook(HOOKS.topLevel, factory.createNull(), factory.createTrue());

  function attempt(statement: ts.Statement, use: (value: ts.Expression) => ts.Statement): ts.Block {
    const handler = use(callHook(HOOKS.topLevel, factory.createIdentifier('error')));
    const clause = factory.createCatchClause('error', factory.createBlock([handler]));
    const guarded = factory.createTryStatement(factory.createBlock([statement]), clause, undefined);
    return factory.createBlock([guarded]);
  }

  function guardValue(value: ts.Expression): ts.Expression {
    if (runsAny(value, isAwait)) return awaited();
    // Wrapping would cost a function its name.
    if (ts.isFunctionLike(value) || ts.isClassLike(value) || ts.isLiteralExpression(value))
      return value;
    const body = attempt(factory.createReturnStatement(value), factory.createReturnStatement);
    return factory.createImmediatelyInvokedArrowFunction(body.statements);
  }

  function guardVariables(node: ts.Node): ts.Node {
    if (!ts.isVariableDeclaration(node)) return ts.visitEachChild(node, guardVariables, context);
    const value = node.initializer && guardValue(node.initializer);
    return factory.updateVariableDeclaration(node, node.name, undefined, undefined, value);
  }

  /** By now a static field's initialiser has become a static block. */
  function guardStatic(member: ts.Node): ts.Node {
    if (!ts.isClassStaticBlockDeclaration(member)) return member;
    return factory.createClassStaticBlockDeclaration(
      factory.createBlock(member.body.statements.map(guard)),
    );
  }

  function guard(statement: ts.Statement): ts.Statement {
    if (ts.isVariableStatement(statement)) return guardVariables(statement) as ts.Statement;
    if (runsAny(statement, isAwait)) return factory.createExpressionStatement(awaited());
    if (ts.isClassDeclaration(statement)) return ts.visitEachChild(statement, guardStatic, context);
    const isDirective =
      ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);
    if (isDirective || ts.isFunctionDeclaration(statement) || ts.isNotEmittedStatement(statement))
      return statement;
    return attempt(statement, factory.createExpressionStatement);
  }
  return (file) => factory.updateSourceFile(file, file.statements.map(guard));
};
