import { record, type Recording } from '../../grading/authoring/recording';
import { SIMPLE_WAR } from '../public/simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../public/simple-war/visible';
import { casesOf, type TestSpec } from '../../grading/authoring/test-spec';
import { WAR } from '../public/war/game';
import { VISIBLE_WAR_TESTS } from '../public/war/visible';
import { SIMPLE_WAR_ORACLE } from './simple-war/oracle';
import { WAR_ORACLE } from './war/checks';
import { pointsIn, type Rubric } from '../../grading/results/rubric';
import { gameAt, recordGames } from '../public/simple-war/play';
import { fromRoot } from '../../grading/support/paths';
import type { Settings } from '../../grading/results/settings';

const DEMO_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const probesOf = <Probe>(specs: TestSpec<Probe>[]): Probe[] =>
  casesOf(specs).map(({ probe }) => probe);

export async function makeRecording(
  rubric: Rubric,
  { dropParts, limitScale }: Settings,
): Promise<Recording> {
  const hasDemo = !dropParts.includes(SIMPLE_WAR.part);
  return {
    settings: { dropParts, limitScale },
    hiddenPoints: Object.fromEntries(
      rubric.parts.map(({ id }) => [id, pointsIn(rubric, id, 'hidden')]),
    ),
    oracles: {
      [SIMPLE_WAR.part]: record(SIMPLE_WAR, SIMPLE_WAR_ORACLE, probesOf(VISIBLE_SIMPLE_WAR_TESTS)),
      [WAR.part]: record(WAR, WAR_ORACLE, probesOf(VISIBLE_WAR_TESTS)),
    },
    demos: hasDemo ? await recordGames(gameAt(fromRoot('solution')), DEMO_SEEDS) : [],
  };
}
