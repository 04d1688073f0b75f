// Student code in a real sandbox, without the cost of a run of the whole suite.
import { afterAll } from '@jest/globals';
import { Code, newEnvironment } from '../../run/code';

/** Makes programs whose one part is this file. They share a sandbox, as edited copies do. */
export function sandboxed(file: string, provided: Record<string, string> = {}, limitScale = 1) {
  const environment = newEnvironment({ provided, skeletons: [{ file }], limitScale });
  afterAll(() => environment.sandbox.end());
  return (main: string, others: Record<string, string> = {}): Code =>
    new Code({ [file]: main, ...others }, environment);
}

/** A `war.ts` whose `findWinner` has this body, on line 3. */
export const doing = (body: string): string =>
  `export class War {\n  static findWinner(deck: number[]): any {\n    ${body}\n  }\n}`;
