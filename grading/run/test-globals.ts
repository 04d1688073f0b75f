// The globals of one run of a test file: Jest's, with a clock and random numbers that repeat.
import { expect } from 'expect';
import circus from 'jest-circus';
import { ModuleMocker } from 'jest-mock';
import type { Clock } from '../sandbox/clock';
import { createJestObject } from '../sandbox/jest-object';

type Table = Record<string, unknown>;

/** If a test replaces one of these, as with `jest.spyOn`, the code under test uses its version too. */
const CAN_BE_SPIED_ON = [
  ...['console.log', 'console.info', 'console.warn', 'console.error'],
  ...['Math.random', 'Date.now'],
];

export interface TestGlobals {
  /** What `@jest/globals` exports. */
  jests: Table;
  all: Table;
  spies(): Table;
}

export function testGlobals(clock: Clock): TestGlobals {
  const { describe, it, test, beforeAll, beforeEach, afterEach, afterAll } = circus;
  const jests = {
    ...{ describe, it, test, beforeAll, beforeEach, afterEach, afterAll, expect },
    ...{ xdescribe: describe.skip, xit: it.skip, xtest: test.skip },
    ...{ fdescribe: describe.only, fit: it.only },
    jest: createJestObject(() => new ModuleMocker(globalThis), clock),
  };
  // What a test prints would be mixed into the grader's own output.
  const quiet = Object.keys(console).map((name) => [name, () => {}]);
  const all: Table = {
    ...jests,
    ...clock.globals(),
    console: Object.fromEntries(quiet),
    Math: Object.assign(Object.create(Math), { random: clock.random }),
  };
  const watched = CAN_BE_SPIED_ON.map((name) => {
    const [owner, key] = name.split('.');
    return { name, owner: all[owner] as Table, key, usual: (all[owner] as Table)[key] };
  });
  const spies = (): Table =>
    Object.fromEntries(
      watched
        .filter(({ owner, key, usual }) => owner[key] !== usual)
        .map(({ name, owner, key }) => [name, owner[key]]),
    );
  return { jests, all, spies };
}
