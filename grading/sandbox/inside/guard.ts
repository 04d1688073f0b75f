// Counts steps and copies, and remembers why the code was halted, out of reach of the student's try/catch.
import { type Fault, type FaultKind, HOOKS, TOO_MANY_ITEMS } from '../protocol';
import { describe } from './values';

const NativeError = Error;
const { isArray } = Array;

/** Steps are counted down in portions, because V8 would allocate for each count past 2 ** 31. */
const PORTION = 1e9;

let stepsLeft = 0;
let reserve = 0;
let stepsAtHalt = 0;
let halted: Fault | undefined;
let items = 0;
let mostItems = Infinity;

export function allowSteps(steps: number): void {
  stepsLeft = (steps < PORTION ? steps : PORTION) | 0;
  reserve = steps < PORTION ? 0 : steps - PORTION;
  halted = undefined;
}

export function remainingSteps(): number {
  return halted ? stepsAtHalt : stepsLeft + reserve;
}

export function haltedBy(): Fault | undefined {
  return halted;
}

/** The compiler puts a call to this in every loop and function. */
export function step(): void {
  if (--stepsLeft < 0) nextPortion();
}

function nextPortion(): void {
  if (halted || reserve === 0) halt('steps', '');
  allowSteps(remainingSteps());
}

export function spend(steps: number): void {
  stepsLeft -= steps;
  step();
}

export function allowItems(most: number): void {
  items = 0;
  mostItems = most;
}

export function itemsCopied(): number {
  return items;
}

/** Copying an array is one step however long it is, so the compiler puts this around each copy. */
export function copied(value: unknown, spreadName?: string): unknown {
  if (isArray(value)) {
    if ((items += value.length) > mostItems) halt('steps', TOO_MANY_ITEMS);
  } else if (spreadName && !(Symbol.iterator in Object(value))) {
    throw new TypeError(`${spreadName} is not iterable`);
  }
  return value;
}

/** Throws now, and again at every later step. */
export function halt(kind: FaultKind, message: string): never {
  return haltWith(halted ?? { kind, message, stack: stackOf(new NativeError()) });
}

export function haltWith(fault: Fault): never {
  if (!halted) [halted, stepsAtHalt] = [fault, remainingSteps()];
  stepsLeft = 0;
  throw new NativeError(halted.message || 'The grader stopped this code.');
}

export function faultOf(thrown: unknown): Fault {
  if (halted) return halted;
  try {
    if (!(thrown instanceof NativeError)) {
      return { kind: 'threw-value', message: describe(thrown), stack: '' };
    }
    const message = `${thrown.name}: ${thrown.message}${causeOf(thrown)}`
      .slice(0, 1000)
      .replaceAll(`${HOOKS.copied}(...)`, '(intermediate value)');
    const isOverflow = message === 'RangeError: Maximum call stack size exceeded';
    const isTooBig = /^RangeError: (Invalid string length|Array buffer allocation)/.test(message);
    const kind = isOverflow ? 'recursion' : isTooBig ? 'memory' : 'threw';
    return { kind, message, stack: stackOf(thrown) };
  } catch {
    return halted ?? { kind: 'threw-value', message: 'a value that cannot be shown', stack: '' };
  }
}

function causeOf({ cause }: Error): string {
  return cause instanceof NativeError ? `\n${cause.message}` : '';
}

function stackOf(error: Error): string {
  const { stack } = error;
  return typeof stack === 'string' ? stack.slice(-4000) : '';
}
