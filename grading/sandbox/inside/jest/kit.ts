// This is Jest's own `expect` and `.each`, bundled to run without Node.
import type { Expect } from 'expect';
import { shared } from './stand-ins';

export interface JestKit {
  expect(): Expect;
  each: (
    declare: (title: string, body: never) => void,
    supportsDone: boolean,
  ) => (...table: unknown[]) => unknown;
}

/* eslint-disable @typescript-eslint/no-require-imports -- each is loaded only if it is used */
export function kit(format: (...values: unknown[]) => string): JestKit {
  shared.format = format;
  return {
    expect: () => require('expect').expect,
    each:
      (declare, supportsDone) =>
      (...table: unknown[]) =>
        require('jest-each').bind(declare, supportsDone)(...table),
  };
}
