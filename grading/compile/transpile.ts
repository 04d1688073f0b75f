import vm from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { MODULE_PARAMETERS } from '../sandbox/protocol';
import { messageOf } from '../support/errors';
import { bounded, withinBounds } from './bounded';
import { countSteps, guardTopLevel, skipMain } from './instrument';
import { TooBig } from './meter';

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
  /** The compiler gave up, and found no fault on any one line. */
  isWholeFile?: boolean;
}

export const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  strict: true,
  useDefineForClassFields: false,
};

const MAX_OUTPUT_CHARACTERS = 4_000_000;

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
  const text = file.endsWith('.json') ? `module.exports = ${source}` : source;
  let output: ts.TranspileOutput;
  try {
    output = withinBounds(() =>
      ts.transpileModule(text, {
        fileName: 'module.ts',
        reportDiagnostics: true,
        jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
        compilerOptions: { ...COMPILER_OPTIONS, sourceMap: true, removeComments: true },
        transformers: { after: TRANSFORMERS[treatment] },
      }),
    );
    if (output.outputText.length > MAX_OUTPUT_CHARACTERS) throw new TooBig();
  } catch (error) {
    return whyItThrew(error, text);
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

function whyItThrew(error: unknown, text: string): SyntaxProblem {
  const wholeFile = (syntaxError: string): SyntaxProblem => ({
    syntaxError,
    line: 1,
    isWholeFile: true,
  });
  if (/call stack/.test(messageOf(error))) return wholeFile('It is nested too deeply.');
  if (error instanceof TooBig || (error as Error).name === 'RangeError') {
    return wholeFile(
      'It takes too much time or memory. Look for brackets that are nested very deeply, ' +
        'or constants that are built from each other.',
    );
  }
  // The compiler goes on after a syntax error, and can trip over what it made of one.
  const parse = (): ts.SourceFile => ts.createSourceFile('module.ts', text, ts.ScriptTarget.ES2022);
  const parsed = bounded(parse) as { parseDiagnostics?: ts.Diagnostic[] } | undefined;
  const [first] = parsed?.parseDiagnostics ?? [];
  return first
    ? { syntaxError: textOf(first), line: lineOfDiagnostic(first) }
    : wholeFile('The compiler cannot make sense of it. Mend what your editor marks in red.');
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
