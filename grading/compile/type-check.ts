import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { withinBounds } from './bounded';
import { compilerOptions } from './emit';
import type { CompileError } from './program';
import type { Files } from '../support/tree';
import { fileImported } from './resolve';
import { HOST_WITHOUT_DISK } from './syntax';
import { lineOfDiagnostic, textOf } from './transpile';

const MAX_ERRORS = 100;

// Node's real typings take longer to load than the rest of a grading takes to run.
const NODE_NAMES =
  'console process require module exports global Buffer performance fetch prompt __dirname ' +
  '__filename setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask ' +
  'clearImmediate atob btoa AbortController AbortSignal';
const AMBIENT = `
  declare module '*';
  declare function structuredClone<T>(value: T): T;
  type AbortController = any;
  type AbortSignal = any;
  type Buffer = any;
  declare var ${NODE_NAMES.split(' ').join(': any, ')}: any;`;
/**
 * These error codes are about a namespace or a callback's parameter, and Node's typings would
 * prevent them.
 */
const NEEDS_TYPINGS = new Set([2503, 2694, 2709]);
const IMPLICIT_ANY = 7006;

const OPTIONS: ts.CompilerOptions = {
  ...compilerOptions(),
  noLib: true,
  types: [],
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

const LIB_FOLDER = path.dirname(ts.getDefaultLibFilePath(OPTIONS));

let libraries: Files | undefined;

/**
 * Returns the typings of the built-ins as one file, so that they are merged once and not for every
 * student.
 */
function libraryFiles(): Files {
  if (libraries) return libraries;
  const modules: Files = {};
  const seen = new Set<string>();
  function library(name: string): string {
    if (seen.has(name)) return '';
    seen.add(name);
    const reference = /^\/\/\/ <reference lib="(.+?)".*/gm;
    const text = readFileSync(path.join(LIB_FOLDER, `lib.${name}.d.ts`), 'utf8');
    const others = Array.from(text.matchAll(reference), ([, other]) => library(other)).join('\n');
    const own = text.replace(reference, '');
    // A file that is a module would make the merged one a module too, and hide its names.
    if (!/^export \{\s*\}/m.test(own)) return others + own;
    modules[`/${name}.d.ts`] = own;
    return others;
  }
  return (libraries = { '/ambient.d.ts': library('es2025') + AMBIENT, ...modules });
}

// This path is deep enough that a helper above the parts' folder keeps its own path.
const ROOT = '/submission/of/a/student/';

/** Library and provided files are parsed and bound once, for all students. */
const shared = new Map<string, ts.SourceFile>();

const fileOf = (name: string): string => path.posix.relative(ROOT, name);

/**
 * Runs work that asks for types. A student's types can take for ever to check, and then it returns
 * undefined.
 */
export function withTypes<T>(work: (isAnotherTry: boolean) => T): T | undefined {
  let tries = 0;
  try {
    return withinBounds(() => {
      // A check that was cut short may have left the shared files half bound.
      if (tries++ > 0) shared.clear();
      return work(tries > 1);
    });
  } catch {
    shared.clear();
    return undefined;
  }
}

function programOf(entries: string[], compilerHost: ts.CompilerHost): ts.Program {
  const roots = entries.map((file) => path.posix.join(ROOT, file));
  return ts.createProgram([...Object.keys(libraryFiles()), ...roots], OPTIONS, compilerHost);
}

/** Makes a checker for files that have been parsed already, under their names in the submission. */
export function checkerFor(sources: ts.SourceFile[], provided: Files): ts.TypeChecker {
  const files = Object.fromEntries(sources.map(({ fileName, text }) => [fileName, text]));
  const byName = new Map(sources.map((source) => [source.fileName, source]));
  const usual = host(files, provided);
  const getSourceFile: ts.CompilerHost['getSourceFile'] = (name, options) =>
    byName.get(fileOf(name)) ?? usual.getSourceFile(name, options);
  const program = programOf(Object.keys(files), { ...usual, getSourceFile });
  // A program renames its files to their whole paths.
  for (const source of sources) source.fileName = fileOf(source.fileName);
  return program.getTypeChecker();
}

/** Lists the type errors in the given files and in the student's modules that they import. */
export function typeErrors(entries: string[], files: Files, provided: Files): CompileError[] {
  return withTypes(() => errorsIn(programOf(entries, host(files, provided)))) ?? [];
}

function errorsIn(program: ts.Program): CompileError[] {
  return program
    .getSourceFiles()
    .filter((source) => !shared.has(source.fileName))
    .filter((source) => program.getSyntacticDiagnostics(source).length === 0)
    .flatMap((source) => program.getSemanticDiagnostics(source))
    .filter((found) => !NEEDS_TYPINGS.has(found.code) && !isCallbackParameter(found))
    .slice(0, MAX_ERRORS)
    .map((found) => ({
      message: textOf(found).replaceAll(ROOT, './'),
      location: { file: fileOf(found.file!.fileName), line: lineOfDiagnostic(found) },
    }));
}

function isCallbackParameter({ code, file, start = 0 }: ts.Diagnostic): boolean {
  const isIn = (node: ts.Node): boolean =>
    node.pos <= start &&
    start < node.end &&
    (ts.isParameter(node)
      ? ts.isCallOrNewExpression(node.parent.parent)
      : !!node.forEachChild(isIn));
  return code === IMPLICIT_ANY && isIn(file!);
}

function host(files: Files, provided: Files): ts.CompilerHost {
  const parse = (name: string, text: string): ts.SourceFile =>
    ts.createSourceFile(name, text, {
      languageVersion: ts.ScriptTarget.ES2022,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    });
  const parseOnce = (name: string, read: () => string): ts.SourceFile => {
    if (!shared.has(name)) shared.set(name, parse(name, read()));
    return shared.get(name)!;
  };
  return {
    getSourceFile(name, options) {
      const file = path.posix.relative(ROOT, name);
      if (name in libraryFiles()) return parseOnce(name, () => libraryFiles()[name]);
      if (Object.hasOwn(provided, file)) return parseOnce(name, () => provided[file]);
      return Object.hasOwn(files, file)
        ? ts.createSourceFile(name, files[file], options)
        : undefined;
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => {
        const file = text.startsWith('.')
          ? fileImported(fileOf(path.posix.resolve(ROOT, from)), text, files, provided)
          : undefined;
        if (!file?.endsWith('.ts')) return { resolvedModule: undefined };
        const resolvedFileName = path.posix.join(ROOT, file);
        return { resolvedModule: { resolvedFileName, extension: ts.Extension.Ts } };
      }),
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getDefaultLibFileName: () => '/lib/lib.d.ts',
    ...HOST_WITHOUT_DISK,
  };
}
