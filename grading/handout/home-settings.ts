import type { StaffGrader } from '../grade/prepare';
import type { Settings } from '../results/settings';

/** These settings give the visible tests their official points, and name no hidden test. */
export function homeSettingsOf({ settings, authored, rubric }: StaffGrader): Partial<Settings> {
  const { dropParts, limitScale, rules, dropTests = [], creditTests = [] } = settings;
  const isVisible = (id: string): boolean =>
    authored.tests.some(
      (test) => test.id === id && test.visibility === 'visible' && !dropParts.includes(test.part),
    );
  const visible = rubric.tests.filter(({ id }) => isVisible(id));
  return {
    dropParts,
    limitScale,
    rules,
    copiedTestsCount: settings.copiedTestsCount,
    // Whether a repair counts depends on the hidden tests.
    repairKeeps: 0,
    points: Object.fromEntries(visible.map(({ id, points }) => [id, points])),
    dropTests: dropTests.filter(isVisible),
    creditTests: creditTests.filter(isVisible),
  };
}
