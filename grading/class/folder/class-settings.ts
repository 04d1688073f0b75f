import fs from 'node:fs';
import path from 'node:path';
import { loadSettings, settingsFileFor } from '../../results/load-settings';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_FILE } from '../../results/settings';
import type { RulesSchema } from '../../results/settings-schema';
import { UsageError } from '../../support/errors';
import { realPathOf } from '../../support/paths';
import { loadState } from './load-state';
import { locate } from './remembered';
import type { State } from './stored-files';

export interface ClassSettings {
  settings: Settings;
  file?: string;
  /** This tells the user of a choice that they may not expect. */
  notice?: string;
}

/**
 * A class keeps the settings that it was graded with until --settings names others, because the
 * file in the current folder may be another course's.
 */
export async function loadClassSettings(
  assignment: { rulesSchema?: RulesSchema; folder?: string },
  downloads: string[],
  options: { out: string; settings?: string; forget?: string[] },
): Promise<ClassSettings> {
  if (options.settings !== undefined) {
    return { settings: await loadSettings(assignment, options.settings), file: options.settings };
  }
  const { state } = loadState(options.out);
  const last = state?.settings && locate(options.out, state.settings);
  const unused =
    fs.existsSync(SETTINGS_FILE) && realPathOf(SETTINGS_FILE) !== last
      ? ` The ${SETTINGS_FILE} in the current folder was not used. To use it, add --settings ${SETTINGS_FILE}.`
      : '';
  if (last && !options.forget?.some((each) => realPathOf(each) === last)) {
    if (!fs.existsSync(last)) {
      throw new UsageError(
        `${last} is not there, and the last run took its settings from it. Put it back, or name it ` +
          `in its new place with --settings, or drop it with --forget "${last}".`,
      );
    }
    const notice = `Using the settings in ${last}, as the last run did.${unused}`;
    return { settings: await loadSettings(assignment, last), file: last, notice };
  }
  const isFromHere = settingsFileFor(assignment, ...downloads) === SETTINGS_FILE;
  if (state && unused && isFromHere && !belongsHere(options.out, state)) {
    return {
      settings: DEFAULT_SETTINGS,
      notice: `This class is graded with the default settings.${unused}`,
    };
  }
  const file = settingsFileFor(assignment, ...downloads);
  return { settings: await loadSettings(assignment, undefined, ...downloads), file };
}

/** Tells whether a settings file that appears in the current folder can be taken for this class's. */
function belongsHere(out: string, { written, startedIn }: State): boolean {
  const here = realPathOf('.');
  // A state without `written` is of a format that did not record its settings file.
  return (
    written.length === 0 ||
    (startedIn !== undefined && locate(out, startedIn) === here) ||
    (realPathOf(out) + path.sep).startsWith(here + path.sep)
  );
}
