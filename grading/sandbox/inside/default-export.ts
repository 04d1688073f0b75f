type Exports = Record<string, unknown>;

/**
 * Lets a default export stand for the named one that a test asks for. A default export has no name
 * for those who import it, so a class is taken whatever it is called, though only an error class
 * stands for an error class.
 */
export function exportOf(exports: unknown, name: string): unknown {
  const named = (exports as Exports | null)?.[name];
  const main = typeof exports === 'function' ? exports : (exports as Exports | null)?.default;
  if (named !== undefined || !main) return named;
  const standsForIt =
    typeof main === 'function' &&
    (!/(Error|Exception)$/.test(name) || main.prototype instanceof Error) &&
    (main.name === name || main.name.startsWith('default') || /^([A-Z]|default$)/.test(name));
  return (main as Exports)[name] ?? (standsForIt ? main : undefined);
}
