// Each side has a table of the objects that have crossed in a session. Each object keeps its
// identity, and a change to a copied one crosses with the next message, so both sides see one
// object.
import { holdsItems, KINDS, kindOf } from './kinds';
import type { Entry, Message, Value } from './message';
import type { Names } from './names';

/** Changes are looked for in the copies that crossed last, so that a long session stays quick. */
const MAX_WATCHED = { objects: 1000, items: 100_000 };

type Shared = object | symbol;

interface Copy {
  kind: string;
  /** These are the contents as the other side has them, once they have crossed. */
  contents?: unknown[];
}

function symbolName(symbol: symbol): string | undefined {
  const name = symbol.description?.replace('Symbol.', '') ?? '';
  if (Symbol[name as keyof typeof Symbol] === symbol) return name;
  return Symbol.keyFor(symbol) === undefined ? undefined : `for ${symbol.description}`;
}

export class ObjectTable {
  private readonly byId = new Map<string, Shared>();
  private readonly ids = new Map<Shared, string>();
  /** The other side has a handle to each of these objects. */
  private readonly lent = new Set<unknown>();
  private readonly copies = new Map<object, Copy>();
  private readonly recent = new Set<object>();
  /** Ids start with the number of their message, so one odd answer does not shift all later ids. */
  private messages = 0;

  constructor(
    private readonly names: Names,
    private readonly newHandle: (isFunction: boolean) => object,
  ) {}

  isLent(value: unknown): boolean {
    return this.lent.has(value);
  }

  write(values: unknown[]): Pick<Message, 'values' | 'objects'> {
    const number = ++this.messages;
    const objects: Entry[] = [];
    const reached = new Set<object>();
    let count = 0;

    const encode = (value: unknown): Value => {
      if (typeof value === 'number') {
        if (Object.is(value, -0)) return ['number', '-0'];
        return Number.isFinite(value) ? value : ['number', `${value}`];
      }
      if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
      if (value === undefined) return ['undefined'];
      if (typeof value === 'bigint') return ['bigint', `${value}`];
      const shared = value as Shared;
      const name = typeof shared === 'symbol' ? symbolName(shared) : this.names.nameOf(shared);
      if (name) return [typeof shared === 'symbol' ? 'symbol' : 'named', name];
      if (!this.ids.has(shared)) {
        const handle = this.add(`${number}.${++count}`, shared);
        if (handle) objects.push(handle);
      }
      if (typeof shared === 'object' && this.copies.has(shared)) reached.add(shared);
      return ['ref', this.ids.get(shared)!];
    };

    const addIfChanged = (object: object): void => {
      const copy = this.copies.get(object)!;
      const kind = KINDS[copy.kind];
      if (copy.contents && kind.holds?.(object as never, copy.contents)) return;
      const contents = kind.read(object as never);
      if (copy.contents && holdsItems(contents, copy.contents)) return;
      const isNew = !copy.contents;
      copy.contents = contents;
      const entry: Entry = [this.ids.get(object)!, copy.kind, contents.map(encode)];
      const prototype = Object.getPrototypeOf(object);
      const isPlain = this.names.nameOf(prototype) === `${copy.kind}.prototype`;
      const isFrozen = Object.isFrozen(object) && !ArrayBuffer.isView(object);
      if (isNew && (!isPlain || isFrozen)) entry.push(encode(prototype), isFrozen);
      objects.push(entry);
    };

    const encoded = values.map(encode);
    for (const object of this.recent) addIfChanged(object);
    // A set that grows while it is walked reaches data of any depth with no recursion.
    for (const object of reached) if (!this.recent.has(object)) addIfChanged(object);
    this.noteRecent(reached);
    return objects.length > 0 ? { values: encoded, objects } : { values: encoded };
  }

  /** Throws if the message is not one that `write` could have made. */
  read({ values, objects }: Message): unknown[] {
    this.messages++;
    if (objects) this.readObjects(objects);
    return values.map(this.decode);
  }

  private readObjects(objects: Entry[]): void {
    for (const entry of objects) if (!this.byId.has(entry[0])) this.create(entry);
    const changed = new Set<object>();
    for (const [id, , written, prototype, isFrozen] of objects) {
      const object = this.byId.get(id) as object;
      const copy = this.copies.get(object);
      if (!copy) continue;
      const kind = KINDS[copy.kind];
      kind.write(object as never, (written as Value[]).map(this.decode));
      copy.contents = kind.read(object as never);
      if (prototype !== undefined) Object.setPrototypeOf(object, this.decode(prototype) as object);
      if (isFrozen) Object.freeze(object);
      changed.add(object);
    }
    this.noteRecent(changed);
  }

  /** Gives the entry for a handle or a symbol. A copy's is made once its contents have been read. */
  private add(id: string, value: Shared): Entry | undefined {
    this.remember(id, value);
    if (typeof value === 'symbol') return [id, 'symbol', [value.description ?? '']];
    const isFunction = typeof value === 'function';
    const kind = !isFunction && kindOf(value, this.names.isProvided(Object.getPrototypeOf(value)));
    if (kind) return void this.copies.set(value, { kind });
    this.lent.add(value);
    return [id, isFunction ? 'function' : 'handle'];
  }

  private create([id, kind, contents]: Entry): void {
    if (kind === 'symbol') return this.remember(id, Symbol(String(contents![0])));
    if (!contents) return this.remember(id, this.newHandle(kind === 'function'));
    const object = KINDS[kind].create(contents);
    this.copies.set(object, { kind, contents: [] });
    this.remember(id, object);
  }

  private remember(id: string, value: Shared): void {
    this.byId.set(id, value);
    this.ids.set(value, id);
  }

  private readonly decode = (value: Value): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const tag = value[0];
    const text = value[1] ?? '';
    if (tag === 'ref') return this.byId.get(text);
    if (tag === 'named') return this.names.get(text);
    if (tag === 'number') return Number(text);
    if (tag === 'bigint') return BigInt(text);
    if (tag !== 'symbol') return undefined;
    const wellKnown = Symbol[text as keyof typeof Symbol];
    return typeof wellKnown === 'symbol' ? wellKnown : Symbol.for(text.slice('for '.length));
  };

  private noteRecent(crossed: Set<object>): void {
    if (crossed.size === 0) return;
    const { recent } = this;
    for (const object of crossed) {
      recent.delete(object);
      recent.add(object);
    }
    const sizeOf = (object: object): number => this.copies.get(object)!.contents?.length ?? 0;
    let items = 0;
    for (const object of recent) items += sizeOf(object);
    for (const oldest of recent) {
      const fits = recent.size <= MAX_WATCHED.objects && items <= MAX_WATCHED.items;
      if (fits || recent.size === crossed.size) break;
      items -= sizeOf(oldest);
      recent.delete(oldest);
    }
  }
}
