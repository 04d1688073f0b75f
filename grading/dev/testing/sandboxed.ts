// Student code in a real sandbox, without the cost of a run of the whole suite.
import { OUTLINE } from '../../../tests/public/outline';
import { readProvided } from '../../compile/resolve';
import { SandboxedCode } from '../../run/sandboxed-code';

const provided = readProvided(OUTLINE.providedFolder);

export async function sandboxed<T>(
  files: Record<string, string>,
  use: (code: SandboxedCode) => Promise<T>,
  limitScale = 1,
): Promise<T> {
  const code = new SandboxedCode({ files, notes: [] }, provided, limitScale);
  return use(code).finally(() => code.end());
}

/** A `war.ts` whose `findWinner` has this body, on line 3. */
export const doing = (body: string): string =>
  `export class War {\n  static findWinner(deck: number[]): any {\n    ${body}\n  }\n}`;
