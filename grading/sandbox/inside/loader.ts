// Loads a program's compiled modules as CommonJS. Each session has a loader of its own.
import type { Link, Module, Opening, ProgramLayout } from '../protocol';
import { Names } from '../remote/names';
import { copied, step } from './guard';
import { unavailable } from './node';
import type { Host } from './runtime';
import { TopLevel } from './top-level';
import { parse } from './values';
import { Watcher } from './watcher';

export type Factory = (...parameters: unknown[]) => void;
export type Packages = Record<string, (() => unknown) | undefined>;

interface Compiled extends Module {
  factory: Factory;
  isAsync: boolean;
  /** All sessions share these exports, if the module is stateless. */
  shared?: { exports: unknown };
}

const MAY_QUEUE_CALLBACKS = /\b(async|then|Promise|queueMicrotask|nextTick)\b/;
const MAX_SWITCHES = 16_384;

const layouts = new Map<string, ProgramLayout>();
const compiled = new Map<string, Compiled>();
/** A typed array is several times quicker to read than an object. */
const switches = new Uint16Array(MAX_SWITCHES);
let switchedOn: Record<number, number> = {};

export class Loader {
  readonly names = new Names((file) => this.loadProvided(file));
  readonly topLevel: TopLevel;
  /** This is true if a module that has been loaded could leave promise callbacks to be run. */
  isAsync = false;
  /** Gives what a student's test file gets when it imports the code under test. */
  standIn?: (link: Extract<Link, { tested: string }>) => unknown;
  private readonly layout: ProgramLayout;
  private readonly watcher: Watcher | undefined;
  private readonly loaded = new Map<string, { exports: unknown }>();

  constructor(
    private readonly host: Host,
    private readonly packages: Packages,
    private readonly opening: Pick<Opening, 'program' | 'switches' | 'notes'>,
  ) {
    const { program } = opening;
    if (!layouts.has(program)) layouts.set(program, parse(host.layoutOf(program)));
    this.layout = layouts.get(program)!;
    this.watcher = opening.notes && new Watcher(opening.notes);
    this.topLevel = new TopLevel(host, program);
    for (const id of Object.keys(switchedOn)) switches[+id] = 0;
    switchedOn = opening.switches ?? {};
    for (const id of Object.keys(switchedOn)) switches[+id] = switchedOn[+id];
  }

  /** Returns the exports of a file whose import has begun, even if it then failed. */
  exportsSoFar(file: string): unknown {
    return this.loaded.get(file)?.exports;
  }

  load(file: string): unknown {
    const known = this.loaded.get(file);
    if (known) return known.exports;
    const { module: id, links } = this.layout[file];
    const about = this.compile(id);
    this.isAsync ||= about.isAsync;
    if (about.shared) return about.shared.exports;

    const module = { exports: {} };
    this.loaded.set(file, module);
    const require = (path: string): unknown => this.follow(path, links[path]);
    const hooks = [step, copied, this.topLevel.hooksFor(file), switches, this.watcher];
    this.asImport(() =>
      Reflect.apply(about.factory, module.exports, [module.exports, require, module, ...hooks]),
    );
    if (about.isStateless) about.shared = module;
    if (about.isProvided) this.names.addProvided(file, about.code, module.exports);
    return module.exports;
  }

  finishAsyncWork(file: string): void {
    if (this.isAsync) this.asImport(() => this.topLevel.finishAsyncWork(file));
  }

  private asImport(run: () => void): void {
    if (this.watcher) this.watcher.whileImporting(run);
    else run();
  }

  private loadProvided(file: string): void {
    if (Object.hasOwn(this.layout, file) && this.compile(this.layout[file].module).isProvided)
      this.load(file);
  }

  private compile(id: string): Compiled {
    if (!compiled.has(id)) {
      const module: Module = parse(this.host.moduleOf(id));
      const isAsync = MAY_QUEUE_CALLBACKS.test(module.code);
      compiled.set(id, { ...module, isAsync, factory: this.host.factoryOf(id) });
    }
    return compiled.get(id)!;
  }

  private follow(path: string, link: Link | undefined): unknown {
    if (link && 'file' in link) return this.load(link.file);
    if (link && 'unavailable' in link) return unavailable(link.unavailable);
    if (link && 'tested' in link) return this.standIn!(link);
    const supply =
      link && Object.hasOwn(this.packages, link.package) && this.packages[link.package];
    return supply ? supply() : unavailable(`"${path}" is not available while grading.`);
  }
}
