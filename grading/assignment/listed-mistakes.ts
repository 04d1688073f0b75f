// Turns the mistakes that an author lists, each an edit of the solution and a sentence, into programs.
import type { ProgramPart } from '../feedback/part';
import type { Mistake } from '../package';
import { importedFrom } from '../submission/imports';
import { UsageError } from '../support/errors';
import type { Files } from '../support/tree';
import type { KnownMistake } from './assignment';

export const MISTAKES_FILE = 'tests/secret/mistakes.ts';

export function programsOf(
  mistakes: Mistake[],
  solution: Files,
  parts: ProgramPart[],
): KnownMistake[] {
  if (!Array.isArray(mistakes))
    throw new UsageError(`${MISTAKES_FILE} has to export a list called MISTAKES.`);
  return mistakes.map((mistake, index) => {
    const { replace, actsAsIf, id = `mistake-${index + 1}`, rules = [], points = 1 } = mistake;
    const refuse = (why: string): never => {
      throw new UsageError(`Correct mistake ${index + 1} in ${MISTAKES_FILE}: ${why}`);
    };
    if (![replace, mistake.with, actsAsIf].every((field) => typeof field === 'string'))
      refuse('it needs the texts "replace", "with" and "actsAsIf".');
    const files = mistake.file
      ? [mistake.file]
      : Object.keys(solution).filter((each) => !each.endsWith('.test.ts'));
    const places = files.flatMap((file) =>
      (solution[file] ?? '')
        .split(replace)
        .slice(1)
        .map(() => file),
    );
    if (places.length !== 1)
      refuse(
        `"${replace}" appears ${places.length} times in the solution, but it must appear exactly once.`,
      );
    const [file] = places;
    const owner =
      parts.find((part) => part.file === file) ??
      parts.find((part) => importedFrom([part.file], solution).includes(file));
    return {
      id,
      rules,
      actsAsIf,
      part: (owner ?? parts[0]).id,
      files: { [file]: solution[file].replace(replace, () => mistake.with) },
      ownTest: points > 0 ? { id: `catches-${id}`, points } : undefined,
    };
  });
}
