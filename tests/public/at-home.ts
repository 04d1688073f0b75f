// The assignment as the handout has it: the visible tests, and own tests on the student's own code.
import {
  type Assignment,
  exerciseChecks,
  joinSuites,
  readRecording,
  replay,
} from '../../grading/authoring';
import type { Extras } from './extras';
import { OUTLINE } from './outline';
import { OWN_TEST_CHECKS } from './own-tests-at-home';
import { fromEitherSide } from './simple-war/either-side';
import { SIMPLE_WAR } from './simple-war/game';
import { addHomeCommands } from './simple-war/play';
import { VISIBLE_SIMPLE_WAR_TESTS } from './simple-war/visible';
import { testsUnder } from './war/found';
import { WAR } from './war/game';
import { variantOf } from './war/variant';
import { VISIBLE_WAR_TESTS } from './war/visible';

export const ASSIGNMENT: Assignment = {
  ...OUTLINE,
  suiteFor({ rules }) {
    const { oracles, extras } = readRecording();
    const [simpleWar, war] = [oracles[SIMPLE_WAR.part], oracles[WAR.part]];
    const suites = [OWN_TEST_CHECKS];
    if (war) {
      const tests = testsUnder(variantOf(rules), VISIBLE_WAR_TESTS, (extras as Extras).found!);
      suites.unshift(exerciseChecks(WAR, replay(WAR, war), tests));
    }
    if (simpleWar) {
      const oracle = replay(SIMPLE_WAR, simpleWar);
      suites.unshift(fromEitherSide(exerciseChecks(SIMPLE_WAR, oracle, VISIBLE_SIMPLE_WAR_TESTS)));
    }
    return joinSuites(...suites);
  },
  addCommands: addHomeCommands,
};
