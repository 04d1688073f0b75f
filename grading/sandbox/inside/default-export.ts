type Exports = Record<string, unknown>;

/**
 * A default export has no name for those who import it, so a class is taken whatever it is called,
 * though only an error class stands for an error class.
 */
function mayBeCalled(main: { name: string; prototype: unknown }, name: string): boolean {
  if (/(Error|Exception)$/.test(name) && !(main.prototype instanceof Error)) return false;
  return main.name.startsWith('default') || /^([A-Z]|default$)/.test(name);
}

/** Lets a default export stand for the named one that a test asks for. */
export function exportOf(exports: unknown, name: string): unknown {
  const named = (exports as Exports | null)?.[name];
  const main = typeof exports === 'function' ? exports : (exports as Exports | null)?.default;
  if (named !== undefined || !main) return named;
  const standsForIt = typeof main === 'function' && (main.name === name || mayBeCalled(main, name));
  return (main as Exports)[name] ?? (standsForIt ? main : undefined);
}
