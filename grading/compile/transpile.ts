import vm from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { MODULE_PARAMETERS } from '../sandbox/protocol';
import { messageOf } from '../support/errors';
import { countSteps, guardTopLevel, skipMain } from './instrument';

/** `trusted` code is the harness's own, and runs as written. */
export type Treatment = 'trusted' | 'program' | 'tests';

export interface Transpiled {
  code: string;
  /** The source line behind a position in `code`. */
  lineOf(line: number, column: number): number | undefined;
}

export interface SyntaxProblem {
  syntaxError: string;
  line: number;
}

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  strict: true,
  useDefineForClassFields: false,
};

const TRANSFORMERS: Record<Treatment, ts.TransformerFactory<ts.SourceFile>[]> = {
  trusted: [],
  program: [skipMain, countSteps, guardTopLevel],
  tests: [countSteps, guardTopLevel],
};

/** Turns one file into CommonJS. Types are not checked here: a type error does not stop a run. */
export function transpile(
  file: string,
  source: string,
  treatment: Treatment,
): Transpiled | SyntaxProblem {
  const isJson = file.endsWith('.json');
  let output: ts.TranspileOutput;
  try {
    output = ts.transpileModule(isJson ? `module.exports = ${source}` : source, {
      fileName: 'module.ts',
      reportDiagnostics: true,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      compilerOptions: { ...COMPILER_OPTIONS, sourceMap: true, removeComments: true },
      transformers: { after: TRANSFORMERS[treatment] },
    });
  } catch (error) {
    if ((error as Error).name !== 'RangeError') throw error;
    return { syntaxError: 'The code is nested too deeply to compile.', line: 1 };
  }
  const [first] = output.diagnostics ?? [];
  if (first) return { syntaxError: textOf(first), line: lineOfDiagnostic(first) };

  let map: TraceMap | undefined;
  const lineOf: Transpiled['lineOf'] = (line, column) => {
    map ??= new TraceMap(output.sourceMapText!);
    const at = (bias: 1 | -1): number | null =>
      originalPositionFor(map!, { line: Math.max(line, 1), column, bias }).line;
    return at(1) ?? at(-1) ?? undefined;
  };
  const code = output.outputText.replace(/^#!.*/, '').replace(/\/\/# sourceMappingURL=.*$/, '');
  return rejectedByNode(code, lineOf) ?? { code, lineOf };
}

/** TypeScript treats some syntax errors, such as a name declared twice, as type errors. */
function rejectedByNode(code: string, lineOf: Transpiled['lineOf']): SyntaxProblem | undefined {
  try {
    vm.compileFunction(code, MODULE_PARAMETERS, { filename: 'module' });
    return undefined;
  } catch (error) {
    const line = Number(/^module:(\d+)/.exec((error as Error).stack ?? '')?.[1] ?? 1);
    return { syntaxError: `${messageOf(error)}.`, line: lineOf(line, 0) ?? 1 };
  }
}

export function textOf(diagnostic: ts.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n').slice(0, 300);
}

export function lineOfDiagnostic({ file, start }: ts.Diagnostic): number {
  return (file?.getLineAndCharacterOfPosition(start ?? 0).line ?? 0) + 1;
}
