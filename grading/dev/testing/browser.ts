import fs from 'node:fs';
import path from 'node:path';

/** The path in CHROMIUM, or else a Chromium or Chrome on the PATH. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
