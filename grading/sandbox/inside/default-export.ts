/**
 * Lets a default export stand for the named one that a driver asks for. The default has no name of
 * its own to those who import it, so a class is taken whatever it is called.
 */
export function withDefaultExport(exports: unknown): unknown {
  type Table = Record<PropertyKey, unknown>;
  const main = typeof exports === 'function' ? exports : (exports as Table | null)?.default;
  if (!main) return exports;
  const standsFor = (key: PropertyKey): boolean =>
    typeof main === 'function' &&
    typeof key === 'string' &&
    (main.name === key || main.name.startsWith('default') || /^[A-Z]/.test(key));
  const get = (_: object, key: PropertyKey): unknown =>
    (exports as Table)[key] ?? (main as Table)[key] ?? (standsFor(key) ? main : undefined);
  return new Proxy({}, { get });
}
