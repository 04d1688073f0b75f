// Slips in what is declared, and where. Each of these edits has to be compiled by itself.
import ts from 'typescript';
import { type Edit, editAt, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, meantBy, type Names, scopeOf } from '../names';
import { isAssignedTo, isName, isStatic, loopAround, nodesIn } from '../../compile/syntax';

export function* declarationSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isVariableStatement(node)) yield* inVariables(node, names);
  if (ts.isMethodDeclaration(node)) yield* inMethod(node);
  if (!(ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node)) || node.initializer)
    return;
  if (ts.isVariableDeclaration(node) && !ts.isVariableStatement(node.parent.parent)) return;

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
  const value = /\[\]$|^Array</.test(type)
    ? '[]'
    : type === 'number'
      ? '0'
      : /^[A-Z]/.test(type)
        ? `new ${type}()`
        : undefined;
  if (!value) return;
  const remark = `${name} is declared but given no value, so it starts as undefined.`;
  yield editAt(
    node,
    LIKELIHOOD.likely,
    remark,
    splice(node.name.end, (node.type ?? node.name).end, ` = ${value}`),
  );
}

function* inVariables(node: ts.VariableStatement, names: Names): Iterable<Edit> {
  const { declarations } = node.declarationList;
  const declared = declarations.map(({ name }) => name.getText());
  const keyword = node.declarationList.getFirstToken()!;
  const scope = scopeOf(declarations[0]);
  const isAssigned = (name: string): boolean =>
    nodesIn(scope).some((use) => ts.isIdentifier(use) && use.text === name && isAssignedTo(use));
  if (keyword.getText() === 'const' && declared.some(isAssigned)) {
    yield editAt(
      node,
      LIKELIHOOD.likely,
      'A const cannot be given a new value later.',
      splice(keyword.getStart(), keyword.end, 'let'),
    );
  }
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
        (owner ? `${node.getText()}; ` : '') + assignments.join(' '),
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
      splice(loop.getStart(), loop.getStart(), `${node.getText()}; `),
      splice(node.getStart(), node.end, ''),
    );
  }
}

/** Calls the method on a new object. */
function onNewObject(method: ts.MethodDeclaration): string {
  const name = method.name.getText();
  return `static ${name}(...given: any[]) { return new this().${name}(...given); } `;
}

function* inMethod(node: ts.MethodDeclaration): Iterable<Edit> {
  if (!ts.isClassLike(node.parent)) return;
  const { members, name: owner } = node.parent;
  const modifier = (kind: ts.SyntaxKind): ts.Node | undefined =>
    node.modifiers?.find((each) => each.kind === kind);
  const waits = modifier(ts.SyntaxKind.AsyncKeyword);
  if (waits && !/\bawait\b/.test(node.getText())) {
    yield editAt(
      node,
      LIKELIHOOD.trap,
      'An async method returns a promise, not the value itself.',
      splice(waits.getStart(), waits.end, ''),
    );
  }
  const marked = modifier(ts.SyntaxKind.StaticKeyword);
  if (!marked) {
    if (!node.parent.getText().includes(`${owner?.text}.${node.name.getText()}(`)) return;
    yield editAt(
      node,
      LIKELIHOOD.likely,
      'This method belongs to an object, but is called on the class.',
      splice(node.name.getStart(), node.name.getStart(), 'static '),
    );
    return;
  }
  const ofObjects = members
    .filter((member) => !isStatic(member))
    .map((member) => member.name?.getText());
  const misuse = nodesIn(node).find(
    (each) =>
      ts.isPropertyAccessExpression(each) &&
      each.expression.kind === ts.SyntaxKind.ThisKeyword &&
      ofObjects.includes(each.name.text),
  );
  if (!misuse) return;
  const remark =
    'In a static method, this is the class. Fields and other methods belong to an object, which new makes.';
  yield editAt(
    misuse,
    LIKELIHOOD.trap,
    remark,
    splice(node.getStart(), marked.end, onNewObject(node)),
  );
}

/** For a file that lacks what the tests ask it for: the class `owner`, perhaps with a static `method`. */
export function* exportSlips(
  source: ts.SourceFile,
  owner: string,
  method?: string,
): Iterable<Edit> {
  const classes = source.statements.filter(ts.isClassDeclaration);
  const names = classes.map(({ name }) => name?.text ?? '');
  const found =
    classes[
      names.indexOf(names.includes(owner) ? owner : (meantBy(owner, names) ?? names.at(-1)!))
    ];
  const atEnd = (text: string): Edit['patches'][0] => splice(source.end, source.end, `\n${text}`);
  if (found?.name) {
    const isExported = !!(ts.getCombinedModifierFlags(found) & ts.ModifierFlags.Export);
    if (found.name.text !== owner) {
      yield editAt(
        found,
        LIKELIHOOD.trap,
        `The tests look for a class called ${owner}.`,
        atEnd(`export { ${found.name.text} as ${owner} };`),
      );
    } else if (!isExported) {
      yield editAt(
        found,
        LIKELIHOOD.trap,
        'Other files can use only what this one exports.',
        splice(found.getStart(), found.getStart(), 'export '),
      );
    }
  }
  if (!method) return;
  for (const node of nodesIn(source)) {
    const name = (ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node)) && node.name;
    if (!name || (name.getText() !== method && !meantBy(name.getText(), [method]))) continue;
    if (ts.isFunctionDeclaration(node)) {
      const wrapper = names.includes(owner)
        ? `(${owner} as any).${method} = ${name.getText()};`
        : `export class ${owner} { static ${method} = ${name.getText()}; }`;
      yield editAt(
        node,
        LIKELIHOOD.trap,
        `The tests look for this in the class ${owner}.`,
        atEnd(wrapper),
      );
    } else if (name.getText() !== method) {
      yield editAt(
        node,
        LIKELIHOOD.trap,
        `The tests look for a method called ${method}.`,
        splice(name.getStart(), name.end, method),
      );
    } else if (!isStatic(node)) {
      const remark = 'The tests call this on the class, but here it belongs to an object.';
      yield editAt(
        node,
        LIKELIHOOD.trap,
        remark,
        splice(name.getStart(), name.getStart(), 'static '),
      );
      yield editAt(
        node,
        LIKELIHOOD.likely,
        remark,
        splice(node.getStart(), node.getStart(), onNewObject(node)),
      );
    }
  }
}
