// Supplies what a student's test file can use: Jest's own `expect`, `.each` and mocks, and
// fast-check.
import type { Expect } from 'expect';
import type { ModuleMocker } from 'jest-mock';
import { createJestObject } from '../jest-object';
import { stop } from './guard';
import type { JestKit } from './jest/kit';
import type { Packages } from './loader';
import { only } from './node';
import { onFirstUse } from './on-first-use';
import { otherRunners } from './other-runners';
import { format } from './output';
import { clock } from './repeatable';
import type { Host } from './runtime';
import type { Properties } from './test-properties';
import { type Body, TestTree, unsupported } from './test-tree';

const SNAPSHOT_MATCHERS = [
  'toMatchSnapshot',
  'toMatchInlineSnapshot',
  'toThrowErrorMatchingSnapshot',
  'toThrowErrorMatchingInlineSnapshot',
];
/** The grader puts its own code in place of the student's, whatever the file asks to mock. */
const MODULE_MOCKS = ['mock', 'unmock', 'doMock', 'dontMock', 'resetModules', 'disableAutomock'];

export interface JestGlobals {
  tree: TestTree;
  expect: Expect;
  packages: Packages;
}

/** Adds Jest's globals to the realm. */
export function installJest(host: Host, nodes: Packages, properties: Properties): JestGlobals {
  const kit = (host.library('jest') as { kit: (how: typeof format) => JestKit }).kit(format);
  const tree = new TestTree(kit.each);
  const expect = kit.expect();
  const refuse = (name: string) => () => stop('unavailable', unsupported(name));
  expect.extend(Object.fromEntries(SNAPSHOT_MATCHERS.map((name) => [name, refuse(name)])));

  const loadMocker = (): ModuleMocker =>
    new (host.library('jest-mock') as { ModuleMocker: typeof ModuleMocker }).ModuleMocker(
      globalThis,
    );
  const ignored = Object.fromEntries(MODULE_MOCKS.map((name) => [name, () => jest]));
  const jest: object = only({ ...createJestObject(loadMocker, clock), ...ignored }, (name) =>
    unsupported(`jest.${name}`),
  );
  const globals = { ...tree.globals(), expect, jest };
  Object.assign(globalThis, globals);

  const fastCheck = onFirstUse(() => properties.watch(host.library('fast-check') as never));
  const declare = tree.globals().test as (title: string, body: Body) => void;
  const packages = {
    ...nodes,
    ...otherRunners(globals, nodes.assert!),
    expect: () => Object.assign(expect, { expect }),
    '@jest/globals': () => globals,
    'fast-check': () => fastCheck,
    // A student may follow the visible tests, which declare theirs with `graded`.
    'war-harness': () => ({
      graded: (title: string, _: object, body: Body) => declare(title, body),
    }),
  };
  return { tree, expect, packages };
}
