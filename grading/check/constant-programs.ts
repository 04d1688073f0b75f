// These programs have the solution's shape, and their every function gives one answer.
import ts from 'typescript';
import { callsIn } from '../run/calls';
import type { RecordedTest } from '../run/recording';
import { sessionsOf } from '../run/run-tests';
import { groupBy } from '../support/group-by';

const PLAIN_ANSWERS = ['undefined', '0', '""', 'true', 'false', '[]'];
const COMMONEST_ANSWERS_TRIED = 2;
const MAX_ANSWER_LENGTH = 60;

/** The constants are the emptiest answers and the solution's commonest ones, written as code. */
export function constantsFor(tests: RecordedTest[]): string[] {
  const given = sessionsOf(tests)
    .flatMap(({ sent, answers }) => callsIn(sent, answers))
    .flatMap(({ value, answer = '', threw }) =>
      value !== undefined && !threw && answer.length <= MAX_ANSWER_LENGTH ? [answer] : [],
    );
  const commonest = [...groupBy(given, (answer) => answer)]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, COMMONEST_ANSWERS_TRIED)
    .map(([answer]) => answer);
  return [...new Set([...commonest, ...PLAIN_ANSWERS])];
}

/** Constructors stay as they are, since a class cannot be made without them. */
export function alwaysReturning(constant: string, text: string): string {
  const bodies: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isConstructorDeclaration(node) || ts.isSetAccessor(node)) return;
    if (ts.isFunctionLike(node) && 'body' in node && node.body) bodies.push(node.body);
    else node.forEachChild(visit);
  };
  visit(ts.createSourceFile('file.ts', text, ts.ScriptTarget.Latest));
  return bodies.reduceRight(
    (edited, { pos, end }) => `${edited.slice(0, pos)} { return ${constant}; }${edited.slice(end)}`,
    text,
  );
}
