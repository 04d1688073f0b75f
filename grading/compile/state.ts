// Reads off a file where one call could leave something for the next. In doubt, it says that it can.
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import type { State } from '../sandbox/protocol';
import { importsOf, isRelative } from '../submission/imports';
import { bare, dressed, isCalled, isStatic, isTarget, isVariable, nodesIn } from './syntax';

const BUILT_INS = new Set<string>([
  ...runInNewContext('Object.getOwnPropertyNames(globalThis)'),
  ...['global', 'process', 'performance'],
]);
for (const constant of ['undefined', 'NaN', 'Infinity']) BUILT_INS.delete(constant);

const LEADS_TO_A_BUILT_IN = /prototype|__proto__|^constructor$/i;
const NEVER_WHEN_IMPORTED = /^require\.main ===? module$/;

/** The `x.y` or `x[y]` of which this node is the `x`. */
function memberOf(node: ts.Node): ts.Node | undefined {
  const outer = dressed(node);
  const { parent } = outer;
  const isAccess = ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent);
  return isAccess && parent.expression === outer ? parent : undefined;
}

/** Code that only ever calls built-ins cannot leave anything on one. */
function mayChangeABuiltIn(node: ts.Node): boolean {
  const isWord = ts.isIdentifier(node) || ts.isStringLiteralLike(node);
  if (isWord && LEADS_TO_A_BUILT_IN.test(node.text)) return true;
  return isVariable(node) && BUILT_INS.has(node.text) && !isCalled(memberOf(node) ?? node);
}

function isConstant(value: ts.Node): boolean {
  const node = bare(value);
  if (ts.isPrefixUnaryExpression(node)) return isConstant(node.operand);
  const isLiteral = ts.isNumericLiteral(node) || ts.isStringLiteralLike(node);
  return isLiteral || ts.isFunctionLike(node) || /^(true|false|null)$/.test(node.getText());
}

/** Whether it makes nothing but functions, classes and constants. The grader's own additions do. */
function onlyDeclares(node: ts.Node): boolean {
  if (ts.isVariableStatement(node)) {
    const { flags, declarations } = node.declarationList;
    return declarations.every(
      ({ name, initializer }) =>
        name.getText().startsWith('$$') ||
        (flags & ts.NodeFlags.Const && initializer && isConstant(initializer)),
    );
  }
  if (ts.isClassDeclaration(node)) return node.members.filter(isStatic).every(onlyDeclares);
  if (ts.isPropertyDeclaration(node)) return !!node.initializer && isConstant(node.initializer);
  if (ts.isIfStatement(node))
    return !node.elseStatement && NEVER_WHEN_IMPORTED.test(node.expression.getText());
  if (ts.isExportAssignment(node)) return ts.isIdentifier(node.expression);
  return [
    ...[ts.isFunctionLike, ts.isEnumDeclaration, ts.isEmptyStatement],
    ...[ts.isImportDeclaration, ts.isExportDeclaration],
    ...[ts.isInterfaceDeclaration, ts.isTypeAliasDeclaration],
  ].some((is) => is(node));
}

/** The objects that such a file has all the same, and that can be given fields. */
function holdersIn({ statements }: ts.SourceFile): Set<string> {
  const names = statements.flatMap((statement) =>
    ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
          .flatMap(({ name, initializer }) => {
            const value = initializer && bare(initializer);
            return value && ts.isFunctionLike(value) ? [name, value.name ?? name] : [];
          })
          .map((name) => name.getText())
      : ts.isImportDeclaration(statement)
        ? (statement.importClause?.getText().match(/[\w$]+/g) ?? [])
        : ((statement as ts.DeclarationStatement).name?.text ?? []),
  );
  return new Set([...names, 'exports', 'module']);
}

function isOwnInstance(self: ts.Node): boolean {
  const owner = ts.findAncestor(
    self,
    (each) => ts.isClassElement(each) || (ts.isFunctionLike(each) && !ts.isArrowFunction(each)),
  );
  return !!owner && ts.isClassLike(owner.parent) && !isStatic(owner);
}

/** Anything but calling it or reading a member of it. */
function mayChange(holder: ts.Node): boolean {
  let used = holder;
  for (let member; (member = memberOf(used));) used = member;
  const { parent } = dressed(used);
  if (used !== holder)
    return isTarget(used) || ts.isDeleteExpression(parent) || ts.isForOfStatement(parent);
  const isHarmless = ts.isExportAssignment(parent) || NEVER_WHEN_IMPORTED.test(parent.getText());
  return !isCalled(holder) && !isHarmless;
}

export function stateOf(source: ts.SourceFile): State {
  const nodes = nodesIn(source);
  if (!importsOf(source.text).every(isRelative) || nodes.some(mayChangeABuiltIn)) return 'anywhere';
  if (!source.statements.every(onlyDeclares)) return 'own modules';
  const holders = holdersIn(source);
  const isHolder = (node: ts.Node): boolean =>
    node.kind === ts.SyntaxKind.ThisKeyword
      ? !isOwnInstance(node)
      : ts.isMetaProperty(node) || (isVariable(node) && holders.has(node.text));
  return nodes.some((node) => isHolder(node) && mayChange(node)) ? 'own modules' : 'nowhere';
}
