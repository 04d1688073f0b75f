// The assignment as the handout has it: the visible tests, and own tests on the student's own code.
import {
  type Assignment,
  exerciseChecks,
  joinSuites,
  readRecording,
  replay,
} from '../../grading/authoring';
import { OUTLINE } from './outline';
import { OWN_TEST_CHECKS } from './own-tests-at-home';
import { SIMPLE_WAR } from './simple-war/game';
import { addHomeCommands } from './simple-war/play';
import { VISIBLE_SIMPLE_WAR_TESTS } from './simple-war/visible';
import { WAR } from './war/game';
import { VISIBLE_WAR_TESTS } from './war/visible';

export const ASSIGNMENT: Assignment = {
  ...OUTLINE,
  suiteFor() {
    const { oracles } = readRecording();
    return joinSuites(
      exerciseChecks(
        SIMPLE_WAR,
        replay(SIMPLE_WAR, oracles[SIMPLE_WAR.part]),
        VISIBLE_SIMPLE_WAR_TESTS,
      ),
      exerciseChecks(WAR, replay(WAR, oracles[WAR.part]), VISIBLE_WAR_TESTS),
      OWN_TEST_CHECKS,
    );
  },
  addCommands: addHomeCommands,
};
