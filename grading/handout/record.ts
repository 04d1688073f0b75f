import { record, type Recording } from '../../tests/public/recording';
import { SIMPLE_WAR } from '../../tests/public/simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../../tests/public/simple-war/visible';
import { casesOf, type TestSpec } from '../../tests/public/test-spec';
import { WAR } from '../../tests/public/war/game';
import { VISIBLE_WAR_TESTS } from '../../tests/public/war/visible';
import { SIMPLE_WAR_ORACLE } from '../../tests/secret/simple-war/oracle';
import { WAR_ORACLE } from '../../tests/secret/war/checks';
import { pointsIn, type Rubric } from '../5-score/rubric';
import { gameAt, recordGames } from '../commands/play';
import { fromRoot } from '../paths';
import type { Settings } from '../settings';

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
