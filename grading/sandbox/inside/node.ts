// Imitates just enough of Node for code that logs, asserts or copies. The rest can be imported, but
// not used.
// @ts-expect-error -- it comes without typings
import { deserialize, serialize } from '@ungap/structured-clone';
import { stop } from './guard';
import { createConsole, format, print } from './output';
import { clock } from './repeatable';
import type { Host } from './runtime';
import { describe } from './values';

/** Returns an object that has every property, and stops the code with the message when it is called. */
export function unavailable(message: string): object {
  const refuse = (): never => stop('unavailable', message);
  const anything: object = new Proxy(function () {}, {
    get: (target, key) => {
      if (key === 'prototype') return target.prototype;
      if (key === Symbol.toPrimitive) return refuse;
      // This many items are enough for any destructuring.
      if (key === Symbol.iterator) return () => Array(32).fill(anything).values();
      return key === 'then' ? undefined : anything;
    },
    apply: refuse,
    construct: refuse,
  });
  return anything;
}

/** Returns an object with the given members, on which any other name is unavailable. */
export function only<T extends object>(members: T, explain: (name: string) => string): T {
  const partial: T = new Proxy(Object.assign(members, { __esModule: true }), {
    get: (target, key) => {
      if (key === 'default') return partial;
      if (key in target || typeof key === 'symbol') return Reflect.get(target, key);
      return key === 'then' ? undefined : unavailable(explain(key));
    },
  });
  return partial;
}

/** Node has these globals, so code that uses one is not told that it made a mistake. */
const ABSENT = (
  'Blob BroadcastChannel CustomEvent DOMException Event EventTarget FormData Headers MessageChannel ReadableStream ' +
  'Request Response TextDecoder TextEncoder TransformStream URL URLSearchParams WritableStream crypto fetch'
).split(' ');

const ABSENT_FROM_EVENTS = ['on', 'getEventListeners', 'setMaxListeners', 'addAbortListener'];

type Ports = typeof import('./node-ports');

const absentFrom = (owner: string) => (name: string) =>
  `${owner}.${name} is not available while grading.`;

/** Adds Node's globals, and returns the modules that can be imported. */
export function imitateNode(host: Host): Record<string, () => unknown> {
  const stream = { write: (text: unknown) => (print([`${text}`], ''), true), isTTY: false };
  const { now } = clock;
  const queueMicrotask = (callback: () => void): void => void Promise.resolve().then(callback);
  const timeSince = ([seconds, nanoseconds] = [0, 0]): number[] => {
    const elapsed = Math.round(now() * 1e6) - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const hrtime = Object.assign(timeSince, {
    bigint: () => BigInt(Math.round(now() * 1e6)),
  });
  const process = only(
    {
      argv: ['node', 'grader'],
      env: {},
      platform: 'sandbox',
      versions: {},
      exitCode: undefined,
      stdout: stream,
      stderr: stream,
      hrtime,
      nextTick: queueMicrotask,
      // Jest's matchers ask for this when they describe an error.
      cwd: () => '/',
      exit: () => stop('exit'),
    },
    absentFrom('process'),
  );
  const console = createConsole();
  let loaded: Ports | undefined;
  const ports = (): Ports => (loaded ??= host.library('node-ports') as Ports);
  for (const name of ['AbortController', 'AbortSignal', 'Buffer'] as const)
    Object.defineProperty(globalThis, name, { get: () => ports()[name], configurable: true });
  Object.assign(globalThis, {
    global: globalThis,
    process,
    queueMicrotask,
    atob: (text: string) => ports().Buffer.from(text, 'base64').toString('latin1'),
    btoa: (text: string) => ports().Buffer.from(text, 'latin1').toString('base64'),
    structuredClone: (value: unknown) => deserialize(serialize(value)),
    prompt: unavailable('There is no input to read while grading.'),
    ...Object.fromEntries(
      ABSENT.map((name) => [name, unavailable(`${name} is not available while grading.`)]),
    ),
    __dirname: '.',
    __filename: 'submission',
  });
  function isDeepStrictEqual(left: unknown, right: unknown): boolean {
    const { notDeepStrictEqual } = ports().assert;
    try {
      notDeepStrictEqual(left, right, 'They are equal.');
      return false;
    } catch {
      return true;
    }
  }
  const timers = {
    setTimeout,
    setInterval,
    setImmediate,
    clearTimeout,
    clearInterval,
    clearImmediate,
  };
  const promised = {
    setTimeout: (delay: number, value: unknown) =>
      new Promise((done) => setTimeout(done, delay, value)),
    setImmediate: (value: unknown) => new Promise((done) => setImmediate(done, value)),
  };
  const inspect = (value: unknown): string => describe(value);
  return {
    assert: () => ports().assert,
    'assert/strict': () => ports().assert.strict,
    buffer: () => only({ Buffer: ports().Buffer }, absentFrom('buffer')),
    events() {
      const lacking = ABSENT_FROM_EVENTS.map((name) => [
        name,
        unavailable(absentFrom('events')(name)),
      ]);
      return Object.assign(ports().EventEmitter, Object.fromEntries(lacking));
    },
    timers: () => only({ ...timers }, absentFrom('timers')),
    'timers/promises': () => only({ ...promised }, absentFrom('timers/promises')),
    console: () => console,
    process: () => process,
    perf_hooks: () => only({ performance }, absentFrom('perf_hooks')),
    util() {
      const { inherits, promisify } = ports();
      // This tells `promisify` that these two take their callback first.
      for (const name of ['setTimeout', 'setImmediate'] as const)
        Reflect.set(timers[name], promisify.custom, promised[name]);
      return only({ format, inherits, inspect, isDeepStrictEqual, promisify }, absentFrom('util'));
    },
  };
}
