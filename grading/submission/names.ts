import { posix } from 'node:path';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
// This matches what an LMS, a browser or a file manager adds to a repeated name: list-1, list (1),
// list copy 2.
const COPY_MARK = new RegExp(
  `(?:-${UUID}|[- ]\\d{1,3}| ?\\(\\d+\\)|(?: -)? copy){1,3}(?=\\.)`,
  'g',
);

/**
 * Returns the same text for all the names under which one file arrives, such as `List (1).ts.txt`
 * and `list.ts`.
 */
export function plainName(path: string): string {
  const name = posix
    .basename(path)
    .toLowerCase()
    .replace(COPY_MARK, '')
    .replace(/(\.(?:ts|js|json))\.(?:txt|ts)$/, '$1')
    .replace(/\.(?:spec|tests)\./, '.test.');
  const { name: stem, ext } = posix.parse(name);
  return stem.replace(/[-_. ]/g, '') + ext;
}

/** Returns the part's file that this one could be meant as, such as `list.ts` for `List_final.java`. */
export function resembledPart(path: string, partFiles: readonly string[]): string | undefined {
  const stem = (file: string): string => posix.parse(plainName(file)).name;
  return partFiles
    .filter((file) => stem(path).includes(stem(file)))
    .sort((a, b) => stem(b).length - stem(a).length)[0];
}
