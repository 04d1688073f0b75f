import vm from 'node:vm';
import ts from 'typescript';
import { MODULE_PARAMETERS } from '../sandbox/protocol';
import { messageOf } from '../support/errors';
import { withinBounds } from './bounded';
import { emit, type Emitted } from './emit';
import { instrumented } from './instrument';
import { TooBig } from './meter';
import { parse, syntaxErrorsOf } from './syntax';

export interface SyntaxProblem {
  syntaxError: string;
  line: number;
  /** The compiler gave up, and found no fault on any one line. */
  isWholeFile?: boolean;
}

const MAX_OUTPUT_CHARACTERS = 4_000_000;

/** Turns one file into CommonJS. Types are not checked here: a type error does not stop a run. */
export function transpile(file: string, source: string): Emitted | SyntaxProblem {
  const text = file.endsWith('.json') ? `module.exports = ${source}` : source;
  try {
    return withinBounds(() => compile(parse('module.ts', text)));
  } catch (error) {
    return { syntaxError: whyItThrew(error), line: 1, isWholeFile: true };
  }
}

function compile(source: ts.SourceFile): Emitted | SyntaxProblem {
  const [first] = syntaxErrorsOf(source).toSorted((one, other) => one.start! - other.start!);
  if (first) return { syntaxError: textOf(first), line: lineOfDiagnostic(first) };

  const emitted = emit(instrumented(source));
  if (emitted.code.length > MAX_OUTPUT_CHARACTERS) throw new TooBig();
  return rejectedByNode(emitted) ?? emitted;
}

function whyItThrew(error: unknown): string {
  if (/call stack/.test(messageOf(error))) return 'It is nested too deeply.';
  return error instanceof TooBig || (error as Error).name === 'RangeError'
    ? 'It takes too much time or memory. Look for brackets that are nested very deeply, ' +
        'or constants that are built from each other.'
    : 'The compiler cannot make sense of it. Fix what your editor marks in red.';
}

/** TypeScript treats some syntax errors, such as a name declared twice, as type errors. */
function rejectedByNode({ code, lineOf }: Emitted): SyntaxProblem | undefined {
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
