// These small helpers read a student's syntax tree.
import ts from 'typescript';

export function parse(file: string, text: string): ts.SourceFile {
  const options = {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  return ts.createSourceFile(file, text, options, true, ts.ScriptKind.TS);
}

export const HOST_WITHOUT_DISK = {
  getCurrentDirectory: () => '/',
  getCanonicalFileName: (name: string) => name,
  useCaseSensitiveFileNames: () => true,
  getNewLine: () => '\n',
  fileExists: () => false,
  readFile: () => undefined,
  writeFile: () => {},
};

/** TypeScript reports syntax errors through a program, so this makes one of the file alone. */
export function syntaxErrorsOf(source: ts.SourceFile): readonly ts.Diagnostic[] {
  const host: ts.CompilerHost = {
    getSourceFile: () => source,
    getDefaultLibFileName: () => 'lib.d.ts',
    ...HOST_WITHOUT_DISK,
  };
  const options = { noLib: true, noResolve: true, types: [] };
  return ts.createProgram(['module.ts'], options, host).getSyntacticDiagnostics(source);
}

export function lineOf(node: ts.Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

function isTypeOnly(node: ts.Node): boolean {
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node)
  );
}

/** Lists the node and every node under it that is not just a type, in the order of the text. */
export function nodesIn(root: ts.Node, found: ts.Node[] = []): ts.Node[] {
  if (isTypeOnly(root)) return found;
  found.push(root);
  root.forEachChild((child) => void nodesIn(child, found));
  return found;
}

/**
 * Returns the node's text, after passing the text of every node through `wrap`, from the inside
 * out.
 */
export function rewrite(node: ts.Node, wrap: (node: ts.Node, text: string) => string): string {
  const { text } = node.getSourceFile();
  let at = ts.isSourceFile(node) ? 0 : node.getStart();
  let written = '';
  node.forEachChild((child) => {
    if (isTypeOnly(child) || child.getStart() < at) return;
    written += text.slice(at, child.getStart()) + rewrite(child, wrap);
    at = child.end;
  });
  return wrap(node, written + text.slice(at, node.end));
}

/** Returns the text of `outer` with one node in it replaced. */
export function replacing(outer: ts.Node, inner: ts.Node, text: string): string {
  const whole = outer.getSourceFile().text;
  return whole.slice(outer.getStart(), inner.getStart()) + text + whole.slice(inner.end, outer.end);
}

function isWrapper(node: ts.Node): node is ts.ParenthesizedExpression {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node)
  );
}

/** Without the brackets, `!` and `as` around it. */
export function withoutWrappers(node: ts.Node): ts.Node {
  return isWrapper(node) ? withoutWrappers(node.expression) : node;
}

/** With the brackets, `!` and `as` around it. */
export function withWrappers(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? withWrappers(node.parent) : node;
}

export function operatorOf(node: ts.Node): string | undefined {
  if (ts.isBinaryExpression(node)) return ts.tokenToString(node.operatorToken.kind);
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary ? ts.tokenToString(node.operator) : undefined;
}

export function isAssignment(
  node: ts.Node,
): node is ts.AssignmentExpression<ts.AssignmentOperatorToken> {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isAssignedTo(node: ts.Node): boolean {
  const outer = withWrappers(node);
  const { parent } = outer;
  return (
    (isAssignment(parent) && parent.left === outer) || /^(\+\+|--)$/.test(operatorOf(parent) ?? '')
  );
}

/**
 * Tells whether the node is assigned to: directly, by a loop, or in a pattern such as `[one, other]
 * = …`.
 */
export function isTarget(node: ts.Node): boolean {
  const outer = withWrappers(node);
  const { parent } = outer;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent))
    return parent.initializer === outer;
  const isInPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isPropertyAssignment(parent);
  return isAssignedTo(node) || (isInPattern && isTarget(parent));
}

export function isStatic(member: ts.Node): boolean {
  const flags = ts.getCombinedModifierFlags(member as ts.Declaration);
  return ts.isClassStaticBlockDeclaration(member) || !!(flags & ts.ModifierFlags.Static);
}

export function isCalled(node: ts.Node): boolean {
  const outer = withWrappers(node);
  return ts.isCallOrNewExpression(outer.parent) && outer.parent.expression === outer;
}

/** Tells whether the node's value is used only as true or false. */
export function isCondition(node: ts.Node): boolean {
  if (!ts.isExpression(node)) return false;
  const outer = withWrappers(node);
  const { parent } = outer;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) {
    return parent.expression === outer;
  }
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent))
    return parent.condition === outer;
  const operator = operatorOf(parent);
  return operator === '!' || ((operator === '&&' || operator === '||') && isCondition(parent));
}

/** Tells whether the node is a variable or a field of something. */
export function isName(node: ts.Node): node is ts.Identifier | ts.PropertyAccessExpression {
  if (ts.isPropertyAccessExpression(node)) return true;
  return (
    ts.isIdentifier(node) &&
    (node.parent as ts.NamedDeclaration).name !== node &&
    !ts.isBindingElement(node.parent) &&
    !('label' in node.parent)
  );
}

export const isVariable = (node: ts.Node): node is ts.Identifier =>
  ts.isIdentifier(node) && (ts.isShorthandPropertyAssignment(node.parent) || isName(node));

export interface MethodCall {
  call: ts.CallExpression;
  /** This is the text of the object that the method is called on. */
  on: string;
  name: string;
  args: string[];
}

export function methodCallAt(node: ts.Node): MethodCall | undefined {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression))
    return undefined;
  const { expression, name } = node.expression;
  return {
    call: node,
    on: expression.getText(),
    name: name.text,
    args: node.arguments.map((each) => each.getText()),
  };
}

/** Returns the list of statements that the node is in, if it is in one. */
export function siblingsOf({ parent }: ts.Node): readonly ts.Statement[] | undefined {
  return parent && (ts.isBlock(parent) || ts.isCaseOrDefaultClause(parent))
    ? parent.statements
    : undefined;
}

/**
 * Tells whether the node is a statement in a function that does something, as opposed to declaring
 * or grouping.
 */
export function isAction(node: ts.Node): node is ts.Statement {
  const { kind, parent } = node;
  return (
    kind >= ts.SyntaxKind.ExpressionStatement &&
    kind <= ts.SyntaxKind.LastStatement &&
    !ts.isSourceFile(parent) &&
    !ts.isLabeledStatement(parent) &&
    !node.getText().startsWith('super(')
  );
}

export const isLoop = (node: ts.Node): node is ts.IterationStatement =>
  ts.isIterationStatement(node, false);

/** Finds the loop that a `continue` at this node would belong to. */
export function loopAround(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(
    node.parent,
    (each) => isLoop(each) || (ts.isFunctionLike(each) && 'quit'),
  );
}
