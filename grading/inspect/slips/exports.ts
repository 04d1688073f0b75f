// These edits are for a file that lacks what the tests or another file ask it for: an export, or a
// static method of one.
import ts from 'typescript';
import { isStatic, nodesIn } from '../../compile/syntax';
import { resolveImport } from '../../submission/imports';
import { ahead, type Edit, editAt, joinedEdit, type Patch, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { meantBy } from '../names';
import { onNewObject, usesOfObject } from './crashes';

interface Declared {
  name: string;
  statement: ts.Statement;
  isExported: boolean;
}

const slip = (node: ts.Node, remark: string, ...patches: Patch[]): Edit => ({
  ...editAt(node, LIKELIHOOD.trap, remark, ...patches),
  onlyMakesItRun: true,
});
const after = (node: ts.Node, text: string): Patch =>
  splice(node.end, node.end, `${/[;}]$/.test(node.getText()) ? '' : ';'} ${text}`);

function declaredIn(source: ts.SourceFile): Declared[] {
  return source.statements.flatMap((statement) => {
    const declarations = ts.isVariableStatement(statement)
      ? [...statement.declarationList.declarations]
      : ts.isFunctionDeclaration(statement) ||
          ts.isClassDeclaration(statement) ||
          ts.isModuleDeclaration(statement) ||
          ts.isEnumDeclaration(statement)
        ? [statement]
        : [];
    const isExported = /^export\b/.test(statement.getText());
    return declarations.flatMap(({ name }) =>
      name ? [{ name: name.getText(), statement, isExported }] : [],
    );
  });
}

const exportByName = ({ name, statement, isExported }: Declared): Patch =>
  isExported ? after(statement, `export { ${name} };`) : ahead(statement, 'export ');

/** The likeliest edit comes first. `asked` are all the names that the tests use. */
function exportsFor(source: ts.SourceFile, wanted: string, asked: string[]): Edit[] {
  const all = declaredIn(source);
  const exact = all.find(({ name }) => name === wanted);
  if (exact) {
    const remark = `The tests can use only what the file exports, and ${wanted} is not exported under its name.`;
    const { statement, isExported } = exact;
    const isDefault = /^export default\b/.test(statement.getText());
    return isExported && !isDefault ? [] : [slip(statement, remark, exportByName(exact))];
  }
  const others = all.filter(({ name }) => !asked.includes(name) && name !== 'main');
  const meant = meantBy(
    wanted,
    others.map(({ name }) => name),
  );
  const likeliest = meant
    ? others.filter(({ name }) => name === meant)
    : others
        .toReversed()
        .sort((one, other) => Number(other.isExported) - Number(one.isExported))
        .slice(0, 3);
  return likeliest.map(({ name, statement }) =>
    wanted === 'default'
      ? slip(
          statement,
          `The tests import the default export, and the file has none. TypeScript writes \`export default ${name}\`.`,
          after(statement, `export default ${name};`),
        )
      : slip(
          statement,
          `The tests look for the name ${wanted}, and this is called ${name}.`,
          after(statement, `export { ${name} as ${wanted} };`),
        ),
  );
}

function* staticMethodFor(source: ts.SourceFile, owner: string, method: string): Iterable<Edit> {
  const hasOwner = declaredIn(source).some(({ name }) => name === owner);
  for (const node of nodesIn(source)) {
    const name = (ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node)) && node.name;
    if (!name || (name.getText() !== method && !meantBy(name.getText(), [method]))) continue;
    if (ts.isModuleBlock(node.parent) && name.getText() === method) {
      const remark = `The tests can use only what the namespace exports, and ${method} is not exported.`;
      yield slip(node, remark, ahead(node, 'export '));
    } else if (ts.isFunctionDeclaration(node)) {
      const wrapper = hasOwner
        ? `${owner}.${method} = ${name.getText()};`
        : `export class ${owner} { static ${method} = ${name.getText()}; }`;
      yield slip(
        node,
        `The tests look for this in the class ${owner}.`,
        after(source.statements.at(-1)!, wrapper),
      );
    } else if (name.getText() !== method) {
      yield slip(
        node,
        `The tests look for a method called ${method}.`,
        splice(name.getStart(), name.end, method),
      );
    } else if (!isStatic(node)) {
      const uses = usesOfObject(node);
      const remark = `The tests call ${owner}.${method} on the class, but without \`static\` it belongs to an object.`;
      yield slip(
        node,
        remark,
        ahead(name, 'static '),
        ...(uses.length > 0 ? onNewObject(node, uses) : []),
      );
    }
  }
}

/**
 * Each of `missing` is a name, or a class and its static method. Several missing exports are one
 * slip.
 */
export function exportSlips(source: ts.SourceFile, missing: string[][], asked: string[]): Edit[] {
  const choices = missing.map(([owner, method]) => [
    ...(method ? staticMethodFor(source, owner, method) : []),
    ...exportsFor(source, owner, asked),
  ]);
  const [first = [], ...others] = choices.filter(({ length }) => length > 0);
  return first.map((edit) => joinedEdit([edit, ...others.map(([likeliest]) => likeliest)])!);
}

/** This lists what one of the student's files imports from another, by its name there. */
function importsIn(importer: ts.SourceFile, file: string): { name: string; isDefault: boolean }[] {
  return importer.statements.filter(ts.isImportDeclaration).flatMap((statement) => {
    const specifier = (statement.moduleSpecifier as ts.StringLiteral).text;
    if (!resolveImport(importer.fileName, specifier, (each) => each === file)) return [];
    const { name, namedBindings } = statement.importClause ?? {};
    const named = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
    return [
      ...(name ? [{ name: name.text, isDefault: true }] : []),
      ...named.map((each) => ({ name: (each.propertyName ?? each.name).text, isDefault: false })),
    ];
  });
}

/** This exports all that the other files import from a helper file, as one slip. */
export function helperExportSlips(helper: ts.SourceFile, all: ts.SourceFile[]): Edit[] {
  const declarations = declaredIn(helper);
  const lists = helper.statements.filter(ts.isExportDeclaration).map((each) => each.getText());
  const hasDefault = /^export default\b|\bas default\b/m.test(helper.text);
  const edits = all.flatMap((importer) =>
    importsIn(importer, helper.fileName).flatMap(({ name, isDefault }) => {
      const declared = declarations.find((each) => each.name === name);
      if (!declared) return [];
      const { statement } = declared;
      const isNamed =
        /^export (?!default)/.test(statement.getText()) ||
        lists.some((list) => list.includes(name));
      if (isDefault ? hasDefault : isNamed) return [];
      const [how, patch] = isDefault
        ? ['as the default', after(statement, `export default ${name};`)]
        : ['by its name', exportByName(declared)];
      const remark = `${importer.fileName} imports ${name} ${how}, but this file does not export it in that way.`;
      return [slip(statement, remark, patch)];
    }),
  );
  const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit.patches), edit])).values()];
  return distinct.length > 0 ? [joinedEdit(distinct)!] : [];
}
