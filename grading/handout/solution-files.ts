// This file lays out the solution as a student would hand it in, with the provided code beside it.
import { posix } from 'node:path';
import type { Assignment } from '../assignment/assignment';
import type { Settings } from '../results/settings';
import { redirectImports, relativeImports, resolveImport } from '../submission/imports';
import { type Files, mapFiles, pickFiles } from '../support/tree';

function withProvidedBeside(text: string, file: string): string {
  const folder = posix.dirname(file);
  const redirects = relativeImports(text).flatMap((specifier): [string, string][] => {
    const target = /^starter\/(.+)/.exec(posix.join('solution', folder, specifier))?.[1];
    const moved = target && posix.relative(`/${folder}`, `/${target}`);
    return moved ? [[specifier, moved.startsWith('../') ? moved : `./${moved}`]] : [];
  });
  return redirectImports(text, new Map(redirects));
}

export function solutionFiles({ provided, solutionFor }: Assignment, settings: Settings): Files {
  // A file of the solution that provided code replaces would only hide that code.
  const isReplaced = (file: string): boolean =>
    !!resolveImport('', `./${file.replace(/\.ts$/, '')}`, (name) => Object.hasOwn(provided, name));
  const own = pickFiles(solutionFor(settings), (file) => !isReplaced(file));
  return { ...provided, ...mapFiles(own, withProvidedBeside) };
}
