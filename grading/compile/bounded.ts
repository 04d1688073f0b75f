import vm from 'node:vm';

/** A `vm` timeout is the one way to interrupt the compiler. */
const timing = vm.createContext();

/** Runs the compiler on a student's text. Gives nothing if that throws or takes too long. */
export function bounded<T>(work: () => T): T | undefined {
  try {
    timing.work = work;
    return vm.runInContext('work()', timing, { timeout: 4000 });
  } catch {
    return undefined;
  }
}
