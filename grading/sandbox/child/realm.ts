import vm from 'node:vm';
import type { Host, Runtime } from '../inside/runtime';
import { MEMORY, MODULE_PARAMETERS, type Module, type Request, type ScriptName } from '../protocol';
import { receive, send } from './pipe';

const scripts = new Map<ScriptName, vm.Script>();
const modules = new Map<string, Module & { script?: vm.Script }>();
const nothing = new vm.Script('');

export function learn(request: Request): void {
  for (const [name, module] of Object.entries(request.modules)) modules.set(name, module);
}

function library(name: ScriptName): vm.Script {
  if (!scripts.has(name)) {
    send({ need: name });
    const [code, cache] = [receive().toString(), receive()];
    const cachedData = cache.length > 0 ? cache : undefined;
    scripts.set(name, new vm.Script(code, { filename: 'sandbox', cachedData }));
  }
  return scripts.get(name)!;
}

export interface Realm {
  runtime: Runtime;
  /** Lets promise callbacks run. */
  settle: () => void;
}

/** A fresh set of globals, which is handed only strings and things made inside it. */
export function createRealm(knownAnswers: string[] = []): Realm {
  let asked = 0;
  // Before Node 22.8 the globals need an object, which must lead to nothing outside.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  const host: Host = {
    about: (name) => JSON.stringify({ ...modules.get(name), code: '', script: undefined }),
    factory: (name) => scriptOf(name).runInContext(context),
    library: (name) => library(name).runInContext(context),
    hasMemory: (bytes) => process.memoryUsage().arrayBuffers + bytes < MEMORY.typedArraysMb * 2e6,
    ask(question) {
      if (asked < knownAnswers.length) return knownAnswers[asked++];
      send(question);
      return receive().toString();
    },
  };
  const { start } = library('runtime').runInContext(context);
  return { runtime: start(host), settle: () => nothing.runInContext(context) };
}

function scriptOf(name: string): vm.Script {
  const module = modules.get(name)!;
  return (module.script ??= new vm.Script(
    `(function (${MODULE_PARAMETERS}) {\n${module.code}\n})`,
    {
      filename: `submission:${name}`,
      lineOffset: -1,
    },
  ));
}
