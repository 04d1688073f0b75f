// Jest's own test runner, less the report that it makes of each test as it ends. A command reads the
// outcomes alone.
// @ts-expect-error -- it comes without typings
import circus from 'jest-circus/runner';

/** The sixth argument is where those reports would go. */
export default function quietRunner(...given: unknown[]): unknown {
  return circus(...given.slice(0, 5));
}
