// Enforces the code's limits, and remembers why it was stopped, out of reach of its try/catch.
import { type Fault, type FaultKind, HOOKS, type Limits, MAX_LENGTHENINGS } from '../protocol';
import { adviceOnNewer } from './newer-built-ins';
import type { Host } from './runtime';
import { describe } from './values';

const NativeError = Error;
const { isArray } = Array;
const { min } = Math;

/** The clock is read once in this many steps. */
const STEPS_PER_CLOCK_READING = 256;
const UNCOUNTED_MS = 2;

let clocks: Pick<Host, 'cpuMs' | 'wallMs'>;
let leftInPortion = 0;
/** This many steps are left beyond the present portion. */
let reserve = 0;
let allowedMs = 0;
/** Most calls end at once, so CPU time is counted only from when one has run for a moment. */
let cpuDeadline: number | undefined;
/** CPU time is slow to read, and cannot run out before the wall clock has reached this. */
let wallDeadline = 0;
let stopped: Fault | undefined;
/** A copy that is longer than this counts as a lengthening. */
let longestCopy = Infinity;
let lengthenings = 0;

export function useClocks(host: Pick<Host, 'cpuMs' | 'wallMs'>): void {
  clocks = host;
}

export function allow({ steps, cpuMs }: Limits): void {
  leftInPortion = 0;
  reserve = steps;
  stopped = undefined;
  allowedMs = cpuMs;
  cpuDeadline = undefined;
  wallDeadline = clocks.wallMs() + UNCOUNTED_MS;
}

export function limitGrowth(longestArray = Infinity): void {
  [longestCopy, lengthenings] = [longestArray, 0];
}

/** Starts to count CPU time, if that has not begun, and returns what is left of it. */
export function cpuMsLeft(): number {
  const now = clocks.cpuMs();
  return (cpuDeadline ??= now + allowedMs) - now;
}

export function stepsLeft(): number {
  return leftInPortion + reserve;
}

export function limitsLeft(): Limits {
  return { steps: stepsLeft(), cpuMs: cpuDeadline === undefined ? allowedMs : cpuMsLeft() };
}

export function stoppedBy(): Fault | undefined {
  return stopped;
}

/** The compiler puts a call of this in every loop and function. */
export function step(): void {
  if (--leftInPortion < 0) nextPortion();
}

function nextPortion(): void {
  reserve += leftInPortion;
  leftInPortion = 0;
  if (stopped || reserve < 0) stop('steps');
  const now = clocks.wallMs();
  if (now > wallDeadline) {
    const msLeft = cpuMsLeft();
    if (msLeft < 0) stop('time');
    wallDeadline = now + msLeft + 1;
  }
  leftInPortion = min(reserve, STEPS_PER_CLOCK_READING) | 0;
  reserve -= leftInPortion;
}

/** The compiler puts this around each copy of an array, so that each item counts as a step. */
export function copied(value: unknown, spreadName?: string): unknown {
  if (isArray(value)) {
    if (value.length > longestCopy) noteLengthening(value.length);
    if ((leftInPortion -= value.length) < 0) nextPortion();
  } else if (spreadName && !(Symbol.iterator in Object(value))) {
    throw new TypeError(`${spreadName} is not iterable`);
  }
  return value;
}

function noteLengthening(length: number): void {
  longestCopy = length;
  if (++lengthenings >= MAX_LENGTHENINGS) stop('growth', `${length}`);
}

/** Throws now, and again at every later step. */
export function stop(kind: FaultKind, message = ''): never {
  return stopWith(stopped ?? { kind, message, stack: stackOf(new NativeError()) });
}

export function stopWith(fault: Fault): never {
  stopped ??= fault;
  reserve += leftInPortion;
  leftInPortion = 0;
  throw new NativeError(stopped.message || 'The grader stopped this code.');
}

export function faultOf(thrown: unknown): Fault {
  if (stopped) return stopped;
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
    return { kind, message: message + adviceOnNewer(message), stack: stackOf(thrown) };
  } catch {
    return stopped ?? { kind: 'threw-value', message: 'a value that cannot be shown', stack: '' };
  }
}

function causeOf({ cause }: Error): string {
  return cause instanceof NativeError ? `\n${cause.message}` : '';
}

function stackOf(error: Error): string {
  const { stack } = error;
  return typeof stack === 'string' ? stack.slice(-4000) : '';
}
