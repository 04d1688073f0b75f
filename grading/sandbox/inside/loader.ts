import type { Fault, Link, Module } from '../protocol';
import { allowSteps, copied, faultOf, haltedBy, remainingSteps, step } from './guard';
import { unavailable } from './node';
import { print } from './output';
import type { Host } from './runtime';
import type { Subject } from './subject';
import { switches } from './trial';
import { parse } from './values';

export type Factory = (...parameters: unknown[]) => void;
type Table<T> = Record<string, T | undefined>;

const AWAITED: Fault = { kind: 'unavailable', message: 'It awaits at the top level.', stack: '' };

const { create } = Object;
const { apply } = Reflect;

/** A CommonJS loader over the compiled modules. */
export class Loader {
  private readonly known: Table<Module & { factory: Factory }> = create(null);
  private readonly loaded: Table<{ exports: unknown }> = create(null);
  private readonly resets: Table<() => void> = create(null);
  private lackedInput = false;
  onPassedOver?: (fault: Fault) => void;
  subject?: Subject;

  constructor(
    private readonly host: Host,
    readonly provided: Table<() => unknown>,
  ) {}

  /** The next import runs the student's modules again, or all of them. */
  forget(all: boolean): void {
    for (const name in this.loaded) if (all || this.known[name]!.isOwn) delete this.loaded[name];
    this.lackedInput = false;
  }

  /** Gives the modules' variables and static fields their first values again. */
  reset(): void {
    for (const name in this.resets) this.resets[name]!();
  }

  load(name: string): unknown {
    let module = this.loaded[name];
    if (module) return module.exports;
    const { factory, links }: Module & { factory: Factory } = (this.known[name] ??= {
      ...parse(this.host.about(name)),
      factory: this.host.factory(name),
    });
    module = this.loaded[name] = { exports: {} };
    const require = (path: string): unknown => this.follow(path, links[path]);
    const { exports } = module;
    const { topLevel, subject } = this;
    apply(factory, exports, [
      exports,
      require,
      module,
      step,
      copied,
      topLevel,
      switches,
      subject?.expecting,
      (reset: () => void) => (this.resets[name] = reset),
    ]);
    return module.exports;
  }

  private follow(path: string, link: Link | undefined): unknown {
    if (!link) return unavailable(`"${path}" is not available while grading.`);
    if ('module' in link) return this.load(link.module);
    if ('unavailable' in link) return unavailable(link.unavailable);
    if ('subject' in link) return this.standIn(path, link.subject, link.constants);
    const provide = this.provided[link.provided];
    return provide ? provide() : unavailable(`"${path}" is not available while grading.`);
  }

  private standIn(path: string, own: Link, constants: Link | undefined): object {
    const isSound = 'module' in own;
    const fault =
      'unavailable' in own ? own.unavailable : `"${path}" is not available while grading.`;
    const source = isSound ? own : constants;
    return this.subject!.inPlaceOf({
      exports: () => (source && 'module' in source ? this.loadAsFarAsItGoes(source.module) : {}),
      fault: isSound ? undefined : fault,
    });
  }

  /** Tests count whether or not the student's own code works, so its faults are not theirs. */
  private loadAsFarAsItGoes(name: string): Record<string, unknown> {
    const { onPassedOver } = this;
    this.onPassedOver = undefined;
    try {
      this.load(name);
    } catch (error) {
      if (haltedBy()) throw error;
    } finally {
      this.onPassedOver = onPassedOver;
    }
    return Object(this.loaded[name]!.exports);
  }

  /**
   * Called when a top-level statement throws. One that wanted input, files or to exit is passed
   * over, as are later ones that fail for lack of its result: it is the sandbox that made them fail.
   */
  private readonly topLevel = (error: unknown, awaited?: boolean): unknown => {
    const fault = haltedBy();
    if (awaited || fault?.kind === 'unavailable') this.lackedInput = true;
    else if (fault?.kind === 'exit')
      print(() => '(The grader ignored a top-level process.exit.)\n');
    else if (fault || !this.lackedInput) throw error;
    this.onPassedOver?.(awaited ? AWAITED : faultOf(error));
    allowSteps(remainingSteps());
    return unavailable(fault?.message || 'This value needs input, and grading gives none.');
  };
}
