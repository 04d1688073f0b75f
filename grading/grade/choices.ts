// Applies `--part` and `--min-score`, which mean the same for students as for the instructor.
import type { Result } from '../results/result';
import type { Part } from '../results/rubric';
import { printable } from '../support/printable';
import { UsageError } from '../support/errors';
import type { Settings } from '../results/settings';
import { EXIT } from '../support/command-line';

/** Returns the settings with every part dropped but the one with this id, file name or number. */
export function onlyPart(settings: Settings, parts: Part[], chosen: string | undefined): Settings {
  if (chosen === undefined) return settings;
  const kept = parts.filter(({ id }) => !settings.dropParts.includes(id));
  const part = kept.find((each) =>
    [each.id, each.file, `${parts.indexOf(each) + 1}`].includes(chosen),
  );
  if (!part) {
    const choices = kept.map((each) => `${each.id} (or ${parts.indexOf(each) + 1})`);
    throw new UsageError(`There is no part "${chosen}". Choose one of: ${choices.join(', ')}.`);
  }
  return { ...settings, dropParts: parts.filter((each) => each !== part).map(({ id }) => id) };
}

export function exitCodeFor(result: Result, minScore: number | undefined): number {
  if (result.status === 'grader-error') {
    console.error(printable(`For the course staff: ${result.reason}`));
    return EXIT.graderError;
  }
  if (minScore === undefined || (result.score ?? -1) >= minScore) return EXIT.ok;
  console.error(`The score is below the minimum of ${minScore}.`);
  return EXIT.failed;
}
