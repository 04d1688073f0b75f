import { readFileSync } from 'node:fs';
import type { Link, Module } from '../sandbox/protocol';
import type { Location } from '../results/result';
import { type Files, fileImported } from './resolve';
import { type Transpiled, transpile } from './transpile';

export interface CompileError {
  message: string;
  location: Location;
}

const trusted = new Map<string, Transpiled>();

function compileTrusted(name: string, read: () => string): Transpiled {
  if (!trusted.has(name)) trusted.set(name, transpile(name, read(), 'trusted') as Transpiled);
  return trusted.get(name)!;
}

/** One of the student's files with all that it imports, as modules for the sandbox. */
export class Program {
  readonly modules: Record<string, Module> = {};
  readonly entry: string;
  /** Syntax errors, the nearest to the entry first. */
  readonly errors: CompileError[] = [];
  private readonly own = new Map<string, Transpiled & { file: string }>();

  /** `replaced` says what stands in for some of the student's files. */
  constructor(
    private readonly file: string,
    private readonly files: Files,
    private readonly provided: Files,
    private readonly treatment: 'program' | 'tests',
    private readonly replaced: Record<string, Link> = {},
    /** Tells edited copies of the code from each other in a sandbox that they share. */
    private readonly copy = '',
  ) {
    this.entry = this.nameOf(file);
    this.addOwn(file);
  }

  /** Adds trusted code from the harness, and returns its name in the sandbox. */
  addDriver(path: string): string {
    const name = 'driver';
    const { code } = compileTrusted(path, () => readFileSync(path, 'utf8'));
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

  /** Programs share a sandbox, and link the same helper differently. */
  private nameOf(file: string): string {
    return `${this.copy}${this.file}|${file}`;
  }

  private addOwn(file: string): Link {
    const name = this.nameOf(file);
    if (name in this.modules) return { module: name };
    const compiled = transpile(file, this.files[file], this.treatment);
    if ('syntaxError' in compiled) {
      const message = `${file} has a syntax error on line ${compiled.line}: ${compiled.syntaxError}`;
      this.errors.push({ message, location: { file, line: compiled.line } });
      return { unavailable: message };
    }
    this.own.set(name, { ...compiled, file });
    return this.add(name, file, compiled.code);
  }

  private add(name: string, file: string, code: string): Link {
    if (name in this.modules) return { module: name };
    const links: Module['links'] = Object.create(null);
    this.modules[name] = { code, links };
    for (const [, , specifier] of code.matchAll(/\brequire\((["'`])([^"'`\n]{1,300})\1\)/g)) {
      links[specifier] ??= this.link(file, specifier);
    }
    return { module: name };
  }

  private link(from: string, specifier: string): Link {
    if (!specifier.startsWith('.')) return { provided: specifier.replace(/^node:/, '') };
    const stand = fileImported(from, specifier, this.replaced as never, {});
    if (stand) return this.replaced[stand];
    const file = fileImported(from, specifier, this.files, this.provided);
    if (file === undefined) {
      return { unavailable: `${from} imports "${specifier}", which is not in the submission.` };
    }
    if (!Object.hasOwn(this.provided, file)) return this.addOwn(file);
    return this.add(file, file, compileTrusted(file, () => this.provided[file]).code);
  }
}
