// These edits mend a statement that is missing, needless, out of place or incomplete.
import ts from 'typescript';
import {
  type Edit,
  editAt,
  insertAfter,
  insertBefore,
  replace,
  separatorAt,
  splice,
  withChange,
} from '../edit';
import { LIKELIHOOD } from '../likelihood';
import { lastNameOf, type Names } from '../names';
import { emptied } from './side-effects';
import {
  loopAround,
  isAction,
  isAssignedTo,
  isAssignment,
  isLoop,
  isName,
  lineOf,
  nodesIn,
  operatorOf,
  replacing,
  siblingsOf,
} from '../../compile/syntax';

const MAX_STATEMENT = 160;
const MAX_FORGOTTEN = 10;
/** This says how many statements a check or a count is moved up past. */
const MAX_MOVE = 5;

const leaves = (node: ts.Node): boolean =>
  ts.isReturnStatement(node) || ts.isBreakOrContinueStatement(node) || ts.isThrowStatement(node);
const whole = (node: ts.Node): string => node.getText().replace(/([^;}])$/, '$1;');
const isShort = (node: ts.Node): boolean => node.end - node.getStart() < MAX_STATEMENT;
const isMovable = (node: ts.Node): boolean =>
  isAction(node) && isShort(node) && !/\b(break|continue)\b/.test(node.getText());
const hasEffect = (node: ts.Node): boolean =>
  isAssignment(node) ||
  ts.isAwaitExpression(node) ||
  ts.isYieldExpression(node) ||
  ts.isDeleteExpression(node) ||
  /^(\+\+|--)$/.test(operatorOf(node) ?? '') ||
  (ts.isCallExpression(node) &&
    /\.(push|unshift|shift|pop|splice|set|add)$/.test(node.expression.getText()));
const isInShortLoop = (node: ts.Node): boolean => {
  const loop = loopAround(node);
  return !!loop && isShort(loop);
};
const isCount = (node: ts.Node): boolean =>
  ts.isExpressionStatement(node) && /(\+\+|\+= *1);?$/.test(node.getText());
const isGuard = (node: ts.Node): node is ts.IfStatement =>
  ts.isIfStatement(node) &&
  !node.elseStatement &&
  /^\{?\s*(return|throw)\b/.test(node.thenStatement.getText());

const promisesValue = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) && !ts.isConstructorDeclaration(node) && node.type?.getText() !== 'void';

/** This pairs a statement with what it does, in words that do not give its code away. */
type Forgotten = [statement: string, change: string];

/** A beginner often forgets to empty, to reset or to count. */
export function forgettable(names: Names): Forgotten[] {
  const { nodes } = names;
  const texts = new Map<string, string>();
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
      const isFixed = /^const\b|\breadonly\b/.test(
        (ts.isVariableDeclaration(node) ? node.parent : node).getText(),
      );
      const add = (statement: string, change: string): unknown =>
        texts.set(statement, `${name.getText()} ${change} after this line`);
      if (/^(\[\]|new \w+(<.*>)?\(\))$/.test(start) && names.isCollection(name))
        add(isFixed ? emptied(spelling, name, names) : `${spelling} = ${start};`, 'emptied');
      else if (/^[01]$/.test(start) && (!isCounted || !ts.isForStatement(node.parent.parent)))
        add(`${spelling}++;`, 'going up by one');
      else if (/^(true|false)$/.test(start)) add(`${spelling} = !${spelling};`, 'switched');
      if (start === '0' && uses.some((use) => /\+= *[^1 ]/.test(use.parent.getText())))
        add(`${spelling} = 0;`, 'reset');
    }
  }
  return [...texts].slice(0, MAX_FORGOTTEN);
}

export function* statementSlipsAt(
  node: ts.Node,
  names: Names,
  forgotten: Forgotten[],
): Iterable<Edit> {
  if (ts.isVariableStatement(node) && siblingsOf(node)) yield* missingAfter(node, names, forgotten);
  if (!isAction(node)) return;
  const text = whole(node);
  const slip = (likelihood: number, remark: string, changed: string): Edit =>
    editAt(node, likelihood, remark, replace(node, changed));

  if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) {
    const name = lastNameOf(node.expression.expression);
    const isOwn = names.functions.has(name);
    const isLast = siblingsOf(node)?.at(-1) === node;
    const [printed, more] = node.expression.arguments;
    if (name === 'log' && isLast && printed && !more && promisesValue(node.parent.parent))
      yield slip(
        LIKELIHOOD.likely + 0.5,
        'This prints the value, but the function does not return it.',
        `return ${printed.getText()};`,
      );
    if (
      (isOwn || isLast) &&
      !names.types.is(node.expression, 'nothing') &&
      !/^(push|unshift|log)$/.test(name)
    ) {
      const remark = `What ${name} returns is thrown away here.`;
      yield slip(LIKELIHOOD.likely + 0.5, remark, `return ${text}`);
      // A recursive helper often gives back the new form of its first argument.
      const [first] = node.expression.arguments;
      if (isOwn && first && isName(first))
        yield slip(LIKELIHOOD.likely, remark, `${first.getText()} = ${text}`);
      if (isOwn)
        yield slip(
          LIKELIHOOD.likely,
          remark,
          `{ const returned = ${text} if (returned != null) return returned; }`,
        );
    }
  } else if (ts.isExpressionStatement(node) && !nodesIn(node).some(hasEffect)) {
    yield slip(
      LIKELIHOOD.trap,
      'This works out a value, and does nothing with it.',
      `${text.startsWith('new ') ? 'throw' : 'return'} ${text}`,
    );
  }
  if (ts.isReturnStatement(node) && node.expression) {
    if (/^(new )?\w*Error\(/.test(node.expression.getText())) {
      yield slip(
        LIKELIHOOD.trap,
        'This returns an error as a value. It does not throw it.',
        text.replace('return', 'throw'),
      );
    } else if (ts.isCallExpression(node.expression)) {
      yield slip(
        LIKELIHOOD.ordinary,
        withChange('the function going on after this line'),
        text.replace('return', ''),
      );
    }
  }
  if (ts.isBreakOrContinueStatement(node) && !node.label && loopAround(node)) {
    yield slip(
      LIKELIHOOD.ordinary,
      withChange('a change to how the loop goes on from here'),
      ts.isBreakStatement(node) ? 'continue;' : 'break;',
    );
  }
  if (ts.isSwitchStatement(node) && names.types.is(node.expression, 'number')) {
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
    yield slip(
      LIKELIHOOD.ordinary,
      withChange('this repeated for as long as its condition holds'),
      text.replace('if', 'while'),
    );
  }
  if (
    ts.isIfStatement(node) &&
    node.elseStatement &&
    !ts.isIfStatement(node.elseStatement) &&
    isShort(node.elseStatement)
  ) {
    yield slip(
      LIKELIHOOD.unlikely,
      withChange('the else branch run in every case'),
      `{ ${replacing(node, node.elseStatement, ';')} ${whole(node.elseStatement)} }`,
    );
  }
  if (!isLoop(node) && isShort(node))
    yield {
      ...slip(LIKELIHOOD.ordinary - 0.25, withChange('this statement left out'), ';'),
      mayHideBug: ts.isThrowStatement(node),
    };
  yield* misplaced(node);
  yield* tooLate(node);
  yield* missingAfter(node, names, forgotten);
}

function* misplaced(node: ts.Statement): Iterable<Edit> {
  const siblings = siblingsOf(node);
  const next = siblings?.[siblings.indexOf(node) + 1];
  const move = (remark: string, ...patches: Edit['patches']): Edit =>
    editAt(next ?? node, LIKELIHOOD.ordinary - 0.5, withChange(remark), ...patches);
  if (next && isAction(next)) {
    if (isShort(node) && isShort(next) && !isGuard(next) && !isCount(next)) {
      yield editAt(
        node,
        LIKELIHOOD.ordinary - 0.25,
        withChange('this statement and the next in the other order'),
        replace(node, whole(next)),
        replace(next, whole(node)),
      );
    }
    const last = lastBranchOf(node);
    if (last && isMovable(next)) {
      const remark = 'this statement inside the braces of the one before it';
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
      'this statement outside its braces',
      replace(node, ';'),
      insertAfter(owner, whole(node)),
    );
  }
}

/** A run of checks, or a count, may belong further up in its block. */
function* tooLate(node: ts.Statement): Iterable<Edit> {
  const siblings = siblingsOf(node) ?? [];
  const index = siblings.indexOf(node);
  if (index < 1 || !(isCount(node) || isGuard(node))) return;
  const end = siblings.findIndex((each, at) => at > index && !isGuard(each));
  const run = siblings.slice(index, end < 0 ? undefined : end);
  const startsRun = !isCount(node) && run.length > 1 && !isGuard(siblings[index - 1]);
  for (const moved of startsRun ? [run, [node]] : [[node]]) {
    for (const earlier of siblings.slice(Math.max(0, index - MAX_MOVE), index).reverse()) {
      const what = isCount(node) ? 'this count' : moved.length > 1 ? 'these checks' : 'this check';
      const edit = editAt(
        node,
        LIKELIHOOD.ordinary + 0.1,
        withChange(`${what} made before line ${lineOf(earlier)}`),
        insertBefore(earlier, moved.map(whole).join(separatorAt(earlier))),
        ...moved.map((each) => replace(each, ';')),
      );
      yield { ...edit, lines: moved.map((each) => lineOf(each)) };
    }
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

function* missingAfter(node: ts.Statement, names: Names, forgotten: Forgotten[]): Iterable<Edit> {
  const siblings = siblingsOf(node);
  if (leaves(node) || (!siblings && !ts.isExpressionStatement(node))) return;
  const next = siblings?.[siblings.indexOf(node) + 1];
  const add = (text: string, likelihood: number, said: string): Edit => {
    const remark = likelihood < LIKELIHOOD.likely ? withChange(said) : said;
    const patch = siblings ? insertAfter(node, text) : replace(node, `{ ${whole(node)} ${text} }`);
    // A statement that is missing could stand in many places, so this one need not be at fault.
    return {
      ...editAt(node, likelihood, remark, patch),
      misleads: likelihood < LIKELIHOOD.likely && isInShortLoop(node),
    };
  };
  if (!next && ts.isCaseClause(node.parent)) {
    yield add('break;', LIKELIHOOD.trap, 'Without a break, a case runs on into the next one.');
  }
  const isLast = !next || leaves(next);
  if (isLast || (ts.isVariableStatement(node) && !ts.isVariableStatement(next))) {
    for (const [text, change] of forgotten) yield add(text, LIKELIHOOD.ordinary - 0.25, change);
  }
  if (!next && promisesValue(node.parent.parent)) {
    const variables = [...names.variables].filter((name) => names.isVisible(name, node)).slice(-3);
    const object = ts.isMethodDeclaration(node.parent.parent) ? ['this'] : [];
    for (const value of ['0', 'null', ...variables, ...object]) {
      yield add(
        `return ${value};`,
        LIKELIHOOD.likely,
        'The function ends here without a return, so it gives undefined.',
      );
    }
  }
  if (isLast && loopAround(node) && !isLoop(node.parent.parent)) {
    yield add('continue;', LIKELIHOOD.unlikely, 'this turn of the loop ending after this line');
    yield add('break;', LIKELIHOOD.unlikely, 'the loop ending after this line');
  }
  if (!ts.isExpressionStatement(node) || !isShort(node)) return;
  // Statements often come in pairs, one for each of two partners.
  for (const name of nodesIn(node).filter(isName).slice(0, 6)) {
    const [partner] = names.alternativesTo(name);
    const twin = partner && replacing(node, ts.isIdentifier(name) ? name : name.name, partner);
    if (twin)
      yield add(twin.replace(/;?$/, ';'), LIKELIHOOD.unlikely, `the same done for ${partner}`);
  }
}
