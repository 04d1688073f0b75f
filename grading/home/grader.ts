// The grader at home has no solution, and works from the stored recording of the visible tests.
import * as harness from '../authoring';
import { onlyPart } from '../grade/choices';
import { authoredRubric, type Grader } from '../grade/grader';
import { ownTestsAtHome } from '../own-tests/home-grader';
import { applyPolicy } from '../results/policy';
import { type Suite, withSharedSessions } from '../run/recording';
import type { Files } from '../support/tree';
import { homeAssignment, homeSettings } from './project';
import { stored } from './stored';
import { withEdits } from './tests-on-disk';

/** `files` are the visible tests, by default as they were handed out. */
export function homeGrader(files: Files = stored().tests): Grader {
  const assignment = homeAssignment();
  const { parts, provided, names } = assignment;
  const course = homeSettings();
  const suite: Suite = {
    files,
    provided,
    skeletons: parts,
    limitScale: course.limitScale,
    harness,
  };
  const tests = withEdits(stored().recording.tests, suite);
  const recording = withSharedSessions({ ...stored().recording, tests });
  const extras = (): unknown => stored().extras;
  const ownTests = ownTestsAtHome({ assignment, settings: course, recording, names, extras });
  const authored = authoredRubric(assignment, recording, ownTests, false);
  const dropParts = course.dropParts.filter((id) => authored.parts.some((part) => part.id === id));
  const settings = { ...course, dropParts };
  return {
    ...{ assignment, settings, suite, recording, names, authored, ownTests, extras },
    rubric: applyPolicy(authored, settings),
    knownMistakes: async (part) => stored().mistakes[part] ?? [],
  };
}

/** `part` is an id, a file's name or a number. */
export function withOnlyPart(grader: Grader, part: string | undefined): Grader {
  const { authored, settings } = grader;
  return { ...grader, rubric: applyPolicy(authored, onlyPart(settings, authored.parts, part)) };
}
