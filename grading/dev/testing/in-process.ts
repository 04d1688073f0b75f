// Runs the project's own sample programs with no sandbox, which is many times quicker.
import { posix } from 'node:path';
import ts from 'typescript';
import { standIn } from '../../../tests/secret/stand-ins';
import type { Start } from '../../../tests/secret/war/implementations';
import type { StudentCode } from '../../run/student-code';

type Files = Record<string, string>;
type FindWinner = ReturnType<Start>;

const ENDLESS = new Error('Endless.');
/** Up to a loop's condition. */
const LOOP = /\bwhile \(|\bfor \((?![^;\n]* (of|in) )[^;\n]*; ?/g;
const OPTIONS = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2021 };
let turnsLeft = 0;

function turn(): boolean {
  if (--turnsLeft < 0) throw ENDLESS;
  return true;
}

/** Gives a function that loads a file afresh. `given` stands for imports that are not files. */
function loader(files: Files, given: Record<string, unknown> = {}) {
  const compiled = new Map<string, (...args: unknown[]) => void>();
  function compile(name: string) {
    const source = files[name].replace(LOOP, '$&turn() && ').replaceAll('turn() && ;', 'turn();');
    const { outputText } = ts.transpileModule(source, { compilerOptions: OPTIONS });
    const names = ['exports', 'require', 'module', 'console', 'turn', 'Math'];
    return new Function(...names, outputText) as (...args: unknown[]) => void;
  }
  return function load(name: string): unknown {
    if (!compiled.has(name)) compiled.set(name, compile(name));
    const exports = {};
    const require = (path: string) => given[path] ?? load(`${posix.normalize(path)}.ts`);
    compiled.get(name)!(exports, require, {}, { log() {} }, turn, Math);
    return exports;
  };
}

export function warStandInFor(files: Files, maxTurns = 30_000): StudentCode {
  const load = loader(files);
  return standIn(({ input }) => {
    turnsLeft = maxTurns;
    try {
      const { War } = load('war.ts') as { War: { findWinner: FindWinner } };
      const result = War.findWinner([...(input as number[])]);
      return { value: { result: result === 0 ? 0 : (result ?? { odd: 'undefined' }) } };
    } catch (error) {
      if (error !== ENDLESS) throw error;
      return { problem: { kind: 'steps', summary: ENDLESS.message, cause: 'steps' } };
    }
  });
}

/** Whether every test in a file like the starter's passes on an implementation. */
export function passes(testFile: string): (start: Start) => boolean {
  turnsLeft = Infinity;
  let findWinner: FindWinner;
  let isPassed = true;
  const bodies: (() => void)[] = [];
  const same = (got: unknown) => (wanted: unknown) => void (isPassed &&= `${got}` === `${wanted}`);
  const jest = {
    describe: (_: string, body: () => void) => body(),
    test: Object.assign((_: string, body: () => void) => bodies.push(body), { todo() {} }),
    expect: (got: unknown) => ({ toBe: same(got), toEqual: same(got) }),
  };
  const War = { findWinner: (deck: number[]) => findWinner(deck) };
  loader({ testFile }, { './war': { War }, '@jest/globals': jest })('testFile');
  return (start) => {
    [findWinner, isPassed] = [start(), true];
    for (const body of bodies) body();
    return isPassed;
  };
}
