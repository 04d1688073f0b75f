// An editor's automatic import often takes `test` from the wrong runner. Each gives Jest's.
import { OTHER_RUNNERS } from '../protocol';
import type { Body } from './test-tree';

type Table = Record<string, unknown>;
type Declare = (...args: unknown[]) => void;

/** By the name under which each is imported, without any `node:`. */
export function otherRunners(jests: Table, assert: () => unknown): Record<string, () => unknown> {
  const { describe, beforeAll, afterAll, jest } = jests;
  const aliases = { suite: describe, before: beforeAll, after: afterAll, vi: jest, mock: jest };
  const plain = { ...jests, ...aliases };
  const nodes = (): object => {
    const test = withContext(jests.test as Declare, assert);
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
