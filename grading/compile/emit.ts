// Two ways from TypeScript to CommonJS.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import ts from 'typescript';

export interface Emitted {
  code: string;
  /** The source line behind a position in `code`. */
  lineOf(line: number, column: number): number | undefined;
}

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  strict: true,
  useDefineForClassFields: false,
};

/** What students hand in is compiled as it is in their own tools. */
export function emit(text: string): Emitted {
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    fileName: 'module.ts',
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    compilerOptions: { ...COMPILER_OPTIONS, sourceMap: true, removeComments: true },
  });
  let map: TraceMap | undefined;
  return {
    code: outputText.replace(/^#!.*/, '').replace(/\/\/# sourceMappingURL=.*$/, ''),
    lineOf(line, column) {
      map ??= new TraceMap(sourceMapText!);
      const at = (bias: 1 | -1): number | null =>
        originalPositionFor(map!, { line: Math.max(line, 1), column, bias }).line;
      return at(1) ?? at(-1) ?? undefined;
    },
  };
}

/** Sucrase leaves out namespaces without a word, and mishandles static blocks and newer fields. */
const BEYOND_SUCRASE = /\b(namespace|module)\s+[\w$]+\s*[.{]|\bstatic\s*{|\.#|\baccessor\b/;

/** Seven times as quick, for the grader's many edited copies. Gives nothing for code that it cannot do. */
export function emitQuickly(text: string): Emitted | undefined {
  if (BEYOND_SUCRASE.test(text)) return undefined;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- correct code never needs it
  const { transform } = require('sucrase') as typeof import('sucrase');
  // It makes an error for each guess that it takes back, and their traces would double its time.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const { code } = transform(text, { transforms: ['typescript', 'imports'] });
    return { code: code.replace(/^#!.*/, ''), lineOf: (line) => line };
  } catch {
    return undefined;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
