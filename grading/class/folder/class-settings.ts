import fs from 'node:fs';
import { loadSettings } from '../../results/load-settings';
import { DEFAULT_SETTINGS, type Settings, SETTINGS_FILE } from '../../results/settings';
import type { RulesSchema } from '../../results/settings-schema';
import { UsageError } from '../../support/errors';
import { realPathOf } from '../../support/paths';
import { loadState } from './load-state';
import { locate } from './remembered';

/** The settings that any command would read, or failing those, the ones that the last run did. */
export async function loadClassSettings(
  assignment: { rulesSchema?: RulesSchema },
  downloads: string[],
  options: { out: string; settings?: string; forget?: string[] },
): Promise<{ settings: Settings; file?: string; isRemembered?: boolean }> {
  const settings = await loadSettings(assignment, options.settings, ...downloads);
  if (settings !== DEFAULT_SETTINGS) return { settings, file: options.settings ?? SETTINGS_FILE };

  const last = loadState(options.out).state?.settings;
  const file = last && locate(options.out, last);
  if (!file || options.forget?.some((each) => realPathOf(each) === file)) return { settings };
  if (!fs.existsSync(file)) {
    throw new UsageError(
      `${file} is not there, and the last run took its settings from it. Put it back, or name it ` +
        `in its new place with --settings, or drop it with --forget "${file}".`,
    );
  }
  return { settings: await loadSettings(assignment, file), file, isRemembered: true };
}
