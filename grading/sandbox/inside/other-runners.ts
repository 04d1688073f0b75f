// An editor's automatic import often takes `test` from the wrong runner, so each runner here
// exports Jest's.
import { OTHER_RUNNERS } from '../protocol';
import type { Body } from './test-tree';

type Table = Record<string, unknown>;
type Declare = (...args: unknown[]) => void;

/** The keys are the names under which the runners are imported, without any `node:`. */
export function otherRunners(
  jestGlobals: Table,
  assert: () => unknown,
): Record<string, () => unknown> {
  const { describe, beforeAll, afterAll, jest } = jestGlobals;
  const aliases = { suite: describe, before: beforeAll, after: afterAll, vi: jest, mock: jest };
  const plain = { ...jestGlobals, ...aliases };
  const nodes = (): object => {
    const test = withContext(jestGlobals.test as Declare, assert);
    return Object.assign(test, plain, { test, it: test });
  };
  const named = OTHER_RUNNERS.map((name) => [name, () => plain]);
  return { ...Object.fromEntries(named), test: nodes };
}

/** Node's runner takes options before the body, and passes a context where Jest passes `done`. */
function withContext(declare: Declare, assert: () => unknown): Declare {
  const context = {
    diagnostic() {},
    get assert() {
      return assert();
    },
  };
  const test: Declare = (title, ...rest) => {
    const body = rest.find((each) => typeof each === 'function') as Declare;
    const adapted: Body = body?.length > 1 ? (done) => body(context, done) : () => body(context);
    declare(title, adapted);
  };
  return Object.assign(test, declare);
}
