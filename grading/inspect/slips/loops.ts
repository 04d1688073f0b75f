// Slips in loops, above all in those that take items out of what they go through.
import ts from 'typescript';
import { type Edit, editAt, patched, replace, splice } from '../edit';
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

/** Works for an array and for a collection with a `size`. */
const hasItems = ({ on, name }: MethodCall): string =>
  /^(shift|splice)$/.test(name) ? `${on}.length > 0` : `(${on}.length ?? ${on}.size()) > 0`;

export function* loopSlipsAt(node: ts.Node, names: Names): Iterable<Edit> {
  if (ts.isForInStatement(node)) {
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
    const fixed = `{ const atFirst = ${bound.getText()}; ${replacing(node, bound, 'atFirst')} }`;
    yield editAt(
      node,
      LIKELIHOOD.trap,
      "This loop's bound gets smaller while it runs.",
      replace(node, fixed),
    );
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
      yield editAt(node, LIKELIHOOD.unlikely, 'Should this repeat?', replace(node, once));
  }

  // A second item in one turn of the loop may not be there.
  const statements = ts.isBlock(node.statement) ? node.statement.statements.filter(isAction) : [];
  const remark =
    'Is there always an item left at this point? An array gives undefined where it has none.';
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
      'Does this loop run the right number of times for every size?',
      replace(node, loop),
    );
  }
  if (condition && takes.length > 0 && ts.isForStatement(node)) {
    yield editAt(
      node,
      LIKELIHOOD.ordinary,
      'Does this loop run the right number of times for every size?',
      replace(condition, hasItems(takes[0])),
    );
  }
}
