import { exerciseChecks, type Suite } from '../../../grading/authoring';
import { fromEitherSide } from '../../public/simple-war/either-side';
import { SIMPLE_WAR } from '../../public/simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../../public/simple-war/visible';
import { hiddenSimpleWarTests } from './hidden';
import { SIMPLE_WAR_ORACLE } from './oracle';

export function simpleWarChecks(seed: number): Suite {
  const hidden = { specs: hiddenSimpleWarTests(seed), moreEvidence: () => [] };
  return fromEitherSide(
    exerciseChecks(SIMPLE_WAR, SIMPLE_WAR_ORACLE, VISIBLE_SIMPLE_WAR_TESTS, hidden),
  );
}
