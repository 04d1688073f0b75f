// Variables and static fields that can be given their first value again. That is far quicker than
// loading the file afresh, which makes new classes and so throws away all that V8 has learnt.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import { bare, isStatic } from './syntax';

/** By declaration: what to assign to, such as `War.spoils`, and its first value as code. */
export type Resets = Map<ts.Node, { target: string; value: string }>;

const PLAIN_VALUE = /^(-?\d+|true|false|null|undefined|\[\s*\])$/;

function staticFieldsOf({ members }: ts.ClassDeclaration): ts.PropertyDeclaration[] {
  const statics = members.filter(isStatic);
  // With no value of its own, a field stands for whatever else has its name.
  const isAlone = (name: string): boolean =>
    !(name in Function) && statics.filter((each) => each.name?.getText() === name).length === 1;
  return statics.filter(ts.isPropertyDeclaration).filter(({ name }) => isAlone(name.getText()));
}

export function resetsIn({ statements }: ts.SourceFile): Resets {
  const resets: Resets = new Map();
  function add(node: ts.VariableDeclaration | ts.PropertyDeclaration, prefix = ''): void {
    const { name, initializer } = node;
    const value = initializer ? bare(initializer).getText() : 'undefined';
    const isReal = !ts.findAncestor(
      node,
      (each) => !!(ts.getCombinedModifierFlags(each as ts.Declaration) & ts.ModifierFlags.Ambient),
    );
    if (isReal && ts.isIdentifier(name) && !name.text.startsWith('$$') && PLAIN_VALUE.test(value))
      resets.set(node, { target: prefix + name.text, value });
  }

  for (const statement of statements) {
    if (ts.isVariableStatement(statement) && statement.declarationList.flags & ts.NodeFlags.Let)
      for (const variable of statement.declarationList.declarations) add(variable);
    if (ts.isClassDeclaration(statement) && statement.name)
      for (const field of staticFieldsOf(statement)) add(field, `${statement.name.text}.`);
  }
  return resets;
}

/** A line for the end of the file, which tells the sandbox how to reset it. */
export function resetting(resets: Resets): string {
  const assignments = Array.from(resets.values(), ({ target, value }) => `${target} = ${value};`);
  return resets.size === 0 ? '' : `\n;${HOOKS.onReset}(() => { ${assignments.join(' ')} });`;
}
