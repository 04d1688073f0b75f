// Builds the globals for one run of a test file: Jest's, with a clock and random numbers that
// repeat.
import { expect } from 'expect';
import circus from 'jest-circus';
import { ModuleMocker } from 'jest-mock';
import type { Clock } from '../sandbox/clock';
import { createJestObject, watchSpies } from '../sandbox/jest-object';

type Table = Record<string, unknown>;

export interface TestGlobals {
  /** `@jest/globals` exports these. */
  jestGlobals: Table;
  all: Table;
  spies(): Table;
}

export function testGlobals(clock: Clock): TestGlobals {
  const { describe, it, test, beforeAll, beforeEach, afterEach, afterAll } = circus;
  const jestGlobals = {
    describe,
    it,
    test,
    beforeAll,
    beforeEach,
    afterEach,
    afterAll,
    expect,
    xdescribe: describe.skip,
    xit: it.skip,
    xtest: test.skip,
    fdescribe: describe.only,
    fit: it.only,
    jest: createJestObject(() => new ModuleMocker(globalThis), clock),
  };
  // What a test prints would be mixed into the grader's own output.
  const quiet = Object.keys(console).map((name) => [name, () => {}]);
  const all: Table = {
    ...jestGlobals,
    ...clock.globals(),
    console: Object.fromEntries(quiet),
    Math: Object.assign(Object.create(Math), { random: clock.random }),
  };
  return { jestGlobals, all, spies: watchSpies(all) };
}
