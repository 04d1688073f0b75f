import type { Location } from '../results/result';
import type { LibraryName, Link, Module, ProgramLayout } from '../sandbox/protocol';
import type { Runnable } from '../sandbox/sandbox';
import { importsOf, isRelative } from '../submission/imports';
import { hashOf } from '../support/hash';
import type { Files } from '../support/tree';
import type { Compile, Compiler } from './compiler';
import { emitCached, type Emitted } from './emit';
import { fileImported } from './resolve';

export interface CompileError {
  message: string;
  location: Location;
  /** The compiler gave up on the file, so nothing else should parse it. */
  isWholeFile?: boolean;
}

export interface Sources {
  files: Files;
  /** Students are given these files. They replace any copy among `files`. */
  provided: Files;
  /** These are the staff's own modules, such as a model. They must keep no state between calls. */
  helpers?: Files;
  compiler: Compiler;
}

/**
 * Returns the file under test that an import in a student's test file means, if it means one.
 * `file` is the student's file that the import leads to, if there is one.
 */
export type TestedBy = (specifier: string, file: string | undefined) => string | undefined;

const CONSTANT = /^export const \w+(: \w+)? = -?[\d_]+(?=;|$)/;
/** Code that uses none of these is spared the time that it takes to send the ports of Node's modules. */
const NEEDS_NODE_PORTS =
  /\b(Abort(Controller|Signal)|Buffer|atob|btoa)\b|["'](node:)?(assert|buffer|events|util|test)\b/;

/** A program is some of a student's files with all that they import, as modules for the sandbox. */
export class Program implements Runnable {
  readonly id: string;
  readonly layout: ProgramLayout = Object.create(null);
  readonly modules: Record<string, Module> = {};
  readonly libraries: LibraryName[] = ['runtime', 'built-ins'];
  /** These are the student's own modules, by id. */
  private readonly own = new Map<string, Emitted & { file: string }>();
  private readonly errors = new Map<string, CompileError>();
  private compile!: Compile;

  constructor(
    entries: string[],
    private readonly sources: Sources,
    private readonly testedBy?: TestedBy,
  ) {
    for (const file of entries.filter((each) => Object.hasOwn(sources.files, each))) {
      this.compile = sources.compiler.forOneEntry();
      this.addOwn(file);
    }
    // A test can pass an object of a provided class to code that does not import that class.
    for (const file of Object.keys(sources.provided).filter((each) =>
      /(?<!\.d)\.[jt]s$/.test(each),
    ))
      this.addStaffModule(file, sources.provided[file], { isProvided: true });
    if (testedBy) this.libraries.push('jest', 'jest-mock');
    this.id = hashOf(JSON.stringify(this.layout)).slice(0, 16);
  }

  /**
   * Returns the syntax error that keeps a file from being imported. Of several, it takes the
   * nearest to that file.
   */
  errorIn(entry: string): CompileError | undefined {
    return this.filesOf(entry).flatMap((file) => this.errors.get(file) ?? [])[0];
  }

  /** Lists the student's own files that an import of `entry` loads, `entry` first. */
  filesOf(entry: string): string[] {
    const reached = new Set([entry]);
    for (const file of reached) {
      for (const [specifier, link] of Object.entries(this.layout[file]?.links ?? {})) {
        if ('tested' in link || !isRelative(specifier)) continue;
        const found = fileImported(file, specifier, this.sources.files, this.sources.provided);
        if (found !== undefined && !Object.hasOwn(this.sources.provided, found)) reached.add(found);
      }
    }
    return [...reached];
  }

  /** Finds the innermost place in a stack trace that is in the student's own code. */
  locate(stack: string): Location | undefined {
    for (const [, id, line, column] of stack.matchAll(/submission:(\w+):(\d{1,7}):(\d{1,7})/g)) {
      const module = this.own.get(id);
      const sourceLine = module?.lineOf(Number(line), Math.max(Number(column) - 1, 0));
      if (module && sourceLine) return { file: module.file, line: sourceLine };
    }
    return undefined;
  }

  private addOwn(file: string, source = this.sources.files[file]): Link {
    if (file in this.layout) return { file };
    const compiled = this.compile(file, source);
    if ('syntaxError' in compiled) {
      const { line, syntaxError, isWholeFile } = compiled;
      const fault = isWholeFile ? 'cannot be compiled.' : `has a syntax error on line ${line}:`;
      const message = `${file} ${fault} ${syntaxError}`;
      this.errors.set(file, { message, location: { file, line }, isWholeFile });
      return { unavailable: message };
    }
    this.own.set(this.add({ file, code: compiled.code }), { ...compiled, file });
    return { file };
  }

  /** The staff's code runs as it is written, with no count of its steps. */
  private addStaffModule(file: string, source: string, kind: Partial<Module>): Link {
    const text = file.endsWith('.json') ? `module.exports = ${source}` : source;
    if (!(file in this.layout)) this.add({ ...kind, file, code: emitCached(text).code });
    return { file };
  }

  private add(module: Module): string {
    const id = hashOf(JSON.stringify(module)).slice(0, 16);
    const links: Record<string, Link> = Object.create(null);
    this.modules[id] = module;
    if (NEEDS_NODE_PORTS.test(module.code)) this.libraries.push('node-ports');
    this.layout[module.file] = { module: id, links };
    for (const specifier of importsOf(module.code))
      links[specifier] = this.link(module.file, specifier);
    return id;
  }

  private link(from: string, specifier: string): Link {
    const { files, provided, helpers = {} } = this.sources;
    const file = isRelative(specifier)
      ? fileImported(from, specifier, { ...files, ...helpers }, provided)
      : undefined;
    if (file !== undefined && Object.hasOwn(provided, file))
      return this.addStaffModule(file, provided[file], { isProvided: true });
    if (file !== undefined && Object.hasOwn(helpers, file))
      return this.addStaffModule(file, helpers[file], { isStateless: true });

    const own = file === undefined ? this.absent(from, specifier) : this.addOwn(file);
    const tested = this.testedBy?.(specifier, file);
    if (tested === undefined) return own;
    if (file === undefined || 'file' in own) return { tested, own };
    // Tests count whether or not the student's own code compiles, so its constants are rescued.
    const constants = files[file].replace(/^.*$/gm, (line) => CONSTANT.exec(line)?.[0] ?? '');
    return { tested, own, constants: this.addOwn(`${file} `, constants) };
  }

  private absent(from: string, specifier: string): Link {
    if (isRelative(specifier))
      return { unavailable: `${from} imports "${specifier}", which is not in the submission.` };
    const name = specifier.replace(/^node:/, '');
    if (name === 'fast-check' && this.testedBy) this.libraries.push(name);
    return { package: name };
  }
}
