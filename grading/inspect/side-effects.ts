// Faults that no one call shows, and so no trial of an edit: state that lasts, and a changed argument.
import ts from 'typescript';
import type { Location } from '../results/result';
import { lastNameOf, type Names } from './names';
import { bare, isAssignedTo, isAssignment, isName, lineOf, methodCallAt } from '../compile/syntax';

export type Pointer = Location & { remark: string };

const CHANGES = /^(push|unshift|reverse|sort|fill|enqueue|add)$/;

const pointAt = (node: ts.Node, remark: string): Pointer => ({
  file: node.getSourceFile().fileName,
  line: lineOf(node),
  remark,
});

/** Variables that belong to the file or to a class, change, and are not set afresh as a call starts. */
export function lastingState(names: Names, entry: RegExp): Pointer[] {
  const { nodes } = names;
  const lasting = nodes.filter((node) =>
    ts.isPropertyDeclaration(node)
      ? ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static
      : ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent),
  ) as ts.VariableDeclaration[];
  const isReset = (use: ts.Node): boolean => {
    const owner = ts.findAncestor(use, ts.isFunctionLike);
    const statement = ts.findAncestor(use, ts.isExpressionStatement);
    const name =
      owner && (ts.isConstructorDeclaration(owner) ? 'constructor' : (owner.name?.getText() ?? ''));
    return (
      !!name &&
      statement?.parent.parent === owner &&
      (entry.test(name) || /reset|init|setup|start/i.test(name) || names.takes(name)) &&
      /^[^+=-]*=[^=]/.test(statement.getText())
    );
  };
  return lasting.flatMap((declaration) => {
    const name = declaration.name.getText();
    const uses = nodes.filter((node) => isName(node) && lastNameOf(node) === name);
    const isChanged =
      /^(\[\]|new )/.test(declaration.initializer?.getText() ?? '') || uses.some(isAssignedTo);
    const remark =
      'This is set once, when the file is loaded. It keeps its value from one call to the next.';
    return isChanged &&
      !uses.some((use) => isReset(use) && (isAssignedTo(use) || isAssignedTo(use.parent)))
      ? [pointAt(declaration, remark)]
      : [];
  });
}

/** Where the first parameter of a function, or another name for it, is changed. */
export function changedArgument(names: Names, entry: RegExp): Pointer[] {
  const { nodes } = names;
  const start = nodes
    .filter(ts.isFunctionLike)
    .find((node) => entry.test(node.name?.getText() ?? ''));
  const aliases = new Set([start?.parameters[0]?.name.getText()]);
  const found: Pointer[] = [];
  for (const node of nodes) {
    const [name, value] = ts.isVariableDeclaration(node)
      ? [node.name, node.initializer]
      : isAssignment(node)
        ? [node.left, node.right]
        : [];
    if (!name || !value || !aliases.has(bare(value).getText())) continue;
    aliases.add(lastNameOf(name));
    found.push(pointAt(node, "This makes no copy. It is another name for the caller's array."));
  }
  for (const node of nodes) {
    const method = methodCallAt(node);
    if (!method || !(names.takes(method.name) || CHANGES.test(method.name))) continue;
    if (
      !aliases.has(lastNameOf((method.call.expression as ts.PropertyAccessExpression).expression))
    )
      continue;
    found.push(
      pointAt(
        node,
        `${method.name} changes the array that it is called on, and this is the caller's own.`,
      ),
    );
  }
  return found;
}
