import {
  casesOf,
  type CommandTools,
  record,
  type Recorded,
  type Settings,
  type TestSpec,
} from '../../grading/authoring';
import { SIMPLE_WAR } from '../public/simple-war/game';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../public/simple-war/visible';
import { WAR } from '../public/war/game';
import { VISIBLE_WAR_TESTS } from '../public/war/visible';
import { SIMPLE_WAR_ORACLE } from './simple-war/oracle';
import { WAR_ORACLE } from './war/checks';
import { type Playback, playOn } from '../public/simple-war/playback';

const DEMO_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const probesOf = <Probe>(specs: TestSpec<Probe>[]): Probe[] =>
  casesOf(specs).map(({ probe }) => probe);

async function recordDemos(tools: CommandTools): Promise<Playback[]> {
  return tools.withCode(SIMPLE_WAR.target.file, undefined, async (code) => {
    const games: Playback[] = [];
    for (const seed of DEMO_SEEDS) games.push(await playOn(code, seed));
    return games;
  });
}

export async function recordFor({ dropParts }: Settings, tools: CommandTools): Promise<Recorded> {
  return {
    oracles: {
      [SIMPLE_WAR.part]: record(SIMPLE_WAR, SIMPLE_WAR_ORACLE, probesOf(VISIBLE_SIMPLE_WAR_TESTS)),
      [WAR.part]: record(WAR, WAR_ORACLE, probesOf(VISIBLE_WAR_TESTS)),
    },
    extras: dropParts.includes(SIMPLE_WAR.part) ? [] : await recordDemos(tools),
  };
}
