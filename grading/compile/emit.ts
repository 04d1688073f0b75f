// Compiles TypeScript to CommonJS, in the same way for students' code, edited copies and tests.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type ts from 'typescript';
import { dependencies } from '../../package.json';
import { cached } from '../support/cache';

export interface Emitted {
  code: string;
  /** Returns the source line behind a position in `code`. */
  lineOf(line: number, column: number): number | undefined;
}

/** These are the handout's options too, so code is compiled as it is in the student's own tools. */
const OPTIONS = {
  target: 'ES2022',
  module: 'commonjs',
  strict: true,
  useDefineForClassFields: false,
};

// eslint-disable-next-line @typescript-eslint/no-require-imports -- a command that finds all it needs in the cache never loads it
const compiler = (): typeof ts => require('typescript');

export const compilerOptions = (): ts.CompilerOptions =>
  compiler().convertCompilerOptionsFromJson(OPTIONS, '').options;

function transpile(text: string, sourceMap: boolean): ts.TranspileOutput {
  return compiler().transpileModule(text, {
    fileName: 'module.ts',
    jsDocParsingMode: compiler().JSDocParsingMode.ParseNone,
    compilerOptions: { ...compilerOptions(), sourceMap, removeComments: true },
  });
}

const codeOf = (text: string): string => transpile(text, false).outputText.replace(/^#!.*/, '');

/** Most code never fails, so the source map is made only when a line is asked for. */
function withLines(code: string, readMap: () => string): Emitted {
  let map: TraceMap | undefined;
  return {
    code,
    lineOf(line, column) {
      map ??= new TraceMap(readMap());
      const at = (bias: 1 | -1): number | null =>
        originalPositionFor(map!, { line: Math.max(line, 1), column, bias }).line;
      return at(1) ?? at(-1) ?? undefined;
    },
  };
}

export function emit(text: string): Emitted {
  return withLines(codeOf(text), () => transpile(text, true).sourceMapText!);
}

const staffModules = new Map<string, Emitted>();

/** The assignment's own files are the same for every student, so they are cached. */
export function emitCached(text: string): Emitted {
  if (!staffModules.has(text)) {
    const inputs = [text, OPTIONS, dependencies.typescript];
    const readMap = (): string =>
      cached(['source map', inputs], () => transpile(text, true).sourceMapText!);
    staffModules.set(
      text,
      withLines(
        cached(['code', inputs], () => codeOf(text)),
        readMap,
      ),
    );
  }
  return staffModules.get(text)!;
}
