import { MEMORY } from '../protocol';
import { stop } from './guard';

type Allocator = {
  new (...args: unknown[]): object;
  prototype: object;
  BYTES_PER_ELEMENT?: number;
};

// These block, start threads, or depend on when garbage is collected.
const REMOVED = ['Atomics', 'SharedArrayBuffer', 'WebAssembly', 'WeakRef', 'FinalizationRegistry'];
const ELEMENTS = ['Int8', 'Uint8', 'Uint8Clamped', 'Int16', 'Uint16', 'Int32', 'Uint32'];
const WIDE_ELEMENTS = ['Float16', 'Float32', 'Float64', 'BigInt64', 'BigUint64'];
const CHECK_EVERY_BYTES = 4e6;

/** Typed arrays live outside the heap, so the heap's limit does not cover them. */
export function limitMemory(hasMemory: (bytes: number) => boolean): void {
  const globals = globalThis as unknown as Record<string, Allocator>;
  for (const name of REMOVED) delete globals[name];

  let unchecked = 0;
  const counting: ProxyHandler<Allocator> = {
    construct(target, args, kind) {
      const [source] = args;
      const length = Number(typeof source === 'object' ? source?.length : source) || 0;
      const bytes = length * (target.BYTES_PER_ELEMENT ?? 1);
      unchecked += bytes;
      if (unchecked > CHECK_EVERY_BYTES) {
        unchecked = 0;
        if (bytes > MEMORY.typedArraysMb * 1e6 || !hasMemory(bytes)) stop('memory');
      }
      return Reflect.construct(target, args, kind);
    },
  };
  const names = [...ELEMENTS, ...WIDE_ELEMENTS].map((element) => `${element}Array`);
  for (const name of ['ArrayBuffer', ...names].filter((each) => each in globals)) {
    const { prototype } = globals[name];
    prototype.constructor = globals[name] = new Proxy(globals[name], counting);
  }
}
