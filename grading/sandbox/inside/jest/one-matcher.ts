// Each call of Jest's `expect` builds six forms of every matcher, which takes longer than most tests.
import type { Expect } from 'expect';

type Table = Record<PropertyKey, unknown>;

/** Where `expect` looks for its matchers. The comparison with real Jest would notice a move. */
const REGISTRY = Symbol.for('$$jest-matchers-object');
const MODIFIERS: PropertyKey[] = ['not', 'resolves', 'rejects'];

/** The same `expect`, but it waits to be told the matcher, and builds that one alone. */
export function oneMatcherAtATime(expect: Expect): Expect {
  const registry = (globalThis as Table)[REGISTRY] as { matchers: Table };

  function build(actual: unknown, modifiers: PropertyKey[], name: PropertyKey): unknown {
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

  function expectation(actual: unknown, modifiers: PropertyKey[]): object {
    const get = (_: object, name: PropertyKey): unknown =>
      MODIFIERS.includes(name)
        ? expectation(actual, [...modifiers, name])
        : build(actual, modifiers, name);
    return new Proxy({}, { get });
  }

  return new Proxy(expect, {
    // Jest has its own complaint about a second argument.
    apply: (_, self, args) =>
      args.length > 1 ? Reflect.apply(expect, self, args) : expectation(args[0], []),
  });
}
