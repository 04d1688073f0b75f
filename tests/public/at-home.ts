// The assignment as the handout has it: the visible tests, and own tests on the student's own code.
import {
  type Assignment,
  exerciseChecks,
  joinSuites,
  readRecording,
  replay,
  type Settings,
  type TestSpec,
} from '../../grading/authoring';
import type { Extras } from './extras';
import { OUTLINE } from './outline';
import { OWN_TEST_CHECKS } from './own-tests-at-home';
import { fromEitherSide } from './simple-war/either-side';
import { SIMPLE_WAR } from './simple-war/game';
import { addHomeCommands } from './simple-war/play';
import { VISIBLE_SIMPLE_WAR_TESTS } from './simple-war/visible';
import { showStrength } from './strength';
import type { Deck } from './war/deck';
import { testsUnder } from './war/found';
import { WAR } from './war/game';
import { variantOf } from './war/variant';
import { VISIBLE_WAR_TESTS } from './war/visible';

const warTests = (rules: Settings['rules']): TestSpec<Deck>[] =>
  testsUnder(variantOf(rules), VISIBLE_WAR_TESTS, (readRecording().extras as Extras).found!);

export const ASSIGNMENT: Assignment = {
  ...OUTLINE,
  suiteFor({ rules }) {
    const { oracles } = readRecording();
    const [simpleWar, war] = [oracles[SIMPLE_WAR.part], oracles[WAR.part]];
    const suites = [OWN_TEST_CHECKS];
    if (war) {
      suites.unshift(exerciseChecks(WAR, replay(WAR, war), warTests(rules)));
    }
    if (simpleWar) {
      const oracle = replay(SIMPLE_WAR, simpleWar);
      suites.unshift(fromEitherSide(exerciseChecks(SIMPLE_WAR, oracle, VISIBLE_SIMPLE_WAR_TESTS)));
    }
    return joinSuites(...suites);
  },
  addCommands(home, tools) {
    addHomeCommands(home, tools);
    home.command('strength').action(async () => {
      const oracle = replay(WAR, readRecording().oracles[WAR.part]);
      await showStrength(tools, oracle, warTests((await tools.settings()).rules));
    });
  },
};
