// Bundles the code that runs in the sandbox, which can read no files and so gets it as text. The
// handout has the texts ready-made, in place of this file.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { BuildOptions } from 'esbuild';
import { dependencies } from '../../package.json';
import { cached } from '../support/cache';
import { hashOf } from '../support/hash';
import { readTexts } from '../support/tree';
import type { LibraryName } from './protocol';

export type BundleName = LibraryName | 'child' | 'relay';

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

const standIns = './inside/jest/stand-ins.ts';

/** These options make a script whose value is the entry's exports. */
const inContext: BuildOptions = {
  format: 'iife',
  globalName: 'bundle',
  banner: { js: '(() => { "use strict";' },
  footer: { js: 'return bundle; })()' },
  // Libraries look for Buffer and Event, and do without them. In the sandbox, a look would load or refuse one.
  define: { Buffer: 'undefined', Event: 'undefined', 'process.env.NODE_ENV': '"production"' },
};

const whole = (contents: string): BuildOptions => ({
  ...inContext,
  stdin: { contents, resolveDir: __dirname },
});

const RECIPES: Record<BundleName, BuildOptions> = {
  child: {
    entryPoints: ['./child/main.ts'],
    platform: 'node',
    banner: { js: '"use strict";' },
    minify: true,
  },
  relay: { entryPoints: ['./relay.ts'], platform: 'node' },
  'built-ins': whole("require('../bin/supplied-built-ins')"),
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
  },
  'jest-mock': {
    ...whole("module.exports = require('jest-mock')"),
    alias: { 'jest-util': standIns },
  },
  'fast-check': whole("module.exports = require('fast-check')"),
  'node-ports': { ...inContext, entryPoints: ['./inside/node-ports.ts'] },
};

export const BUNDLE_NAMES = Object.keys(RECIPES) as BundleName[];

interface Bundle {
  code: string;
  /** These are the licences of the packages in the bundle. */
  licences: string[];
}

/** `inputs` are the files of a bundle, by their paths from this folder. */
export function licencesOf(inputs: string[]): string[] {
  const folders = inputs.flatMap(
    (input) => PACKAGE.exec(path.resolve(__dirname, input).replaceAll(path.sep, '/'))?.[0] ?? [],
  );
  return [...new Set(folders)].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${path.basename(folder)}\n\n${readFileSync(path.join(folder, name))}`),
  );
}

function build(name: BundleName): Bundle {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a first run needs it
  const { buildSync, stop } = require('esbuild') as typeof import('esbuild');
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: path.resolve(__dirname),
    bundle: true,
    write: false,
    metafile: true,
    target: 'node20',
    minifyWhitespace: true,
    legalComments: 'none',
    logLevel: 'silent',
    // A field that is only assigned later would reach a setter that student code put on a prototype.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    ...RECIPES[name],
  });
  void stop();
  // The code keeps its modules' paths, which should say nothing of this computer.
  const code = outputFiles![0].text.replace(/"\.\.\/[^"\n]*?node_modules\//g, '"');
  return { code, licences: licencesOf(Object.keys(metafile!.inputs)) };
}

let sources: string | undefined;
const known = new Map<BundleName, Bundle>();

function built(name: BundleName): Bundle {
  const supplied = (): Buffer => readFileSync(path.join(__dirname, '../bin/supplied-built-ins.js'));
  sources ??= hashOf(JSON.stringify([dependencies, readTexts(__dirname), `${supplied()}`]));
  if (!known.has(name))
    known.set(
      name,
      cached([name, sources], () => build(name)),
    );
  return known.get(name)!;
}

export const bundle = (name: BundleName): string => built(name).code;

/** Returns the licences of the packages that are built into the bundles. */
export const bundledLicences = (): string[] => [
  ...new Set(BUNDLE_NAMES.flatMap((name) => built(name).licences)),
];
