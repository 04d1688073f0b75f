import path from 'node:path';
import { type BuildOptions, buildSync, stop } from 'esbuild';
import { codeCacheOf } from './code-cache';
import { sandboxFlags } from './flags';
import type { Script, ScriptName } from './protocol';

const standIns = './inside/jest/stand-ins.ts';

/** A script whose value is the entry's exports. */
const inContext: BuildOptions = {
  format: 'iife',
  globalName: 'bundle',
  banner: { js: '(() => { "use strict";' },
  footer: { js: 'return bundle; })()' },
};

const whole = (contents: string): BuildOptions => ({
  ...inContext,
  stdin: { contents, resolveDir: __dirname },
});

const RECIPES: Record<ScriptName | 'child', BuildOptions> = {
  child: {
    entryPoints: ['./child/main.ts'],
    platform: 'node',
    banner: { js: '"use strict";' },
    minify: true,
  },
  runtime: { ...inContext, entryPoints: ['./inside/runtime.ts'] },
  jest: {
    ...inContext,
    entryPoints: ['./inside/jest/kit.ts'],
    alias: {
      chalk: './inside/jest/no-colour.ts',
      'ansi-styles': './inside/jest/no-colour.ts',
      'jest-util': standIns,
      'jest-message-util': standIns,
      'node:util': standIns,
      path: standIns,
    },
    define: { 'process.env.NODE_ENV': '"production"' },
  },
  'jest-mock': {
    ...whole("module.exports = require('jest-mock')"),
    alias: { 'jest-util': standIns },
  },
  'fast-check': whole("module.exports = require('fast-check')"),
  assert: whole("module.exports = require('./inside/assert').default"),
};

const built = new Map<string, string>();
const withCaches = new Map<ScriptName, string>();

/** The code that runs in the sandbox, which can read no files and so gets it as text. */
export function bundle(name: keyof typeof RECIPES): string {
  if (!built.has(name)) {
    const { outputFiles } = buildSync({
      absWorkingDir: path.resolve(__dirname),
      bundle: true,
      write: false,
      target: 'node20',
      minifyWhitespace: true,
      legalComments: 'none',
      logLevel: 'silent',
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      ...RECIPES[name],
    });
    built.set(name, outputFiles![0].text);
  }
  return built.get(name)!;
}

/** A `Script`, as JSON. */
export function scriptFor(name: ScriptName): string {
  return withCaches.get(name) ?? JSON.stringify({ code: bundle(name) } satisfies Script);
}

/** For a process that will run for long: builds and compiles all, and frees the bundler's memory. */
export async function bundleAll(): Promise<void> {
  for (const name of Object.keys(RECIPES)) bundle(name as keyof typeof RECIPES);
  for (const name of ['runtime', 'jest', 'fast-check'] as const) {
    const script: Script = { code: bundle(name), cache: codeCacheOf(bundle(name), sandboxFlags()) };
    withCaches.set(name, JSON.stringify(script));
  }
  await stop();
}
