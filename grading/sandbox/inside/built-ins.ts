// Notices state that code leaves on a built-in, where loading its modules afresh would not clear it.
// Student code may have replaced any method, so these are captured before it runs.
const { getOwnPropertyDescriptor, ownKeys } = Reflect;
const { is } = Object;

const isObject = (value: unknown): value is object => Object(value) === value;

/** Lists every global, its prototype, and the objects that it holds, such as `process.env`. */
function builtIns(): object[] {
  const valuesOf = (owner: object): unknown[] =>
    ownKeys(owner).map((key) => getOwnPropertyDescriptor(owner, key)?.value);
  const globals = valuesOf(globalThis).filter(isObject);
  const inner = globals.flatMap(valuesOf).filter((value) => typeof value === 'object');
  return [...new Set([...globals, ...inner])].filter(isObject);
}

/** Returns a test of whether any built-in has changed since. */
export function watchBuiltIns(): () => boolean {
  const before = builtIns().map((owner) => {
    const keys = ownKeys(owner);
    const values = keys.map((key) => getOwnPropertyDescriptor(owner, key)?.value);
    return { owner, keys, values };
  });
  return () => {
    for (let i = 0; i < before.length; i++) {
      const { owner, keys, values } = before[i];
      if (ownKeys(owner).length !== keys.length) return true;
      for (let k = 0; k < keys.length; k++) {
        if (!is(getOwnPropertyDescriptor(owner, keys[k])?.value, values[k])) return true;
      }
    }
    return false;
  };
}
