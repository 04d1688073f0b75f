// This file finds slips in what is declared, and where. Each of these edits has to be compiled by
// itself.
import ts from 'typescript';
import { type Edit, editAt, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names, scopeOf } from '../names';
import { isAssignedTo, isName, lineOf, loopAround } from '../../compile/syntax';

export function* declarationSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isVariableStatement(node)) yield* inVariables(node, names);
  if (ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node)) yield* needlessAsync(node);
  if (ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node))
    yield* neverSet(node, names);
}

export function* neverSet(
  node: ts.PropertyDeclaration | ts.VariableDeclaration,
  names: Names,
): Iterable<Edit> {
  if (
    node.initializer ||
    (ts.isVariableDeclaration(node) && !ts.isVariableStatement(node.parent.parent))
  )
    return;
  const name = node.name.getText();
  const uses = names.nodes.filter((use) => isName(use) && lastNameOf(use) === name);
  const isSet = (use: ts.Node): boolean =>
    isAssignedTo(use) && /^[^+=-]*=[^=]/.test(use.parent.getText());
  // A field's first use in the text need not be the first that runs.
  const isSetAtOnce = (use: ts.Node): boolean =>
    use === uses[0] &&
    ts.isVariableDeclaration(node) &&
    use.parent.parent.parent === node.parent.parent.parent &&
    !(uses[1]?.end <= use.parent.end);
  const isGiven = uses.some(
    (use) =>
      isSet(use) && (isSetAtOnce(use) || !!ts.findAncestor(use, ts.isConstructorDeclaration)),
  );
  if (isGiven) return;
  const type = node.type?.getText() ?? (names.isCollection(node.name) ? '[]' : 'number');
  const simple: Record<string, string> = { number: '0', string: "''" };
  const value = /\[\]$|^Array</.test(type)
    ? '[]'
    : /^[A-Z]\w*(<.*>)?$/.test(type)
      ? `new ${type}()`
      : simple[type];
  if (typeof value !== 'string') return;
  const remark = 'This declares a name and gives it no value, so it starts as undefined.';
  const end = (node.type ?? node.name).end;
  const patch = splice(node.name.end, end, `${node.type ? `: ${type}` : ''} = ${value}`);
  const throwsAt =
    type in simple ? [] : uses.filter((use) => !isSet(use)).map((use) => lineOf(use));
  yield { ...editAt(node, LIKELIHOOD.likely, remark, patch), throwsAt };
}

function* inVariables(node: ts.VariableStatement, names: Names): Iterable<Edit> {
  const { declarations } = node.declarationList;
  const declared = declarations.map(({ name }) => name.getText());
  const scope = scopeOf(declarations[0]);
  if (ts.isSourceFile(scope) || !declarations.every(({ initializer }) => initializer)) return;

  const inClass = ts.findAncestor(node, ts.isClassLike);
  const hasField = (name: string): boolean =>
    inClass?.heritageClauses
      ? names.fields.has(name)
      : !!inClass?.members
          .flatMap((member): readonly ts.NamedDeclaration[] =>
            ts.isConstructorDeclaration(member) ? member.parameters : [member],
          )
          .some((member) => member.name?.getText() === name);
  const hidden = declared.find((name) => names.isVisible(name, scope.parent) || hasField(name));
  if (hidden) {
    const owner = names.isVisible(hidden, scope.parent) ? '' : 'this.';
    const assignments = declarations.map(
      ({ name, initializer }) => `${owner}${name.getText()} = ${initializer!.getText()};`,
    );
    const remark =
      'This declares a new variable, which hides the one of the same name outside these braces.';
    yield editAt(
      node,
      LIKELIHOOD.likely,
      remark,
      splice(
        node.getStart(),
        node.end,
        (owner ? `${node.getText().replace(/;$/, '')}; ` : '') + assignments.join(' '),
      ),
    );
  }
  const loop = loopAround(node);
  const startsEmpty = declarations.every(({ initializer }) =>
    /^(\[\]|\d|true|false|new \w+(<.*>)?\(\))$/.test(initializer!.getText()),
  );
  if (loop && startsEmpty) {
    const remark = 'This is declared inside the loop, so it starts afresh on every turn.';
    yield editAt(
      node,
      LIKELIHOOD.likely,
      remark,
      splice(loop.getStart(), loop.getStart(), `${node.getText().replace(/;$/, '')}; `),
      splice(node.getStart(), node.end, ''),
    );
  }
}

function* needlessAsync(node: ts.MethodDeclaration | ts.FunctionDeclaration): Iterable<Edit> {
  const keyword = node.modifiers?.find(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
  if (!keyword || /\bawait\b/.test(node.getText())) return;
  const remark = 'An async function returns a promise, not the value itself.';
  yield editAt(node, LIKELIHOOD.likely, remark, splice(keyword.getStart(), keyword.end + 1, ''));
}
