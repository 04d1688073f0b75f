// Puts the sandbox's hooks into a student's TypeScript. Every line keeps its number.
import ts from 'typescript';
import { HOOKS } from '../sandbox/protocol';
import {
  withoutWrappers,
  withWrappers,
  isAssignment,
  isLoop,
  isTarget,
  methodCallAt,
} from './syntax';
import { topLevelGuards } from './top-level';

const STEP = `${HOOKS.step}()`;

/**
 * If one of these lacks a semicolon, a bracket that is added at its end could join it to the next
 * line.
 */
const MAY_LACK_A_SEMICOLON = [
  ...[ts.isVariableStatement, ts.isExpressionStatement, ts.isReturnStatement],
  ...[ts.isThrowStatement, ts.isExportAssignment, ts.isPropertyDeclaration],
];

/** Tells whether the node's value is an array that is being copied, or a copy that is being kept. */
function isCopied(node: ts.Node): boolean {
  if (ts.isSpreadElement(node.parent)) return !isTarget(node);
  if (!/^(concat|slice)$/.test(methodCallAt(node)?.name ?? '')) return false;
  // Elsewhere the count could break an optional chain, or show in an error's message.
  const { parent } = withWrappers(node);
  if (ts.isVariableDeclaration(parent)) return ts.isIdentifier(parent.name);
  return isAssignment(parent) ? !/^[[{]/.test(parent.left.getText()) : ts.isReturnStatement(parent);
}

/**
 * Returns the name that an error should give a value that cannot be spread. V8 would name the
 * grader's hook.
 */
function nameIfSpread(node: ts.Node): string {
  if (!ts.isSpreadElement(node.parent)) return '';
  const text = withoutWrappers(node).getText();
  return `,"${/^[\w.#]{1,60}(\(\))?$/.test(text) ? text : 'what follows the ...'}"`;
}

/** Counts a step in every loop and every function, so that endless code stops on any machine. */
export function instrumented(source: ts.SourceFile): string {
  const changes = topLevelGuards(source);
  let [written, done] = ['', 0];
  function insert(position: number, text: string): void {
    written += source.text.slice(done, position) + text;
    done = position;
  }

  function count(body: ts.Node, owner: ts.Node): void {
    if (ts.isBlock(body) && ts.isFunctionLike(owner)) {
      insert(body.statements.pos, `${STEP};`);
      return visit(body);
    }
    insert(body.pos, isLoop(owner) ? `{${STEP};` : `(${STEP},`);
    visit(body);
    insert(body.end, isLoop(owner) ? '}' : ')');
  }

  function visit(node: ts.Node): void {
    // import.meta is a syntax error in CommonJS, and students use it only to guard `main`.
    const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
    const change = isMeta ? { instead: 'Object()' } : changes.get(node);
    if (change && 'instead' in change) {
      insert(node.getStart(), change.instead + node.getText().replace(/[^\n\r]/g, ''));
      done = node.end;
      return;
    }
    if (change) insert(node.getStart(), change.before);
    const isCounted = node !== source && isCopied(node);
    if (isCounted) insert(node.getStart(), ` ${HOOKS.copied}(`);
    const body = isLoop(node)
      ? node.statement
      : ts.isFunctionLike(node) && (node as ts.FunctionLikeDeclaration).body;
    ts.forEachChild(node, (child) => (child === body ? count(child, node) : visit(child)));
    if (isCounted) insert(node.end, `${nameIfSpread(node)})`);
    if (done === node.end && MAY_LACK_A_SEMICOLON.some((is) => is(node))) insert(node.end, ';');
    if (change) insert(node.end, change.after);
  }

  visit(source);
  return written + source.text.slice(done);
}
