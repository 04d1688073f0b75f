// Imitates just enough of Node for code that logs, asserts or copies. The rest can be imported, but
// not used.
import type NodeAssert from 'node:assert';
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

const ABSENT = ['Buffer', 'URL', 'TextEncoder', 'TextDecoder', 'crypto', 'fetch'];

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
  Object.assign(globalThis, {
    global: globalThis,
    process,
    queueMicrotask,
    structuredClone: (value: unknown) => deserialize(serialize(value)),
    prompt: unavailable('There is no input to read while grading.'),
    ...Object.fromEntries(
      ABSENT.map((name) => [name, unavailable(`${name} is not available while grading.`)]),
    ),
    __dirname: '.',
    __filename: 'submission',
  });
  let library: typeof NodeAssert | undefined;
  const assert = (): typeof NodeAssert => (library ??= host.library('assert') as typeof NodeAssert);
  function isDeepStrictEqual(left: unknown, right: unknown): boolean {
    const { notDeepStrictEqual } = assert();
    try {
      notDeepStrictEqual(left, right, 'They are equal.');
      return false;
    } catch {
      return true;
    }
  }
  const inspect = (value: unknown): string => describe(value);
  return {
    assert,
    'assert/strict': () => assert().strict,
    console: () => console,
    process: () => process,
    perf_hooks: () => only({ performance }, absentFrom('perf_hooks')),
    util: () => only({ format, inspect, isDeepStrictEqual }, absentFrom('util')),
  };
}
