// Counts the objects that the compiler makes. Unlike time, a count gives the same verdict on every
// machine. `setObjectAllocator` is not in TypeScript's typings, and compile.test.ts would notice
// its removal.
import v8 from 'node:v8';
import ts from 'typescript';

/** This is several times what an ordinary source file of the largest size takes. */
const MAX_OBJECTS = 1_000_000;
/** This limits the strings that the compiler works out, which can double with each line of source. */
const MAX_CHARACTERS = 4_000_000;
const MAX_HEAP_GROWTH = 130e6;
export const MAX_CPU_MS = 3500;
const CHECK_USAGE_EVERY = 2048;

export class TooBig extends Error {}

interface Made {
  text?: unknown;
  value?: unknown;
  texts?: string[];
}
type Maker = new (kind: unknown, second: unknown, third: unknown) => Made;

let isMetering = false;
let objects = 0;
let characters = 0;
let heapAtStart = 0;
let cpuAtStart = 0;
/** A string's object is made first and filled in later, so it is measured when the next is made. */
let unmeasured: Made | undefined;

const heap = (): number => v8.getHeapStatistics().used_heap_size;

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function startMetering(): void {
  [isMetering, objects, characters, heapAtStart, cpuAtStart] = [true, 0, 0, heap(), cpuMs()];
}

export function endMetering(): void {
  [isMetering, unmeasured] = [false, undefined];
}

function count(mayHoldText: Made | undefined): void {
  if (unmeasured) {
    const { text, value, texts = [text ?? value] } = unmeasured;
    for (const each of texts) characters += typeof each === 'string' ? each.length : 0;
  }
  unmeasured = mayHoldText;
  const isUsedUp =
    ++objects % CHECK_USAGE_EVERY === 0 &&
    (heap() - heapAtStart > MAX_HEAP_GROWTH || cpuMs() - cpuAtStart > MAX_CPU_MS);
  if (isUsedUp || objects > MAX_OBJECTS || characters > MAX_CHARACTERS) throw new TooBig();
}

const { objectAllocator, setObjectAllocator } = ts as unknown as {
  objectAllocator: Record<string, () => Maker>;
  setObjectAllocator(allocator: Record<string, () => Maker>): void;
};

function metered(Base: Maker, holdsText: (kind: unknown) => boolean): () => Maker {
  function Metered(kind: unknown, second: unknown, third: unknown): Made {
    const made = new Base(kind, second, third);
    if (isMetering) count(holdsText(kind) ? made : undefined);
    return made;
  }
  return () => Metered as unknown as Maker;
}

const { StringLiteral } = ts.SyntaxKind;
setObjectAllocator({
  getNodeConstructor: metered(
    objectAllocator.getNodeConstructor(),
    (kind) => kind === StringLiteral,
  ),
  getSymbolConstructor: metered(objectAllocator.getSymbolConstructor(), () => false),
  getTypeConstructor: metered(objectAllocator.getTypeConstructor(), () => true),
});
