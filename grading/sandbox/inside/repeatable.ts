// Gives the realm its clock and random numbers, and lets a test's spy stand in for a global.
import { Clock } from '../clock';

export const clock = new Clock();

/** A test has replaced these globals, as with `jest.spyOn`. The keys are names such as `console.log`. */
export const spiedGlobals = new Map<string, (...args: unknown[]) => unknown>();

export function makeRepeatable(): void {
  const spied = (name: string, usual: () => number) => (): number =>
    spiedGlobals.has(name) ? (spiedGlobals.get(name)!() as number) : usual();
  Math.random = spied('Math.random', clock.random);
  const { prototype } = Date;
  Object.assign(globalThis, clock.globals(spied('Date.now', clock.dateNow)));
  prototype.constructor = Date;
  stopOtherClocks();
}

/** When they are given no date, these would read the machine's clock. */
function stopOtherClocks(): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')!.get!;
  const { apply } = Reflect;
  prototype.formatToParts = function (date = clock.dateNow()) {
    return apply(formatToParts, this, [date]);
  };
  Object.defineProperty(prototype, 'format', {
    get() {
      const format = apply(formatOf, this, []);
      return (date = clock.dateNow()) => format(date);
    },
  });
}
