// This file finds changes that are made to a copy, or to another object than the one that was meant.
import ts from 'typescript';
import { isAction, isAssignedTo, nodesIn } from '../../compile/syntax';
import { type Edit, editAt, insertAfter, replace } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names } from '../names';

export function* lostChangesAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isNewExpression(node)) yield* secondObject(node, names);
  if (ts.isCallExpression(node)) yield* changedCopy(node, names);
}

/** An example is `const game = new Game(); … new Game().play();`. */
function* secondObject(node: ts.NewExpression, names: Names): Iterable<Edit> {
  if (!ts.isPropertyAccessExpression(node.parent)) return;
  const first = names.nodes
    .filter(ts.isVariableDeclaration)
    .findLast(
      ({ initializer, end }) => end < node.pos && initializer?.getText() === node.getText(),
    );
  const name = first?.name.getText();
  if (!name || !names.isVisible(name, node)) return;
  const remark = `This makes another object, which has none of what was put in ${name}.`;
  yield editAt(node, LIKELIHOOD.likely, remark, replace(node, name));
}

/** An example is a count that is passed to a function, and raised there. */
function* changedCopy(call: ts.CallExpression, { nodes, types }: Names): Iterable<Edit> {
  const statement = ts.findAncestor(call, (each) => isAction(each) || ts.isVariableStatement(each));
  const callee = nodes
    .filter((each) => ts.isFunctionDeclaration(each) || ts.isMethodDeclaration(each))
    .find(({ name }) => name?.getText() === lastNameOf(call.expression));
  if (!callee?.body || !statement || !ts.isBlock(statement.parent)) return;
  if (!ts.isExpressionStatement(statement) && !ts.isVariableStatement(statement)) return;
  for (const [index, argument] of call.arguments.entries()) {
    const parameter = callee.parameters[index]?.name.getText();
    if (!parameter || !ts.isIdentifier(argument) || !types.is(argument, 'number')) continue;
    const change = nodesIn(callee.body).find(
      (each) => ts.isIdentifier(each) && each.text === parameter && isAssignedTo(each),
    )?.parent;
    const [, operation] = /^\w+( *(\+\+|--|[-+]= *\d+))$/.exec(change?.getText() ?? '') ?? [];
    if (!change || !operation) continue;
    const remark = `A number is passed as a copy, so this does not change the caller's ${argument.text}.`;
    const patch = insertAfter(statement, `${argument.text}${operation};`);
    yield editAt(change, LIKELIHOOD.likely, remark, patch);
  }
}
