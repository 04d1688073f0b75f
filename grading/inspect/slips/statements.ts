// A statement that is missing, needless, out of place or incomplete.
import ts from 'typescript';
import { type Edit, editAt, insertAfter, replace, splice } from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names } from '../names';
import {
  loopAround,
  isAction,
  isAssignedTo,
  isAssignment,
  isLoop,
  isName,
  nodesIn,
  replacing,
  siblingsOf,
} from '../../compile/syntax';

const MAX_STATEMENT = 160;
const MAX_FORGOTTEN = 10;

const leaves = (node: ts.Node): boolean =>
  ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node) || ts.isThrowStatement(node);
const whole = (node: ts.Node): string => node.getText().replace(/([^;}])$/, '$1;');
const isShort = (node: ts.Node): boolean => node.end - node.getStart() < MAX_STATEMENT;
const isMovable = (node: ts.Node): boolean =>
  isAction(node) && isShort(node) && !/\b(break|continue)\b/.test(node.getText());
const isGuard = (node: ts.Node): node is ts.IfStatement =>
  ts.isIfStatement(node) &&
  !node.elseStatement &&
  /^\{?\s*(return|throw)\b/.test(node.thenStatement.getText());

/** What a beginner forgets to write: to empty, to reset, to count, or a check that stands elsewhere. */
export function forgettable(names: Names): string[] {
  const { nodes } = names;
  const texts = new Set<string>();
  const used = nodes.filter(isName);
  for (const node of nodes.filter(
    (each) => ts.isVariableDeclaration(each) || ts.isPropertyDeclaration(each),
  )) {
    const { name, initializer } = node as ts.VariableDeclaration;
    const uses = used.filter((use) => lastNameOf(use) === name.getText());
    const assigned = uses.flatMap(({ parent }) => (isAssignment(parent) ? parent.right : []));
    const start = (initializer ?? assigned[0])?.getText() ?? '';
    const spellings = new Set(uses.map((use) => use.getText()));
    for (const spelling of [...spellings].slice(0, 2)) {
      const isCounted = uses.some(
        (use) => isAssignedTo(use) && !/^[^=]*[^+-]=/.test(use.parent.getText()),
      );
      if (start === '[]') texts.add(`${spelling}.length = 0;`);
      else if (/^new \w+(<.*>)?\(\)$/.test(start) && names.isCollection(name))
        texts.add(
          `while (${spelling}.size() > 0) ${spelling}.${names.called.has('dequeue') ? 'dequeue' : 'pop'}();`,
        );
      else if (/^[01]$/.test(start) && (!isCounted || !ts.isForStatement(node.parent.parent)))
        texts.add(`${spelling}++;`);
      else if (/^(true|false)$/.test(start)) texts.add(`${spelling} = !${spelling};`);
      if (start === '0' && uses.some((use) => /\+= *[^1 ]/.test(use.parent.getText())))
        texts.add(`${spelling} = 0;`);
    }
  }
  return [...texts].slice(0, MAX_FORGOTTEN);
}

export function* statementSlipsAt(
  node: ts.Node,
  names: Names,
  forgotten: string[],
): Iterable<Edit> {
  if (ts.isVariableStatement(node) && siblingsOf(node)) yield* missingAfter(node, names, forgotten);
  if (!isAction(node)) return;
  const text = whole(node);
  const slip = (likelihood: number, remark: string, changed: string): Edit =>
    editAt(node, likelihood, remark, replace(node, changed));

  if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) {
    const name = lastNameOf(node.expression.expression);
    const gives = names.nodes.some(
      (each) =>
        ts.isFunctionLike(each) &&
        each.name?.getText() === name &&
        /return [^;]/.test(each.getText()),
    );
    if (gives) {
      const remark = `What ${name} returns is thrown away here.`;
      yield slip(LIKELIHOOD.likely + 0.5, remark, `return ${text}`);
      yield slip(
        LIKELIHOOD.likely,
        remark,
        `{ const given = ${text} if (given != null) return given; }`,
      );
    }
  } else if (ts.isExpressionStatement(node) && !/=|\+\+|--/.test(text.replace(/[=!]==?/g, ''))) {
    yield slip(
      LIKELIHOOD.trap,
      'This works out a value, and does nothing with it.',
      `${text.startsWith('new ') ? 'throw' : 'return'} ${text}`,
    );
  }
  if (ts.isReturnStatement(node) && node.expression) {
    if (/^new \w*Error/.test(node.expression.getText())) {
      yield slip(
        LIKELIHOOD.trap,
        'This returns an error as a value. It does not throw it.',
        text.replace('return', 'throw'),
      );
    } else if (ts.isCallExpression(node.expression)) {
      yield slip(LIKELIHOOD.ordinary, 'Should the function end here?', text.replace('return', ''));
    }
  }
  if (ts.isBreakOrContinueStatement(node) && !node.label && loopAround(node)) {
    yield slip(
      LIKELIHOOD.ordinary,
      'Should the loop end here, or go on?',
      ts.isBreakStatement(node) ? 'continue;' : 'break;',
    );
  }
  if (ts.isSwitchStatement(node)) {
    const remark = 'A case matches its exact value only.';
    yield editAt(
      node,
      LIKELIHOOD.likely,
      remark,
      replace(node.expression, `Math.sign(${node.expression.getText()})`),
    );
  }
  const body = ts.isIfStatement(node)
    ? node.thenStatement
    : isLoop(node)
      ? node.statement
      : undefined;
  if (body && ts.isEmptyStatement(body)) {
    yield editAt(
      node,
      LIKELIHOOD.trap,
      'The semicolon ends this statement, so what follows is not part of it.',
      splice(body.getStart(), body.end, ''),
    );
  }
  if (ts.isIfStatement(node) && !node.elseStatement && isMovable(node) && !isGuard(node)) {
    yield slip(LIKELIHOOD.ordinary, 'Is once enough here?', text.replace('if', 'while'));
  }
  if (
    ts.isIfStatement(node) &&
    node.elseStatement &&
    !ts.isIfStatement(node.elseStatement) &&
    isShort(node.elseStatement)
  ) {
    yield slip(
      LIKELIHOOD.unlikely,
      'Should the else branch run only when this is false?',
      `{ ${replacing(node, node.elseStatement, ';')} ${whole(node.elseStatement)} }`,
    );
  }
  if (!isLoop(node) && isShort(node))
    yield slip(LIKELIHOOD.ordinary - 0.25, 'Check whether this belongs here.', ';');
  yield* misplaced(node);
  yield* missingAfter(node, names, forgotten);
}

function* misplaced(node: ts.Statement): Iterable<Edit> {
  const siblings = siblingsOf(node);
  const next = siblings?.[siblings.indexOf(node) + 1];
  const move = (remark: string, ...patches: Edit['patches']): Edit =>
    editAt(next ?? node, LIKELIHOOD.ordinary - 0.5, remark, ...patches);
  if (next && isAction(next)) {
    if (isShort(node) && isShort(next)) {
      yield editAt(
        node,
        LIKELIHOOD.ordinary - 0.25,
        'Check the order of this statement and the next.',
        replace(node, whole(next)),
        replace(next, whole(node)),
      );
    }
    const last = lastBranchOf(node);
    if (last && isMovable(next)) {
      const remark = 'This runs whatever the statement before it decided. Check the braces.';
      yield move(remark, replace(last, `{ ${whole(last)} ${whole(next)} }`), replace(next, ';'));
      if (ts.isIfStatement(last.parent) && !last.parent.elseStatement && isShort(last.parent)) {
        yield move(
          remark,
          replace(last.parent, `${whole(last.parent)} else ${whole(next)}`),
          replace(next, ';'),
        );
      }
    }
  }
  // The last statement of a block may belong after it.
  const owner = ts.findAncestor(
    node.parent,
    (each) => !!siblingsOf(each) || (ts.isFunctionLike(each) && 'quit'),
  );
  if (siblings && !next && siblings.length > 1 && owner && isAction(owner) && isMovable(node)) {
    yield move(
      'Check whether this belongs inside these braces.',
      replace(node, ';'),
      insertAfter(owner, whole(node)),
    );
  }
}

function lastBranchOf(node: ts.Node): ts.Statement | undefined {
  if (!ts.isIfStatement(node))
    return isLoop(node) && !ts.isDoStatement(node) ? node.statement : undefined;
  const { thenStatement, elseStatement } = node;
  return elseStatement && ts.isIfStatement(elseStatement)
    ? lastBranchOf(elseStatement)
    : (elseStatement ?? thenStatement);
}

function* missingAfter(node: ts.Statement, names: Names, forgotten: string[]): Iterable<Edit> {
  const siblings = siblingsOf(node);
  if (leaves(node) || (!siblings && !ts.isExpressionStatement(node))) return;
  const next = siblings?.[siblings.indexOf(node) + 1];
  const add = (
    text: string,
    likelihood: number = LIKELIHOOD.ordinary - 0.25,
    remark = 'Something seems to be missing after this line.',
  ): Edit => {
    const patch = siblings ? insertAfter(node, text) : replace(node, `{ ${whole(node)} ${text} }`);
    return editAt(node, likelihood, remark, patch);
  };
  if (!next && ts.isCaseClause(node.parent)) {
    yield add('break;', LIKELIHOOD.trap, 'Without a break, a case runs on into the next one.');
  }
  const isLast = !next || leaves(next);
  if (isLast || (ts.isVariableStatement(node) && !ts.isVariableStatement(next))) {
    for (const text of forgotten) yield add(text);
  }
  if (isLast && ts.isFunctionLike(node.parent.parent) && !next) {
    const variables = [...names.variables].filter((name) => names.isVisible(name, node)).slice(-3);
    for (const value of ['0', 'null', ...variables]) {
      yield add(
        `return ${value};`,
        LIKELIHOOD.likely,
        'A function that ends without a return gives undefined.',
      );
    }
  }
  if (isLast && loopAround(node) && !isLoop(node.parent.parent)) {
    yield add('continue;', LIKELIHOOD.unlikely);
    yield add('break;', LIKELIHOOD.unlikely);
  }
  if (!ts.isExpressionStatement(node) || !isShort(node)) return;
  // Statements often come in pairs, one for each of two partners.
  for (const name of nodesIn(node).filter(isName).slice(0, 6)) {
    const [partner] = names.alternativesTo(name);
    const twin = partner && replacing(node, ts.isIdentifier(name) ? name : name.name, partner);
    if (twin) yield add(twin.replace(/;?$/, ';'), LIKELIHOOD.unlikely);
  }
}
