// The first code to run in a fresh context. It keeps the host's functions to itself.
import { type Call, CHEAP_TO_LOAD, type Reply, type ScriptName, type TestPlan } from '../protocol';
import { watchBuiltIns } from './built-ins';
import { withDefaultExport } from './default-export';
import { allowSteps, faultOf, halt, haltedBy, remainingSteps } from './guard';
import { type Factory, Loader } from './loader';
import { limitMemory } from './memory';
import { imitateNode } from './node';
import { takeOutput } from './output';
import { makeRepeatable, rewind } from './repeatable';
import { TestFile } from './test-file';
import { beginTrial } from './trial';
import { encode, parse, plain } from './values';

export interface Host {
  about(module: string): string;
  factory(module: string): Factory;
  library(name: ScriptName): unknown;
  hasMemory(bytes: number): boolean;
  ask(argument: string): string;
}

/** Arguments and results are JSON. */
export interface Runtime {
  call(call: string): string;
  loadTests(plan: string): string;
  startTest(index: number): void;
  /** The running test's reply, or '' if it needs to go on. */
  poll(): string;
}

/** A driver puts every value that comes from the student's code through `plain`. */
export type Driver = (student: never, input: never, plain: (value: unknown) => unknown) => unknown;

const LOADING_STEPS = 50_000_000;

export function start(rawHost: Host): Runtime {
  const host = shield(rawHost);
  Error.stackTraceLimit = 30;
  makeRepeatable();
  limitMemory(host.hasMemory);
  const loader = new Loader(host, imitateNode(host));
  let loadingCost = 0;
  let isLoaded = false;
  let tests: TestFile;
  let hasChanged: (() => boolean) | undefined;

  function load(call: Call): never {
    const mayReuse = call.keepState || loadingCost > CHEAP_TO_LOAD;
    const isClean = isLoaded && call.state === 'nowhere';
    if (!mayReuse && !isClean) loader.forget(call.state === 'anywhere');
    isLoaded = false;
    allowSteps(LOADING_STEPS);
    // Before the student's code can replace anything that the driver keeps.
    if (call.driver) loader.load(call.driver);
    const student = loader.load(call.entry);
    if (haltedBy()) halt('steps', '');
    isLoaded = true;
    // What the file prints as it loads is shown once.
    if (call.driver) takeOutput();
    loadingCost = Math.max(loadingCost, LOADING_STEPS - remainingSteps());
    return withDefaultExport(student) as never;
  }

  function run(call: Call): Reply {
    let loading = true;
    try {
      rewind();
      if (call.trial !== undefined) beginTrial(call.trial);
      if (call.state === 'anywhere') hasChanged ??= watchBuiltIns();
      const student = load(call);
      if (!call.driver) return { steps: loadingCost };
      loading = false;
      const driver = loader.load(call.driver) as { run: Driver };
      allowSteps(call.steps);
      const value = driver.run(student, parse(call.input!) as never, plain);
      return haltedBy() ? { fault: haltedBy() } : { value, steps: call.steps - remainingSteps() };
    } catch (error) {
      return { fault: { ...faultOf(error), loading } };
    }
  }

  return {
    call(json) {
      const call: Call = parse(json);
      const reply = run(call);
      const isSoiled = hasChanged?.() || undefined;
      return encode({ ...reply, isSoiled, trial: call.trial, output: takeOutput() });
    },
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
