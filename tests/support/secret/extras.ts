// What the hooks and commands need from the solution and the models. Students get all of it.
import type { Call, Code, Names, Settings } from '../../../grading/authoring';
import { playOn } from '../playback';
import { variantOf } from '../variant';
import { gamesFor, simpleGamesFor } from './right-games';
import { unguessableGamesFor } from './war/unguessable-games';

const DEMO_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

export function extrasFor(
  { rules }: Settings,
  solution: Code,
  names: Names,
  visibleCalls: (part: string) => Call[],
): object {
  return {
    demos: DEMO_SEEDS.map((seed) => playOn(solution, names, seed)),
    games: gamesFor(variantOf(rules), visibleCalls('war')),
    simpleGames: simpleGamesFor(solution, names, visibleCalls('simple-war')),
    unguessableGames: unguessableGamesFor(variantOf(rules)),
  };
}
