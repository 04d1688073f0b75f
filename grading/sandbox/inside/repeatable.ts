// Random numbers and the clock give the same values on every run.
const START = Date.UTC(2020, 0, 1);
const { imul } = Math;

let seed = 0;
let elapsed = 0;

export function rewind(): void {
  seed = 1;
  elapsed = 0;
}

/** Moves a little on every look, so that waiting for the clock comes to an end. */
export function now(): number {
  return (elapsed += 0.01);
}

export function advanceTo(time: number): void {
  if (time > elapsed) elapsed = time;
}

export function makeRepeatable(): void {
  Math.random = (): number => {
    seed = (seed + 0x9e3779b9) | 0;
    const bits = imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
    return (imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 0) / 2 ** 32;
  };
  const NativeDate = Date;
  NativeDate.now = (): number => START + Math.floor(now());
  globalThis.Date = NativeDate.prototype.constructor = new Proxy(NativeDate, {
    apply: () => new NativeDate(NativeDate.now()).toString(),
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length > 0 ? args : [NativeDate.now()], kind),
  });
  stopOtherClocks(NativeDate);
}

/** Given no date, these would read the machine's clock. */
function stopOtherClocks({ now: time }: DateConstructor): void {
  delete (globalThis as { Temporal?: unknown }).Temporal;
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')!.get!;
  const { apply } = Reflect;
  prototype.formatToParts = function (date = time()) {
    return apply(formatToParts, this, [date]);
  };
  Object.defineProperty(prototype, 'format', {
    get() {
      const format = apply(formatOf, this, []);
      return (date = time()) => format(date);
    },
  });
}
