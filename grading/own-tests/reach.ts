// Finds a test that runs the line on which an edited copy differs from the correct code.
import ts from 'typescript';
import { isAction, nodesIn, parse, replacing, siblingsOf } from '../compile/syntax';
import type { Code } from '../run/code';
import type { Files } from '../support/tree';
import { type Implementation, implementationOf } from './implementation';
import type { OwnTest, TestFile } from './test-file';

/**
 * The correct code is made to throw at the statement that is edited. A constant has no such
 * statement.
 */
export function throwingAtEdit(correct: Code, edited: Files): Implementation | undefined {
  const [[file, text], ...others] = Object.entries(edited);
  const original = correct.files[file];
  if (original === undefined || others.length > 0) return undefined;
  let offset = 0;
  while (offset < original.length && original[offset] === text[offset]) offset++;
  const source = parse(file, original);
  const statement = nodesIn(source)
    .filter((node) => node.pos <= offset && offset < node.end)
    .findLast((node) => isAction(node) || (ts.isVariableStatement(node) && siblingsOf(node)));
  if (!statement) return undefined;
  const failing = `throw new Error('reached'); ${statement.getText()}`;
  const changed = replacing(source, statement, siblingsOf(statement) ? failing : `{ ${failing} }`);
  return implementationOf(correct.edited({ [file]: changed }));
}

export function testThatReaches(file: TestFile, failing: Implementation): OwnTest | undefined {
  for (const { test } of file.recorded.differencesOf(failing))
    if (file.tests[test]?.status === 'passed') return file.tests[test];
  return undefined;
}
