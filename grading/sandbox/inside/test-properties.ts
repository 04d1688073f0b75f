// Gives a student's test file fast-check, and notes which of its properties run and how they fail.
import type fc from 'fast-check';
import type { FailedProperty, Fault } from '../protocol';
import { faultOf } from './guard';

/** The seed is public, because the student's own properties hold no secret. */
const SEED = 1000;
const MAX_INPUT_LENGTH = 400;
const MAX_UNUSED = 10;
const RETURNED_FALSE: Fault = { kind: 'threw', message: 'The property returned false.', stack: '' };

type Predicate = (...inputs: unknown[]) => unknown;

export class Properties {
  /** This holds the stack trace of each property that has been made, until the property runs. */
  private readonly waiting = new Map<object, string>();
  private lastFailure: { property: FailedProperty; fault: Fault } | undefined;

  constructor(
    private readonly shrinks: boolean,
    private readonly messagesSent: () => number,
  ) {}

  /** Returns the library, with `property` and `asyncProperty` wrapped so that their runs are noted. */
  watch(library: typeof fc): object {
    library.configureGlobal({ seed: SEED, endOnFailure: !this.shrinks });
    const watching =
      (make: (...args: never) => object) =>
      (...args: unknown[]): object => {
        const predicate = args.at(-1);
        if (typeof predicate !== 'function') return make(...(args as never));
        const watched = this.watched(predicate as Predicate, library);
        this.waiting.set(watched, `${new Error().stack}`);
        return make(...([...args.slice(0, -1), watched] as never));
      };
    const { property, asyncProperty } = library;
    return { ...library, property: watching(property), asyncProperty: watching(asyncProperty) };
  }

  /** fast-check's own report gives a seed and a path, so the failure inside it is given in its place. */
  explain(fault: Fault | undefined): { fault?: Fault; property?: FailedProperty } {
    const failure = this.lastFailure;
    this.lastFailure = undefined;
    if (!failure || !fault?.message.startsWith('Error: Property failed after')) return { fault };
    return { ...failure, fault: { ...failure.fault, stack: failure.fault.stack || fault.stack } };
  }

  unused(): string[] {
    return [...new Set(this.waiting.values())].slice(0, MAX_UNUSED);
  }

  private watched(predicate: Predicate, library: typeof fc): Predicate {
    const watched: Predicate = (...inputs) => {
      this.waiting.delete(watched);
      const from = this.messagesSent();
      const note = (fault: Fault): void => {
        const input = inputs.map(library.stringify).join(', ').slice(0, MAX_INPUT_LENGTH);
        this.lastFailure = { fault, property: { input, from, to: this.messagesSent() } };
      };
      const returned = (result: unknown): unknown => {
        if (result !== undefined && result !== true) note(RETURNED_FALSE);
        return result;
      };
      const threw = (error: unknown): never => {
        if (!library.PreconditionFailure.isFailure(error)) note(faultOf(error));
        throw error;
      };
      try {
        const result = predicate(...inputs);
        return result instanceof Promise ? result.then(returned, threw) : returned(result);
      } catch (error) {
        return threw(error);
      }
    };
    return watched;
  }
}
