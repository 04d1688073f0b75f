// These checks refuse an output folder in which the instructor's or a student's files would be
// lost.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../support/errors';
import { realPathOf } from '../../support/paths';
import {
  FIRST_OUTPUTS,
  FOLDERS,
  LATER_OUTPUTS,
  SHEET,
  SIMILAR_CACHE,
  SPARE_STATE,
  STATE,
} from './layout';

const OUTPUT_NAMES = [
  ...new Set([STATE, SPARE_STATE, SIMILAR_CACHE, ...FIRST_OUTPUTS, ...LATER_OUTPUTS, ...FOLDERS]),
];

/** Returns the segments of a path below a folder, or undefined for a path outside it. */
function stepsTo(file: string, folder: string): string[] | undefined {
  const relative = path.relative(realPathOf(folder), realPathOf(file));
  const steps = relative.split(path.sep).filter(Boolean);
  return steps[0] === '..' || path.isAbsolute(relative) ? undefined : steps;
}

export function guardInputs(out: string, inputs: string[]): void {
  for (const input of inputs) {
    const steps = stepsTo(input, out);
    if (steps && (steps.length === 0 || OUTPUT_NAMES.includes(steps[0]))) {
      throw new UsageError(`The results would be written over ${input}. Choose another --out.`);
    }
  }
}

/**
 * The output may be a new folder beside the students' folders. `isOurs` says that an earlier run
 * made it.
 */
export function guardDownloads(out: string, downloads: string[], isOurs: boolean): void {
  for (const download of downloads) {
    const depth = stepsTo(out, download)?.length ?? 0;
    if (depth > 1 || (depth === 1 && !isOurs && holdsAnything(out))) {
      throw new UsageError(
        `${out} is among the submissions in ${download}, where it would hide a student's work ` +
          'or be taken for it. Choose an --out outside the download.',
      );
    }
  }
}

/** `written` is undefined for a folder that no run has written to. */
export function guardContents(out: string, written: string[] | undefined): void {
  for (const name of [...OUTPUT_NAMES, SHEET]) {
    const file = path.join(out, name);
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new UsageError(
        `${file} is a link, so the results would go somewhere else. Remove it, or choose another --out.`,
      );
    }
    const isOurs = written && (!LATER_OUTPUTS.includes(name) || written.includes(name));
    if (!isOurs && name !== SHEET && holdsAnything(file)) throw notOurs(file);
  }
}

export function notOurs(file: string): UsageError {
  return new UsageError(`${file} is not from "war class". Move it away, or choose another --out.`);
}

function holdsAnything(file: string): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats !== undefined;
  return fs.readdirSync(file).some((name) => !name.startsWith('.'));
}
