// A realm is a fresh set of globals. It is handed only strings, and things that were made inside it.
import vm from 'node:vm';
import type { Host, Runtime } from '../inside/runtime';
import {
  type Definition,
  type LibraryName,
  MEMORY,
  type Module,
  MODULE_PARAMETERS,
} from '../protocol';

const libraries = new Map<LibraryName, { code: string; script?: vm.Script }>();
const modules = new Map<string, Module & { script?: vm.Script }>();
const programs = new Map<string, string>();
/** These top-level statements have been seen never to end. */
const endless = new Set<string>();
const nothing = new vm.Script('');

export function define(definition: Definition): void {
  if ('library' in definition) libraries.set(definition.library, definition);
  else if ('module' in definition) modules.set(definition.module, definition.definition);
  else programs.set(definition.program, JSON.stringify(definition.layout));
}

/**
 * Before Node 22.8 each use of a global in a realm is many times slower than usual, so code that is
 * within its time limit on one Node could exceed it on another. These globals are therefore passed
 * in as variables.
 */
const GLOBALS =
  'Array, BigInt, Boolean, Infinity, JSON, Map, Math, NaN, Number, Object, Reflect, Set, String, Symbol';

/** Makes a script of an expression, whose lines are counted from the start of `rest`. */
function scriptOf(start: string, rest: string, filename: string): vm.Script {
  const source = `((${GLOBALS}) => ${start}\n${rest})(${GLOBALS})`;
  return new vm.Script(source, { filename, lineOffset: -1 });
}

function libraryScript(name: LibraryName): vm.Script {
  const library = libraries.get(name)!;
  return (library.script ??= scriptOf('', library.code, 'sandbox'));
}

function moduleScript(id: string): vm.Script {
  const module = modules.get(id)!;
  const head = `function (${MODULE_PARAMETERS}) {`;
  return (module.script ??= scriptOf(head, `${module.code}\n}`, `submission:${id}`));
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function createRealm(exchange: Host['exchange']): Runtime {
  // Before Node 22.8 the globals need an object, which must lead to nothing outside.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  const host: Host = {
    layoutOf: (program) => programs.get(program)!,
    moduleOf: (id) => JSON.stringify({ ...modules.get(id), script: undefined }),
    factoryOf: (id) => moduleScript(id).runInContext(context),
    library: (name) => libraryScript(name).runInContext(context),
    hasMemory: (bytes) => process.memoryUsage().arrayBuffers + bytes < MEMORY.typedArraysMb * 2e6,
    isEndless: (statement) => endless.has(statement),
    noteEndless: (statement) => void endless.add(statement),
    runMicrotasks: () => void nothing.runInContext(context),
    wallMs: () => process.uptime() * 1000,
    cpuMs,
    exchange,
  };
  return libraryScript('runtime').runInContext(context).start(host);
}
