// This is the first code to run in a fresh realm. It keeps the host's functions to itself.
import type { LibraryName } from '../protocol';
import { watchBuiltIns } from './built-ins';
import { allow, useClocks } from './guard';
import type { Factory } from './loader';
import { limitMemory } from './memory';
import { normalizeBuiltIns } from './newer-built-ins';
import { imitateNode } from './node';
import { makeRepeatable } from './repeatable';
import { Session } from './session';
import { TestFile } from './test-file';
import { parse } from './values';

/** No object of the host's may enter the realm, so data comes as JSON. */
export interface Host {
  layoutOf(program: string): string;
  moduleOf(id: string): string;
  factoryOf(id: string): Factory;
  library(name: LibraryName): unknown;
  hasMemory(bytes: number): boolean;
  isEndless(statement: string): boolean;
  noteEndless(statement: string): void;
  runMicrotasks(): void;
  wallMs(): number;
  cpuMs(): number;
  /**
   * Sends a line, and returns the grader's next message, or undefined if the grader has left the
   * session.
   */
  exchange(line: string): string | undefined;
}

export interface Runtime {
  open(opening: string): void;
  answer(message: string): string;
  /** Runs a student's test file to its end, and gives the last line of that run. */
  runTests(plan: string): string;
  /** `isOver` says that the batch has no more messages for this session. */
  endsBatch(isOver: boolean): boolean;
  /** Tells whether a session has left something on a built-in or a global. */
  hasChanged(): boolean;
}

export function start(rawHost: Host): Runtime {
  const host = shield(rawHost);
  Error.stackTraceLimit = 30;
  useClocks(host);
  makeRepeatable();
  limitMemory(host.hasMemory);
  const packages = imitateNode(host);
  let hasChanged: (() => boolean) | undefined;
  normalizeBuiltIns(() => {
    const hadChanged = hasChanged?.();
    host.library('built-ins');
    hasChanged &&= hadChanged ? () => true : watchBuiltIns();
  });
  let session: Session | undefined;
  let testFile: TestFile | undefined;

  return {
    open(opening) {
      hasChanged ??= watchBuiltIns();
      // Any promise callbacks that the last session left behind are stopped at their first step.
      allow({ steps: -1, cpuMs: 0 });
      host.runMicrotasks();
      session = new Session(parse(opening), host, packages);
    },
    answer: (message) => session?.answer(message) ?? TestFile.FINISHED,
    runTests: (plan) => (testFile = new TestFile(parse(plan), host, packages)).run(),
    endsBatch: (isOver) => testFile?.isOutOfStep ?? !!session?.endsBatch(isOver),
    hasChanged: () => !!hasChanged?.(),
  };
}

/** An error made by the host, as on a stack overflow, would lead back to the host's globals. */
function shield(host: Host): Host {
  const guarded =
    (operation: (argument: never) => unknown) =>
    (argument: never): unknown => {
      try {
        return operation(argument);
      } catch {
        throw new RangeError('Maximum call stack size exceeded');
      }
    };
  const entries = Object.entries(host).map(([name, operation]) => [name, guarded(operation)]);
  return Object.fromEntries(entries);
}
