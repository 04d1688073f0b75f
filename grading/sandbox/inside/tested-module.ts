// Builds what a student's test file gets when it imports the code under test. The graded exports
// are answered by the grader, in another process. Anything else comes from the student's own file.
import { stop } from './guard';

type Table = Record<PropertyKey, unknown>;

/** The student's own file is loaded only if a test uses more of it than the graded exports. */
export interface OwnFile {
  exports(): Table;
  /** This says why the file cannot be used, if it cannot. `exports` then has its constants at most. */
  fault?: string;
}

/** `graded` holds names such as `Parser`, or such as `Parser.parse` for one static method alone. */
export function testedModule(remote: Table, graded: string[], file: OwnFile): object {
  const paths = graded.map((name) => name.split('.'));
  const owners = [...new Set(paths.map(([owner]) => owner))];
  const methodsOf = (owner: string): string[] =>
    paths.flatMap(([each, method]) => (each === owner && method ? [method] : []));
  const caller =
    (owner: string, method: string) =>
    (...args: unknown[]): unknown =>
      (remote[owner] as Record<string, (...args: unknown[]) => unknown>)[method](...args);

  /** Redirects the graded methods, so that the student's own helpers call the grader's versions too. */
  function redirected(exports: Table): Table {
    for (const [owner, method] of paths.filter((path) => path.length > 1)) {
      for (const holder of [exports[owner], exports.default] as (Table | undefined)[]) {
        for (const each of [holder, holder?.prototype] as (Table | undefined)[])
          if (each?.[method]) Reflect.set(each, method, caller(owner, method));
      }
    }
    return exports;
  }

  let loaded: Table | undefined;
  const ownExports = (): Table => (loaded ??= redirected(file.exports()));
  const lacking = (name: string): undefined =>
    file.fault ? stop('unavailable', `It uses ${name}, but ${file.fault}`) : undefined;

  function partlyGraded(owner: string): object {
    const ownClass = (use: string): Table =>
      (ownExports()[owner] ?? ownExports().default ?? lacking(use) ?? ownExports()) as Table;
    const methods = methodsOf(owner).map((method) => [method, caller(owner, method)]);
    const merged: object = new Proxy(
      Object.assign(function () {}, Object.fromEntries(methods)),
      {
        construct: (_, args) => Reflect.construct(ownClass(`new ${owner}()`) as never, args),
        get(target, key) {
          if (typeof key === 'symbol' || key in target) return Reflect.get(target, key);
          return key === owner ? merged : ownClass(`${owner}.${key}`)[key];
        },
      },
    );
    return merged;
  }

  const classes = new Map(
    owners.filter((each) => methodsOf(each).length > 0).map((each) => [each, partlyGraded(each)]),
  );
  function get(key: string | symbol): unknown {
    if (typeof key === 'symbol' || key === 'then') return undefined;
    if (key === '__esModule') return true;
    // A default import, or an import of the method by itself, can only mean the graded code.
    const owner = key === 'default' && owners.length === 1 ? owners[0] : key;
    if (owners.includes(owner)) return classes.get(owner) ?? remote[owner];
    const path = paths.find(([, method]) => method === key);
    return path ? caller(path[0], key) : (ownExports()[key] ?? lacking(key));
  }
  return new Proxy(
    {},
    {
      get: (_, key) => get(key),
      ownKeys: () => [...new Set([...owners, ...Object.keys(ownExports())])],
      getOwnPropertyDescriptor: (_, key) => ({
        get: () => get(key),
        enumerable: true,
        configurable: true,
      }),
    },
  );
}
