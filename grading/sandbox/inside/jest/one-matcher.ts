// Each call of Jest's `expect` builds six forms of every matcher, which takes longer than most tests.
import type { Expect } from 'expect';

type Table = Record<PropertyKey, unknown>;

/** Where `expect` looks for its matchers. The comparison with real Jest would notice a move. */
const REGISTRY = Symbol.for('$$jest-matchers-object');

/** Such as `expect(actual).not.toBe`, with no other matcher built. */
export function oneMatcher(
  expect: Expect,
  actual: unknown,
  modifiers: PropertyKey[],
  name: PropertyKey,
): unknown {
  const registry = (globalThis as Table)[REGISTRY] as { matchers: Table };
  const all = registry.matchers;
  registry.matchers = Object.create(null);
  try {
    if (name in all) registry.matchers[name] = all[name];
    let found: unknown = expect(actual);
    for (const key of [...modifiers, name]) found = (found as Table)[key];
    return found;
  } finally {
    registry.matchers = all;
  }
}
