// This rewrites a file so that it tells the sandbox's watcher what it runs, declares, compares and
// returns. Every line keeps its number.
import ts from 'typescript';
import {
  withoutWrappers,
  isAction,
  isLoop,
  isStatic,
  lineOf,
  nodesIn,
  operatorOf,
  rewrite,
  siblingsOf,
} from '../compile/syntax';
import type { Location } from '../results/result';
import { HOOKS } from '../sandbox/protocol';

export interface Place extends Location {
  /** This is the line of the loop that repeats it, or else of the function that it stands in. */
  repeatedAt?: number;
  /** This is the line of the `if` that leads to it. */
  decidedAt?: number;
  /** For a return, these lines of its function declare the variables that it or its `if` reads. */
  inputsAt?: number[];
}

const WATCH = HOOKS.watcher;
const COMPARES = /^([<>]=?|[=!]==?|-)$/;

function isCompared(node: ts.Node): ts.Node[] | undefined {
  const pair =
    ts.isBinaryExpression(node) && COMPARES.test(operatorOf(node)!)
      ? [node.left, node.right]
      : ts.isCallExpression(node) && /^Math\.(max|min)$/.test(node.expression.getText())
        ? [...node.arguments]
        : [];
  const isFixed = (side: ts.Node): boolean =>
    ts.isLiteralExpression(side) ||
    ts.isSpreadElement(side) ||
    /^(null|undefined|-\d+)$/.test(side.getText());
  const isSorting = !!ts.findAncestor(
    node,
    (each) =>
      ts.isCallExpression(each) &&
      each !== node &&
      /\.(sort|toSorted)$/.test(each.expression.getText()),
  );
  return pair.length === 2 && !pair.some(isFixed) && !isSorting ? pair : undefined;
}

function namesIn(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((each) => (ts.isBindingElement(each) ? namesIn(each.name) : []));
}

const variablesOf = (list: ts.Node | undefined): string[] =>
  list && ts.isVariableDeclarationList(list)
    ? list.declarations.flatMap(({ name }) => namesIn(name))
    : [];

/** This gives the variables that a function or a loop gives to its body. */
function givenTo(owner: ts.Node): string[] {
  if (isLoop(owner)) return variablesOf((owner as ts.ForStatement).initializer);
  if (!ts.isFunctionLike(owner)) return [];
  const hasObject = ts.isClassLike(owner.parent) && !isStatic(owner);
  return [...owner.parameters.flatMap(({ name }) => namesIn(name)), ...(hasObject ? ['this'] : [])];
}

/** Unlike a site, this stays the same when the file is edited. */
function scopeNameOf(node: ts.Node): string {
  const owner = ts.findAncestor(node, (each) => ts.isFunctionLike(each) || ts.isClassLike(each));
  const name = (owner as ts.NamedDeclaration | undefined)?.name?.getText().replace(/\W/g, '') ?? '';
  return owner ? `${scopeNameOf(owner.parent)}/${name}` : '';
}

function inputsOf(statement: ts.Node, owner: ts.Node): number[] {
  const body = (ts.findAncestor(statement, ts.isFunctionLike) as ts.FunctionLikeDeclaration)?.body;
  if (!ts.isReturnStatement(statement) || !body || !ts.isBlock(body)) return [];
  // A last return is reached because the checks before it did not hold.
  const checks = ts.isIfStatement(owner) ? [owner] : body.statements.filter(ts.isIfStatement);
  const read = [statement, ...checks.map(({ expression }) => expression)]
    .flatMap((each) => nodesIn(each))
    .filter(ts.isIdentifier)
    .map(({ text }) => text);
  return body.statements
    .filter(ts.isVariableStatement)
    .filter(({ end }) => end <= statement.pos)
    .filter(({ declarationList }) =>
      variablesOf(declarationList).some((name) => read.includes(name)),
    )
    .map((each) => lineOf(each));
}

function placeOf(node: ts.Node): Place {
  const around = ts.findAncestor(node.parent, (each) => isLoop(each) || ts.isFunctionLike(each));
  const owner = ts.isBlock(node.parent) ? node.parent.parent : node.parent;
  return {
    file: node.getSourceFile().fileName,
    line: lineOf(node),
    repeatedAt: around && lineOf(around),
    decidedAt: ts.isIfStatement(owner) ? lineOf(owner) : undefined,
    inputsAt: inputsOf(node, owner),
  };
}

/** This adds each place that it numbers to `places`. */
export function watched(source: ts.SourceFile, places: Place[]): string {
  const sites = new Map<ts.Node, number>();
  const siteOf = (node: ts.Node): number =>
    sites.get(node) ?? sites.set(node, places.push(placeOf(node)) - 1).get(node)!;
  const declare = (node: ts.Node, names: string[]): string =>
    names
      .map((name) => `${WATCH}.declare('${scopeNameOf(node)}:${name}', () => ${name});`)
      .join('');

  function expression(node: ts.Node, text: string): string {
    const { parent } = node;
    // The watcher cannot look into a field that is private to JavaScript itself.
    if (ts.isPrivateIdentifier(node)) return text.replace('#', '$$$$');
    const pair =
      (ts.isBinaryExpression(parent) || ts.isCallExpression(parent)) && isCompared(parent);
    if (pair && pair[0] === node) return `${WATCH}.left(${text})`;
    if (pair && pair[1] === node) return `${WATCH}.right(${siteOf(parent)}, ${text})`;
    if (ts.isForStatement(parent) && parent.incrementor === node)
      return `${WATCH}.at(${siteOf(parent)}), ${text}`;
    const isResult =
      ts.isReturnStatement(parent) ||
      (ts.isArrowFunction(parent) &&
        parent.body === node &&
        !ts.isBlock(node) &&
        !ts.isCallOrNewExpression(parent.parent));
    if (!isResult) return text;
    const value = withoutWrappers(node);
    const passesOn =
      ts.isCallExpression(value) || (ts.isIdentifier(value) && !/^[A-Z]/.test(value.text));
    return ` ${WATCH}.back(${siteOf(ts.isReturnStatement(parent) ? parent : node)}, ${passesOn}, (${text}))`;
  }

  function statement(node: ts.Node, text: string): string {
    const isTopLevel = ts.isSourceFile(node.parent);
    if (ts.isClassDeclaration(node) && isTopLevel && node.name)
      return text + declare(node.parent, [node.name.text]);
    if (ts.isVariableStatement(node) && (isTopLevel || siblingsOf(node))) {
      const declared = `${text};${declare(node, variablesOf(node.declarationList))}`;
      return isTopLevel
        ? declared
        : `${WATCH}.at(${siteOf(node)}, true); ${declared}${WATCH}.after(${siteOf(node)});`;
    }
    if (!isAction(node)) return text;
    const noted = ts.isExpressionStatement(node)
      ? `${WATCH}.at(${siteOf(node)}, true); ${text};${WATCH}.after(${siteOf(node)});`
      : `${WATCH}.at(${siteOf(node)}); ${text}`;
    return siblingsOf(node) ? noted : `{${noted}}`;
  }

  function body(node: ts.Node, text: string): string {
    const { parent } = node;
    const isBody = isLoop(parent)
      ? parent.statement === node
      : ts.isBlock(node) && ts.isFunctionLike(parent);
    // All the methods of a class share one `this`, so that its fields keep their names through a
    // run.
    const declared = isBody
      ? givenTo(parent)
          .map((name) => declare(name === 'this' ? parent.parent : parent, [name]))
          .join('')
      : '';
    if (!declared) return text;
    return ts.isBlock(node) ? `{${declared}${text.slice(1)}` : `{${declared}${text}}`;
  }

  const text = rewrite(source, (node, original) =>
    node.parent ? body(node, statement(node, expression(node, original))) : original,
  );
  return text.replace(/^#!.*/, '');
}
