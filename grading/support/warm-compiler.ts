// TypeScript is 9 MB of source, and V8 spends a tenth of a single grading on compiling it.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import { writeAtomically } from './files';
import { hashOf } from './hash';
import { cacheFolder } from './paths';

let unsaved: { script: vm.Script; file: string } | undefined;

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

/** From now on, TypeScript is loaded with the bytecode that an earlier process kept. */
export function loadCompilerWarm(): void {
  const compiler = require.resolve('typescript');
  const loadAsUsual = require.extensions['.js'];
  require.extensions['.js'] = (module, filename) => {
    if (filename !== compiler) return loadAsUsual(module, filename);
    const source = readFileSync(filename, 'utf8');
    const version = readFileSync(require.resolve('typescript/package.json'), 'utf8');
    const key = JSON.stringify([version, process.version, process.arch, process.execArgv]);
    const file = path.join(cacheFolder('war-bytecode'), hashOf(key));
    const cachedData = readIfThere(file);
    const script = new vm.Script(Module.wrap(source), { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) unsaved = { script, file };
    const scope = [Module.createRequire(filename), module, filename, path.dirname(filename)];
    script.runInThisContext()(module.exports, ...scope);
  };
}

/** V8 compiles a function when it is first called, so this is for after a grading. */
export function keepCompilerWarm(): void {
  try {
    if (unsaved) writeAtomically(unsaved.file, unsaved.script.createCachedData());
  } catch {
    // The cache only saves time.
  }
  unsaved = undefined;
}
