// The files that a run names count in every later run, so that a forgotten flag loses nothing.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../support/errors';
import { realPathOf } from '../../support/paths';
import type { State } from './stored-files';

const LISTS = ['adjustments', 'marks', 'compare'] as const;

export type Inputs = Record<(typeof LISTS)[number], string[]> & {
  roster?: string;
  settings?: string;
};

export function pathsIn({
  roster,
  settings,
  adjustments = [],
  marks = [],
  compare = [],
}: Partial<Inputs>): string[] {
  return [roster ?? [], settings ?? [], adjustments, marks, compare].flat();
}

/**
 * Merges the files of earlier runs with those named now. `unknown` holds the values of --forget
 * that name none of them.
 */
export function inputsOf(
  folder: string,
  state: State,
  named: Partial<Inputs>,
  forget: string[],
): { inputs: Inputs; unknown: string[] } {
  const forgotten = new Set<string>();
  const recall = (kept: string[]): string[] =>
    kept
      .map((file) => locate(folder, file))
      .filter((file) => {
        const typed = forget.find((each) => realPathOf(each) === file);
        if (typed !== undefined) forgotten.add(typed);
        return typed === undefined;
      });
  const [adjustments, marks, compare] = LISTS.map((flag) => {
    const now = (named[flag] ?? []).map(realPathOf);
    const earlier = recall(state[flag]).filter((file) => {
      if (fs.existsSync(file)) return true;
      const hasMoved = now.some((each) => path.basename(each) === path.basename(file));
      if (hasMoved) return false;
      throw new UsageError(
        `${file} is not there, and an earlier run took it as --${flag}. Put it back, or name it ` +
          `in its new place, or drop it with --forget "${file}".`,
      );
    });
    return [...new Set([...earlier, ...now])];
  });
  const [roster, settings] = (['roster', 'settings'] as const).map((flag) => {
    const [last] = recall(state[flag] === undefined ? [] : [state[flag]]);
    return named[flag] ?? last;
  });
  const inputs = { roster, settings, adjustments, marks, compare };
  return { inputs, unknown: forget.filter((each) => !forgotten.has(each)) };
}

/** A version 1 state can hold paths that were made relative without following links. */
export function locate(folder: string, relative: string): string {
  const [real, typed] = [realPathOf(folder), folder].map((from) => path.resolve(from, relative));
  return realPathOf(fs.existsSync(real) || !fs.existsSync(typed) ? real : typed);
}
