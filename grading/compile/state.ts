// Reads off a file where one call could leave something for the next. In doubt, it says that it can.
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import type { State } from '../sandbox/protocol';
import { importsOf, isRelative } from '../submission/imports';
import type { Resets } from './resets';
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

/** Whether it makes nothing but functions, classes, constants and what is reset. */
function onlyDeclares(node: ts.Node, resets: Resets): boolean {
  const all = (parts: readonly ts.Node[]): boolean =>
    parts.every((part) => resets.has(part) || onlyDeclares(part, resets));
  if (ts.isVariableStatement(node)) return all(node.declarationList.declarations);
  if (ts.isVariableDeclaration(node)) {
    const { name, initializer, parent } = node;
    const isGraders = name.getText().startsWith('$$');
    const isConst = !!(parent.flags & ts.NodeFlags.Const);
    return isGraders || (isConst && !!initializer && isConstant(initializer));
  }
  if (ts.isClassDeclaration(node)) return all(node.members.filter(isStatic));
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

/** The member of a class whose `this` it is. */
function memberAround(self: ts.Node): ts.Node | undefined {
  const owner = ts.findAncestor(
    self,
    (each) => ts.isClassElement(each) || (ts.isFunctionLike(each) && !ts.isArrowFunction(each)),
  );
  return owner && ts.isClassLike(owner.parent) ? owner : undefined;
}

function isOwnInstance(self: ts.Node): boolean {
  const member = memberAround(self);
  return !!member && !isStatic(member);
}

/** Such as `War.spoils`, also where the code says `this.spoils`. */
function fieldNamedBy(holder: ts.Node): string {
  const access = memberOf(holder);
  const isThis = holder.kind === ts.SyntaxKind.ThisKeyword;
  const owner = isThis ? (memberAround(holder)?.parent as ts.ClassDeclaration)?.name : holder;
  const isNamed = owner && access && ts.isPropertyAccessExpression(access);
  return isNamed ? `${owner.getText()}.${access.name.text}` : '';
}

/** A static method that it inherits would set fields on it, which are not the ones that are reset. */
function isHeir(node: ts.Node): boolean {
  return ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ExtendsKeyword;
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

export function stateOf(source: ts.SourceFile, resets: Resets): State {
  const nodes = nodesIn(source);
  if (!importsOf(source.text).every(isRelative) || nodes.some(mayChangeABuiltIn)) return 'anywhere';
  if (!source.statements.every((each) => onlyDeclares(each, resets))) return 'own modules';
  if (nodes.some(isHeir)) return 'own modules';
  // A field that was reset to no value can be told from one that was never set.
  if (resets.size > 0 && source.text.includes('hasOwnProperty')) return 'own modules';
  const targets = new Set(Array.from(resets.values(), ({ target }) => target));
  const holders = holdersIn(source);
  const isHolder = (node: ts.Node): boolean =>
    node.kind === ts.SyntaxKind.ThisKeyword
      ? !isOwnInstance(node)
      : ts.isMetaProperty(node) || (isVariable(node) && holders.has(node.text));
  const keeps = (node: ts.Node): boolean => mayChange(node) && !targets.has(fieldNamedBy(node));
  return nodes.some((node) => isHolder(node) && keeps(node)) ? 'own modules' : 'nowhere';
}
