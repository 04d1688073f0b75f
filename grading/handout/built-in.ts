import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { fromRoot } from '../support/paths';

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A file of the harness with the packages that it imports built in, under their licences. */
export function withPackagesBuiltIn(file: string): string {
  // From here the packages' paths, which the code keeps, say nothing of this computer.
  const absWorkingDir = path.join(require.resolve('jest/package.json'), '..', '..');
  const { outputFiles, metafile } = buildSync({
    absWorkingDir,
    entryPoints: [fromRoot(file)],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    minifyWhitespace: true,
    tsconfigRaw: {},
  });
  const folders = Object.keys(metafile.inputs)
    .map((input) => path.resolve(absWorkingDir, input))
    .filter((input) => input !== fromRoot(file))
    .map((input) => PACKAGE.exec(input.replaceAll(path.sep, '/'))![0]);
  const licences = [...new Set(folders)].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${path.basename(folder)}\n\n${readFileSync(path.join(folder, name))}`),
  );
  return `// @ts-nocheck\n${outputFiles[0].text}\n${licences.join('\n').replace(/^/gm, '// ')}\n`;
}
