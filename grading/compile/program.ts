import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { type Link, type Module, type State, STATES } from '../sandbox/protocol';
import type { Location } from '../results/result';
import { importsOf, isRelative } from '../submission/imports';
import { cached } from '../support/cached';
import type { Compile } from './compiler';
import { COMPILER_OPTIONS, emit } from './emit';
import { type Files, fileImported } from './resolve';
import type { Transpiled } from './transpile';

export interface CompileError {
  message: string;
  location: Location;
  /** The compiler gave up on the file, so nothing else should parse it. */
  isWholeFile?: boolean;
}

const CONSTANT = /^export const \w+(: \w+)? = -?[\d_]+(?=;|$)/;

const trusted = new Map<string, string>();

/** The assignment's own code runs as it is written. */
function compileTrusted(name: string, read: () => string): string {
  if (!trusted.has(name)) {
    const text = read();
    trusted.set(
      name,
      cached([text, COMPILER_OPTIONS, ts.version], () => emit(text).code),
    );
  }
  return trusted.get(name)!;
}

export interface Sources {
  files: Files;
  provided: Files;
  compile: Compile;
  /** Tells edited copies of the code from each other in a sandbox that they share. */
  copy: string;
}

/** Makes a program of a test file, and says which of its imports lead to the code under test. */
export interface Testing {
  /** `file` is the student's file that the import leads to, if there is one. */
  isSubject(specifier: string, file: string | undefined): boolean;
}

/** One of the student's files with all that it imports, as modules for the sandbox. */
export class Program {
  readonly modules: Record<string, Module> = {};
  readonly entry: string;
  /** Syntax errors, the nearest to the entry first. */
  readonly errors: CompileError[] = [];
  private readonly own = new Map<string, Transpiled & { file: string }>();

  constructor(
    private readonly file: string,
    private readonly sources: Sources,
    private readonly testing?: Testing,
  ) {
    this.entry = this.nameOf(file);
    this.addOwn(file);
  }

  /** Adds trusted code from the harness, and returns its name in the sandbox. */
  addDriver(path: string): string {
    const name = 'driver';
    const code = compileTrusted(path, () => readFileSync(path, 'utf8'));
    this.add(`${name} ${this.file}`, name, code);
    return `${name} ${this.file}`;
  }

  /** The innermost place in a stack trace that is in the student's own code. */
  locate(stack: string): Location | undefined {
    for (const [, name, line, column] of stack.matchAll(/submission:(.+?):(\d{1,7}):(\d{1,7})/g)) {
      const module = this.own.get(name);
      const sourceLine = module?.lineOf(Number(line), Math.max(Number(column) - 1, 0));
      if (module && sourceLine) return { file: module.file, line: sourceLine };
    }
    return undefined;
  }

  get state(): State {
    const states = [...this.own.values()].map(({ state }) => state);
    return STATES.findLast((state) => states.includes(state)) ?? 'nowhere';
  }

  /** Programs share a sandbox, and link the same helper differently. */
  private nameOf(file: string): string {
    return `${this.sources.copy}${this.file}|${file}`;
  }

  private addOwn(file: string, source = this.sources.files[file]): Link {
    const name = this.nameOf(file);
    if (name in this.modules) return { module: name };
    const isTestFile = this.testing && file === this.file;
    const treatment = isTestFile ? 'tests' : this.sources.copy ? 'edited' : 'program';
    const compiled = this.sources.compile(file, source, treatment);
    if ('syntaxError' in compiled) {
      const { line, syntaxError, isWholeFile } = compiled;
      const fault = isWholeFile ? 'cannot be compiled.' : `has a syntax error on line ${line}:`;
      const message = `${file} ${fault} ${syntaxError}`;
      this.errors.push({ message, location: { file, line }, isWholeFile });
      return { unavailable: message };
    }
    this.own.set(name, { ...compiled, file });
    return this.add(name, file, compiled.code);
  }

  private add(name: string, file: string, code: string): Link {
    if (name in this.modules) return { module: name };
    const links: Module['links'] = Object.create(null);
    this.modules[name] = { code, links, isOwn: this.own.has(name) };
    for (const specifier of importsOf(code)) links[specifier] = this.link(file, specifier);
    return { module: name };
  }

  private link(from: string, specifier: string): Link {
    const { files, provided } = this.sources;
    const file = isRelative(specifier) ? fileImported(from, specifier, files, provided) : undefined;
    if (file !== undefined && Object.hasOwn(provided, file)) {
      return this.add(
        file,
        file,
        compileTrusted(file, () => provided[file]),
      );
    }
    const absent: Link = isRelative(specifier)
      ? { unavailable: `${from} imports "${specifier}", which is not in the submission.` }
      : { provided: specifier.replace(/^node:/, '') };
    const own = file === undefined ? absent : this.addOwn(file);
    if (!this.testing?.isSubject(specifier, file)) return own;
    if (file === undefined || 'module' in own) return { subject: own };

    // Tests count whether or not the student's own code compiles, so its constants are rescued.
    const constants = files[file].replace(/^.*$/gm, (line) => CONSTANT.exec(line)?.[0] ?? '');
    return { subject: own, constants: this.addOwn(`${file} `, constants) };
  }
}
