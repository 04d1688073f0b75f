import type { Settings } from '../../grading/authoring';

/** Anyone with this repository knows it, so a course sets its own in the settings. */
const BUILT_IN_SEED = 1_846_203_957;

export function secretSeed(settings: Settings): number {
  return settings.seed ?? BUILT_IN_SEED;
}
