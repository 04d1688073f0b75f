// Both sides have their own built-in and provided classes, so those cross by name.
import { KINDS } from './kinds';

const ERRORS = ['Range', 'Type', 'Syntax', 'Reference', 'URI', 'Eval', 'Aggregate'];
/** `Function` is not among them, because a test must never be handed a way to compile text. */
const BUILT_IN = [
  ...Object.keys(KINDS),
  ...ERRORS.map((name) => `${name}Error`),
  ...['Promise', 'String', 'Number', 'Boolean'],
];

type Classes = Record<string, { prototype: object }>;

let builtIn: { byName: Map<string, object>; byObject: Map<object, string> } | undefined;

function builtIns(): NonNullable<typeof builtIn> {
  if (builtIn) return builtIn;
  const entries = BUILT_IN.flatMap((name): [string, object][] => {
    const found = (globalThis as unknown as Classes)[name];
    return [
      [name, found],
      [`${name}.prototype`, found.prototype],
    ];
  });
  entries.push(['Function.prototype', Function.prototype]);
  const byObject = new Map(entries.map(([name, object]) => [object, name]));
  return (builtIn = { byName: new Map(entries), byObject });
}

export class Names {
  private readonly byName = new Map<string, object>();
  private readonly byObject = new Map<object, string>();

  /** `load` imports a provided file, which must lead to a call of `addProvided`. */
  constructor(private readonly load: (file: string) => void) {}

  /** A private `#field` cannot be copied, so the classes of a file that has one cross as handles. */
  addProvided(file: string, code: string, exports: object): void {
    if (/\.#\w/.test(code)) return;
    for (const [key, value] of Object.entries(exports)) {
      if (typeof value !== 'function' || !value.prototype || this.byObject.has(value)) continue;
      this.add(`${file}:${key}`, value);
      // With the constructor's parameters in the name, an instance can be shown as a call of it.
      const parameters = /constructor\(([\w, ]*)\)/.exec(`${value}`)?.[1] ?? '';
      this.add(`${file}:${key}.prototype(${parameters})`, value.prototype);
    }
  }

  isProvided(object: object): boolean {
    return this.byObject.has(object);
  }

  nameOf(object: object): string | undefined {
    return builtIns().byObject.get(object) ?? this.byObject.get(object);
  }

  get(name: string): object | undefined {
    if (name.includes(':') && !this.byName.has(name)) this.load(name.split(':')[0]);
    return builtIns().byName.get(name) ?? this.byName.get(name);
  }

  private add(name: string, object: object): void {
    this.byName.set(name, object);
    this.byObject.set(object, name);
  }
}
