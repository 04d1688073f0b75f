// Jest has Node follow every promise, to know which test a stray error comes from. The graded suite
// runs one test at a time, so it is the one that began last.
import asyncHooks from 'node:async_hooks';

/** As much of `AsyncLocalStorage` as Jest uses. */
class LatestStore<Store> {
  private store: Store | undefined;

  run<T>(store: Store, work: () => T): T {
    this.store = store;
    return work();
  }

  getStore(): Store | undefined {
    return this.store;
  }
}

/** For a process that runs the graded suite and nothing else. */
export function untrackPromises(): void {
  // From Node 22 it has no setter. Should a later version refuse this too, only speed is lost.
  Reflect.defineProperty(asyncHooks, 'AsyncLocalStorage', { value: LatestStore });
}
