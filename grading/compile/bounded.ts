// Limits the compiler's time and memory, since a few hundred bytes of source can keep it busy for
// ever.
import vm from 'node:vm';
import { cpuMs, endMetering, MAX_CPU_MS, startMetering, TooBig } from './meter';

const MAX_WALL_MS = 64 * MAX_CPU_MS;

/** A `vm` timeout is the only way to interrupt the compiler in a loop that the meter cannot see. */
const timing = vm.createContext();
const runWork = new vm.Script('work()');

/**
 * Runs the compiler on a student's text. Throws `TooBig` if that takes too much time or memory.
 * On a busy machine the work may be started again, so it must leave nothing half done.
 */
export function withinBounds<T>(work: () => T): T {
  if (timing.work) return work();
  for (let timeout = MAX_CPU_MS * 1.25; ;) {
    const cpuAtStart = cpuMs();
    timing.work = work;
    startMetering();
    try {
      return runWork.runInContext(timing, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      const share = (cpuMs() - cpuAtStart) / MAX_CPU_MS;
      if (share > 0.75 || timeout >= MAX_WALL_MS) throw new TooBig();
      timeout = Math.min(Math.ceil(timeout / share), MAX_WALL_MS);
    } finally {
      timing.work = undefined;
      endMetering();
    }
  }
}

/**
 * Runs optional work within the same bounds, and returns undefined if it throws or goes beyond
 * them.
 */
export function bounded<T>(work: () => T): T | undefined {
  try {
    return withinBounds(work);
  } catch {
    return undefined;
  }
}
