import {
  cached,
  type Case,
  casesOf,
  type CommandTools,
  fromRoot,
  readTexts,
  record,
  type Recorded,
  type RecordedOracle,
  type Settings,
} from '../../grading/authoring';
import type { Extras } from '../public/extras';
import { SIMPLE_WAR } from '../public/simple-war/game';
import { type Playback, playOn } from '../public/simple-war/playback';
import { VISIBLE_SIMPLE_WAR_TESTS } from '../public/simple-war/visible';
import { WAR } from '../public/war/game';
import { playedOutCases } from '../public/war/played-out';
import { variantOf } from '../public/war/variant';
import { SIMPLE_WAR_ORACLE } from './simple-war/oracle';
import { warOracle } from './war/checks';
import { editionOf } from './war/edition';

const SOURCES = ['tests', 'starter/adt', 'grading/authoring', 'grading/support'];
const DEMO_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const probesOf = <Probe>(cases: Case<Probe>[]): Probe[] => cases.map(({ probe }) => probe);

async function recordDemos(tools: CommandTools): Promise<Playback[]> {
  return tools.withCode(SIMPLE_WAR.target.file, undefined, async (code) => {
    const games: Playback[] = [];
    for (const seed of DEMO_SEEDS) games.push(await playOn(code, seed));
    return games;
  });
}

/** Asking about every pair of mistakes takes seconds, and `war check` has usually done it. */
function recordOnce(key: unknown, compute: () => RecordedOracle): RecordedOracle {
  return cached([key, SOURCES.map((folder) => readTexts(fromRoot(folder)))], compute);
}

export async function recordFor(settings: Settings, tools: CommandTools): Promise<Recorded> {
  const oracles: Recorded['oracles'] = {};
  const extras: Extras = {};
  if (!settings.dropParts.includes(SIMPLE_WAR.part)) {
    const probes = probesOf(casesOf(VISIBLE_SIMPLE_WAR_TESTS));
    oracles[SIMPLE_WAR.part] = recordOnce(SIMPLE_WAR.part, () =>
      record(SIMPLE_WAR, SIMPLE_WAR_ORACLE, probes),
    );
    extras.demos = await recordDemos(tools);
  }
  if (!settings.dropParts.includes(WAR.part)) {
    const { variant, mistakes, visible, found } = editionOf(variantOf(settings.rules));
    const probes = probesOf([...casesOf(visible), ...playedOutCases(found.playedOut)]);
    oracles[WAR.part] = recordOnce(variant, () =>
      record(WAR, warOracle(mistakes, variant), probes),
    );
    extras.found = found;
  }
  return { oracles, extras };
}
