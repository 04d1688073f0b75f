// The first code to run in a fresh context. It keeps the host's functions to itself.
import type { ScriptName, TestPlan } from '../protocol';
import { Caller } from './caller';
import { halt } from './guard';
import { type Factory, Loader } from './loader';
import { limitMemory } from './memory';
import { imitateNode } from './node';
import { takeOutput } from './output';
import { makeRepeatable, rewind } from './repeatable';
import { TestFile } from './test-file';
import { encode, parse } from './values';

export interface Host {
  about(module: string): string;
  factory(module: string): Factory;
  library(name: ScriptName): unknown;
  hasMemory(bytes: number): boolean;
  /** Takes a `Question` and gives its `Answer`, both as JSON. */
  ask(question: string): string;
}

/** Only plain values cross, so objects go as JSON. */
export interface Runtime {
  /** Says what all later calls are to. */
  serve(callee: string): void;
  call: Caller['call'];
  loadTests(plan: string): string;
  startTest(index: number): void;
  /** The running test's reply, or '' if it needs to go on. */
  poll(): string;
}

export function start(rawHost: Host): Runtime {
  const host = shield(rawHost);
  Error.stackTraceLimit = 30;
  makeRepeatable();
  limitMemory(host.hasMemory);
  const loader = new Loader(host, imitateNode(host));
  let caller: Caller;
  let tests: TestFile;

  return {
    serve: (json) => void (caller = new Caller(parse(json), loader)),
    call: (input, steps, items, keepState, trial) =>
      caller.call(input, steps, items, keepState, trial),
    loadTests(json) {
      rewind();
      tests = new TestFile(parse(json) as TestPlan, loader, host);
      return encode({ ...tests.load(), output: takeOutput() });
    },
    startTest: (index) => tests.start(index),
    poll() {
      const reply = tests.poll();
      return reply ? encode({ ...reply, output: takeOutput() }) : '';
    },
  };
}

/** An error made by the host, as on a stack overflow, would lead back to the host's globals. */
function shield(host: Host): Host {
  const guarded =
    <A, R>(operation: (argument: A) => R) =>
    (argument: A): R => {
      try {
        return operation(argument);
      } catch {
        return halt('recursion', '');
      }
    };
  return {
    about: guarded(host.about),
    factory: guarded(host.factory),
    library: guarded(host.library),
    hasMemory: guarded(host.hasMemory),
    ask: guarded(host.ask),
  };
}
