/** Stands in for a library that is slow to load, since most runs end before they reach a use of it. */
export function onFirstUse(load: () => object): object {
  let loaded: object | undefined;
  const library = (): object => (loaded ??= load());
  const standIn: object = new Proxy(
    {},
    {
      // The compiler's import helpers read these two at once.
      get: (_, key) =>
        key === '__esModule' || (key === 'default' ? standIn : Reflect.get(library(), key)),
      has: (_, key) => key in library(),
      ownKeys: () => Object.keys(library()),
      getOwnPropertyDescriptor: (_, key) =>
        key in library()
          ? { value: Reflect.get(library(), key), enumerable: true, configurable: true }
          : undefined,
    },
  );
  return standIn;
}
