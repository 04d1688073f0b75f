// All that is worked out about one failing part, once, for its lead and its repair.
import { type Search, searchEdits } from './edit-search';
import type { Case, Evidence, FailedTest } from './evidence';
import type { Story } from './part';

export interface Investigation {
  evidence: Evidence;
  story: Story;
  /** The failing test that the lead is about. */
  test: FailedTest;
  search: Search;
}

/** A test's own words are always true, even where it accepts several answers. */
function storyOf({ rules, feedback }: FailedTest, shown: Case | undefined): Story {
  const { summary, detail } = feedback;
  return { rules, shown, message: summary, example: summary, tryIt: detail };
}

export async function investigate(evidence: Evidence): Promise<Investigation> {
  const { part, failed, wrong, unusable } = evidence;
  const told = unusable ? undefined : part.explain?.(evidence);
  const shown = told?.shown ?? wrong[0];
  const test = failed.find(({ id }) => id === shown?.test.id) ?? failed[0];
  const story = unusable
    ? { rules: [], message: unusable.summary }
    : (told ?? storyOf(test, shown));
  const search = shown
    ? await searchEdits(evidence, shown)
    : { candidates: [], wasCutShort: false };
  return { evidence, story, test, search };
}
