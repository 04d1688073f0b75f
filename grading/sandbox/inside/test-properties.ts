// Gives a student's test file fast-check, and notes which of its properties run and how they fail.
import type fc from 'fast-check';
import type { FailedProperty, Fault } from '../protocol';
import { faultOf } from './guard';

/** The seed is public, because a student's properties hold no secret. */
const SEED = 1000;
const MAX_INPUT_LENGTH = 400;
const MAX_UNUSED = 10;
const RETURNED_FALSE: Fault = { kind: 'threw', message: 'The property returned false.', stack: '' };

type Predicate = (...inputs: unknown[]) => unknown;

export class Properties {
  /** Each property that has been made waits here, with its stack trace, until it runs. */
  private readonly waiting = new Map<object, string>();
  private lastFailure: { property: FailedProperty; fault: Fault } | undefined;

  constructor(
    private readonly shrinks: boolean,
    private readonly messagesSent: () => number,
  ) {}

  /** The library's two ways to make a property are wrapped, so that each run is seen. */
  wrap(library: typeof fc): object {
    library.configureGlobal({ seed: SEED, endOnFailure: !this.shrinks });
    const wrapping =
      (make: (...args: never) => object) =>
      (...args: unknown[]): object => {
        const predicate = args.at(-1);
        if (typeof predicate !== 'function') return make(...(args as never));
        const wrapped = this.wrapped(predicate as Predicate, library);
        this.waiting.set(wrapped, `${new Error().stack}`);
        return make(...([...args.slice(0, -1), wrapped] as never));
      };
    const { property, asyncProperty } = library;
    return { ...library, property: wrapping(property), asyncProperty: wrapping(asyncProperty) };
  }

  /** fast-check's report gives a seed and a path, so the failure inside it is given in its place. */
  explain(fault: Fault | undefined): { fault?: Fault; property?: FailedProperty } {
    const failure = this.lastFailure;
    this.lastFailure = undefined;
    if (!failure || !fault?.message.startsWith('Error: Property failed after')) return { fault };
    return { ...failure, fault: { ...failure.fault, stack: failure.fault.stack || fault.stack } };
  }

  unused(): string[] {
    return [...new Set(this.waiting.values())].slice(0, MAX_UNUSED);
  }

  private wrapped(predicate: Predicate, library: typeof fc): Predicate {
    const wrapped: Predicate = (...inputs) => {
      this.waiting.delete(wrapped);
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
    return wrapped;
  }
}
