// Loads an assignment's own files as CommonJS: its tests, their helpers and its provided code.
import path from 'node:path';
import vm from 'node:vm';
import { name as PACKAGE } from '../../package.json';
import { emitCached } from '../compile/emit';
import type { Location } from '../results/result';
import { Names } from '../sandbox/remote/names';
import { importTargets, isRelative } from '../submission/imports';
import type { Files } from '../support/tree';

export interface ModuleSources {
  /** The keys are paths from the assignment's folder. */
  files: Files;
  /** The keys are paths from `starter/`. */
  provided: Files;
  /** An import of the harness's package returns this. */
  harness: object;
  /** Returns the stand-in for a file of the solution, such as `parser.ts`, if there is one. */
  standInFor?(file: string): object | undefined;
  /** These take the place of Node's globals and of the packages with these names. */
  globals?: Record<string, unknown>;
  packages?: Record<string, unknown>;
  /** Each file's `__dirname` is inside this folder. */
  folder?: string;
}

type Factory = (...globals: unknown[]) => (...parameters: unknown[]) => void;

/** Assignments in a checkout import the harness by this path. */
const HARNESS_PATH = /^grading\/authoring(\/index)?\.ts$/;
const PREFIX = 'assignment:';

const factories = new Map<string, { text: string; factory: Factory }>();

function factoryOf(file: string, text: string, globals: string[]): Factory {
  const key = `${file} ${globals}`;
  if (factories.get(key)?.text !== text) {
    const { code } = emitCached(file.endsWith('.json') ? `module.exports = ${text}` : text);
    // The globals are in a scope of their own, so that a file may declare a name such as `test`.
    const source = `return function (exports, require, module, __dirname) {\n${code}\n}`;
    const options = { filename: PREFIX + file, lineOffset: -1 };
    factories.set(key, { text, factory: vm.compileFunction(source, globals, options) as Factory });
  }
  return factories.get(key)!.factory;
}

export class StaffModules {
  readonly names = new Names((file) => void this.loadProvided(file));
  private readonly loaded = new Map<string, { exports: object }>();

  constructor(private readonly sources: ModuleSources) {}

  load(file: string, text = this.sources.files[file]): object {
    if (!this.loaded.has(file)) {
      const { globals = {}, folder = '' } = this.sources;
      const module = { exports: {} };
      this.loaded.set(file, module);
      const run = factoryOf(file, text, Object.keys(globals))(...Object.values(globals));
      const require = (specifier: string): unknown => this.follow(file, specifier);
      run(module.exports, require, module, path.join(folder, path.dirname(file)));
    }
    return this.loaded.get(file)!.exports;
  }

  /** Finds the innermost place in a stack trace that is in one of these files. */
  locate(stack: string, isWanted: (file: string) => boolean = () => true): Location | undefined {
    for (const [, file, line, column] of stack.matchAll(/assignment:(.+?):(\d+):(\d+)/g)) {
      const text = isWanted(file) && this.sources.files[file];
      const sourceLine = text && emitCached(text).lineOf(Number(line), Number(column) - 1);
      if (sourceLine) return { file, line: sourceLine };
    }
    return undefined;
  }

  private loadProvided(file: string): object | undefined {
    const { provided } = this.sources;
    if (!Object.hasOwn(provided, file)) return undefined;
    const isNew = !this.loaded.has(`starter/${file}`);
    const exports = this.load(`starter/${file}`, provided[file]);
    if (isNew) this.names.addProvided(file, provided[file], exports);
    return exports;
  }

  private follow(from: string, specifier: string): unknown {
    const { files, packages = {}, harness, standInFor } = this.sources;
    if (specifier === PACKAGE) return harness;
    if (Object.hasOwn(packages, specifier)) return packages[specifier];
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- tests may use the harness's packages, and Node's
    if (!isRelative(specifier)) return require(specifier);

    for (const target of importTargets(from, specifier)) {
      if (HARNESS_PATH.test(target)) return harness;
      if (Object.hasOwn(files, target)) return this.load(target);
      // In the handout, the student's files and the provided ones are beside `tests/`.
      const file = target.replace(/^(starter|solution)\//, '');
      const found = this.loadProvided(file) ?? standInFor?.(file);
      if (found) return found;
    }
    throw new Error(
      `${from} imports "${specifier}", which is not a file of tests/, a provided file, or a file of solution/ that has a skeleton in starter/.`,
    );
  }
}
