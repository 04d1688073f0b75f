// This says what a file's names are used for, told from the text alone, since a beginner's code
// often has no types.
import { distance } from 'fastest-levenshtein';
import ts from 'typescript';
import {
  withoutWrappers,
  withWrappers,
  isAssignment,
  isCalled,
  isName,
  nodesIn,
} from '../compile/syntax';
import type { Files } from '../support/tree';
import type { Types } from './types';

const TAKES = ['shift', 'pop', 'splice', 'dequeue', 'take', 'remove', 'poll', 'next'];
const OF_COLLECTIONS = /^(length|size|push|unshift|concat|slice|isEmpty|peek|enqueue|add|forEach)$/;
const BUILT_IN_COLLECTIONS = [Array, String, Map, Set];
const MAX_ALTERNATIVES = 4;

export class Names {
  readonly nodes: ts.Node[];
  readonly variables = new Set<string>();
  readonly fields = new Set<string>();
  readonly functions = new Set<string>();
  /** These names are called somewhere, the student's own or not. */
  readonly called = new Set<string>();
  readonly strings = new Set<string>();
  /** These are the fields that the file's interfaces name. */
  readonly promised = new Set<string>();
  private readonly collections = new Set<string>();
  private readonly scopes = new Map<string, ts.Node[]>();

  /** `takingMethods` are the assignment's own words for taking an item out of a collection. */
  constructor(
    readonly source: ts.SourceFile,
    readonly takingMethods: string[],
    readonly types: Types,
    private readonly provided: Files,
  ) {
    this.nodes = nodesIn(source);
    for (const node of this.nodes) this.learn(node);
    const visit = (node: ts.Node): void => {
      if (ts.isStringLiteral(node) && /^\w{1,20}$/.test(node.text)) this.strings.add(node.text);
      if (ts.isPropertySignature(node)) this.promised.add(node.name.getText());
      node.forEachChild(visit);
    };
    visit(source);
  }

  takes(method: string): boolean {
    return [...TAKES, ...this.takingMethods].some((verb) => method.startsWith(verb));
  }

  /** This says what to import a name from, if a provided file exports it. */
  providerOf(name: string): string | undefined {
    const exported = new RegExp(
      `^export (\\{[^}]*|(const|class|function|enum) )\\b${name.replaceAll('$', '\\$')}\\b`,
      'm',
    );
    const [file] = Object.keys(this.provided)
      .filter((each) => each.endsWith('.ts') && exported.test(this.provided[each]))
      .sort((one, other) => Number(other.endsWith('index.ts')) - Number(one.endsWith('index.ts')));
    return file && `./${file.replace(/(\/index)?\.ts$/, '')}`;
  }

  /** This tells whether this file, a provided one or a built-in collection has such a method. */
  mayBeMethod(name: string): boolean {
    return (
      this.functions.has(name) ||
      this.fields.has(name) ||
      BUILT_IN_COLLECTIONS.some(({ prototype }) => name in prototype) ||
      Object.values(this.provided).some((text) => text.includes(` ${name}(`))
    );
  }

  isCollection(node: ts.Node): boolean {
    return this.collections.has(lastNameOf(node));
  }

  isVisible(variable: string, at: ts.Node): boolean {
    return !!this.scopes.get(variable)?.some(({ pos, end }) => pos <= at.pos && at.end <= end);
  }

  /** This gives other names of the same sort that could have been meant, the most alike first. */
  alternativesTo(node: ts.Identifier | ts.PropertyAccessExpression): string[] {
    const name = lastNameOf(node);
    const isVariable = ts.isIdentifier(node);
    const pool =
      this.functions.has(name) && isCalled(node)
        ? this.functions
        : isVariable
          ? this.variables
          : this.fields;
    if (!pool.has(name)) return [];
    return [...pool]
      .filter(
        (other) => other !== name && this.collections.has(other) === this.collections.has(name),
      )
      .filter(
        (other) =>
          !other.startsWith('#') ||
          ts.findAncestor(node, ts.isClassLike)?.getText().includes(other),
      )
      .filter((other) => pool !== this.variables || this.isVisible(other, node))
      .sort((one, other) => this.gap(name, one) - this.gap(name, other))
      .slice(0, this.collections.has(name) ? MAX_ALTERNATIVES : MAX_ALTERNATIVES - 1);
  }

  /** Partners, such as a left and a right, are spelt alike and declared next to each other. */
  private gap(name: string, other: string): number {
    const order = [...this.variables, ...this.fields];
    const apart = Math.abs(order.indexOf(name) - order.indexOf(other));
    return distance(name, other) / Math.max(name.length, other.length) + Math.min(apart, 5) / 5;
  }

  private learn(node: ts.Node): void {
    const declared = (node as ts.NamedDeclaration).name;
    const name = declared && ts.isMemberName(declared) ? declared.text : undefined;
    const value = (node as ts.VariableDeclaration).initializer;
    if (name && (ts.isFunctionLike(node) || (value && ts.isFunctionLike(value)))) {
      (ts.isAccessor(node) ? this.fields : this.functions).add(name);
    } else if (
      name &&
      (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node))
    ) {
      this.variables.add(name);
      this.scopes.set(name, [...(this.scopes.get(name) ?? []), scopeOf(node)]);
      if (ts.isParameter(node) && node.modifiers) this.fields.add(name);
    } else if (
      name &&
      (ts.isPropertyDeclaration(node) ||
        ts.isObjectLiteralElementLike(node) ||
        ts.isEnumMember(node))
    ) {
      this.fields.add(name);
    }
    if (name && value && /^(\[|new )/.test(value.getText())) this.collections.add(name);
    if (isAssignment(node) && ts.isArrayLiteralExpression(withoutWrappers(node.right)))
      this.collections.add(lastNameOf(node.left));
    if (!isName(node)) return;
    const { parent } = withWrappers(node);
    if (isCalled(node)) this.called.add(lastNameOf(node));
    const isIndexed =
      ts.isElementAccessExpression(parent) && parent.expression === withWrappers(node);
    const member = ts.isPropertyAccessExpression(parent) ? parent.name.text : '';
    if (
      isIndexed ||
      ts.isSpreadElement(parent) ||
      OF_COLLECTIONS.test(member) ||
      this.takes(member)
    ) {
      this.collections.add(lastNameOf(node));
    }
  }
}

export function lastNameOf(node: ts.Node): string {
  const name = withoutWrappers(node);
  return ts.isPropertyAccessExpression(name) ? name.name.text : name.getText();
}

export function scopeOf(declaration: ts.Node): ts.Node {
  const isVar =
    ts.isVariableDeclaration(declaration) && declaration.parent.getText().startsWith('var');
  return ts.findAncestor(
    declaration.parent,
    (node) =>
      ts.isSourceFile(node) ||
      ts.isFunctionLike(node) ||
      (!isVar &&
        (ts.isBlock(node) || ts.isCaseBlock(node) || ts.isIterationStatement(node, false))),
  )!;
}

/** This gives the known word that this unknown one is a misspelling of. */
export function meantBy(word: string, known: Iterable<string>): string | undefined {
  const gap = (each: string): number => distance(word.toLowerCase(), each.toLowerCase());
  const [nearest] = [...known].sort((one, other) => gap(one) - gap(other));
  return nearest !== undefined && nearest !== word && gap(nearest) <= Math.min(2, word.length / 3)
    ? nearest
    : undefined;
}
