import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { PARTS } from '../../tests/public/parts';
import { PROJECT } from './project';

const OUT = 'docs';

export function buildDocs(): number {
  const games = PARTS.map(({ file }) => file).filter((file) => !file.includes('.test.'));
  const entries = ['adt/index.ts', ...games].filter((file) => existsSync(path.join(PROJECT, file)));
  const typedoc = path.join(
    path.dirname(require.resolve('typedoc/package.json')),
    'bin',
    'typedoc',
  );
  const options = [
    '--out',
    OUT,
    '--name',
    'War',
    '--readme',
    'none',
    '--logLevel',
    'Error',
    '--skipErrorChecking',
    '--disableSources',
  ];
  const { status } = spawnSync(process.execPath, [typedoc, ...entries, ...options], {
    cwd: PROJECT,
    stdio: 'inherit',
  });
  if (status !== 0) return status ?? 1;
  makeReadable(path.join(PROJECT, OUT));
  console.log(`Open ${path.join(OUT, 'index.html')} in a browser.`);
  return 0;
}

/** Lets a web server read the pages, whatever the umask was. */
function makeReadable(file: string): void {
  const isFolder = statSync(file).isDirectory();
  chmodSync(file, isFolder ? 0o755 : 0o644);
  if (isFolder) for (const name of readdirSync(file)) makeReadable(path.join(file, name));
}
