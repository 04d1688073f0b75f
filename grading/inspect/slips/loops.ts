// This file finds slips in loops, above all in those that take items out of what they go through.
import ts from 'typescript';
import { type Edit, editAt, patched, replace, splice, withChange } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import type { Names } from '../names';
import {
  isAction,
  isLoop,
  type MethodCall,
  methodCallAt,
  nodesIn,
  replacing,
} from '../../compile/syntax';

function takesIn(node: ts.Node, names: Names): MethodCall[] {
  return nodesIn(node)
    .flatMap((each) => methodCallAt(each) ?? [])
    .filter(({ name }) => names.takes(name));
}

const receiverOf = ({ call }: MethodCall): ts.Node =>
  (call.expression as ts.PropertyAccessExpression).expression;

export function* loopSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  const hasItems = (take: MethodCall): string =>
    `${take.on}.${names.types.sizeOf(receiverOf(take)) ?? 'length'} > 0`;
  if (
    ts.isForInStatement(node) &&
    (names.types.is(node.expression, 'array') || names.types.is(node.expression, 'string'))
  ) {
    const text = node.getText().replace(/\bin\b/, 'of');
    yield editAt(
      node,
      LIKELIHOOD.trap,
      'for…in goes through the positions of an array, as text, and not through its items.',
      replace(node, text),
    );
  }
  if (!isLoop(node)) return;
  const takes = takesIn(node.statement, names);
  const condition = ts.isForStatement(node)
    ? node.condition
    : ts.isWhileStatement(node)
      ? node.expression
      : undefined;
  const bound = condition && ts.isBinaryExpression(condition) ? condition.right : undefined;
  if (bound && takes.some(({ on }) => bound.getText().startsWith(`${on}.`))) {
    const start =
      ts.isForStatement(node) && node.initializer && ts.isVariableDeclarationList(node.initializer)
        ? node.initializer
        : undefined;
    const kept = `sizeAtStart = ${bound.getText()}`;
    const fixed = start
      ? patched(
          node.getText(),
          [splice(start.end, start.end, `, ${kept}`), replace(bound, 'sizeAtStart')],
          node.getStart(),
        )
      : `{ const ${kept}; ${replacing(node, bound, 'sizeAtStart')} }`;
    const remark = `This loop takes items out, so ${bound.getText()} gets smaller while it runs.`;
    yield {
      ...editAt(node, LIKELIHOOD.trap, remark, replace(node, fixed)),
      kind: 'shrinking bound',
    };
  }
  if (ts.isForOfStatement(node) && takes.some(({ on }) => on === node.expression.getText())) {
    const remark =
      'This loop takes items out of the array that it is going through, and so skips some.';
    yield editAt(
      node,
      LIKELIHOOD.trap,
      remark,
      replace(node.expression, `[...${node.expression.getText()}]`),
    );
  }
  if (ts.isWhileStatement(node)) {
    const once = node.getText().replace('while', 'if');
    if (!/\b(break|continue)\b/.test(once))
      yield editAt(
        node,
        LIKELIHOOD.unlikely,
        withChange('this run only once'),
        replace(node, once),
      );
  }

  // A second item in one turn of the loop may not be there.
  const statements = ts.isBlock(node.statement) ? node.statement.statements.filter(isAction) : [];
  const remark = 'This line asks for another item when there is none left.';
  for (const statement of statements.filter(ts.isExpressionStatement)) {
    const [ahead] = nodesIn(statement)
      .filter(ts.isElementAccessExpression)
      .filter((each) => /\+/.test(each.argumentExpression.getText()));
    if (ahead) {
      yield editAt(
        statement,
        LIKELIHOOD.likely,
        remark,
        replace(statement, `if (${ahead.getText()} !== undefined) ${statement.getText()}`),
      );
    }
    const [take] = takesIn(statement, names);
    if (!take || takes.find(({ on }) => on === take.on)?.call === take.call) continue;
    const guarded = replace(statement, `if (${hasItems(take)}) ${statement.getText()}`);
    yield editAt(statement, LIKELIHOOD.likely, remark, guarded);
    if (!condition) continue;
    const untilEmpty = splice(condition.getStart(), condition.end, hasItems(take));
    const loop = patched(node.getText(), [untilEmpty, guarded], node.getStart());
    yield editAt(
      node,
      LIKELIHOOD.ordinary,
      withChange('another condition for this loop'),
      replace(node, loop),
    );
  }
  if (condition && takes.length > 0 && ts.isForStatement(node)) {
    yield editAt(
      node,
      LIKELIHOOD.ordinary,
      withChange('another condition for this loop'),
      replace(condition, hasItems(takes[0])),
    );
  }
}
