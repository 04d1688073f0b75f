import { type Checks, gameChecks } from '../../../grading/authoring/checks';
import { SIMPLE_WAR } from '../../public/simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../../public/simple-war/visible';
import { hiddenSimpleWarTests } from './hidden';
import { SIMPLE_WAR_ORACLE } from './oracle';

export function simpleWarChecks(seed: number): Checks {
  const hidden = { specs: hiddenSimpleWarTests(seed), moreEvidence: () => [] };
  return gameChecks(SIMPLE_WAR, SIMPLE_WAR_ORACLE, VISIBLE_SIMPLE_WAR_TESTS, hidden);
}
