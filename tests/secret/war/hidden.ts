// The hidden tests of Part 2: other decks for the same rules, and the properties.
import type { TestSpec } from '../../../grading/authoring';
import { type Deck, repeat } from '../../public/war/deck';
import { A_WINS, B_WINS, DRAW, gives } from '../../public/war/game';
import { varying } from '../../public/war/varying';
import { wars } from '../../public/war/visible';
import { counted } from '../../public/war/words';
import { arbitrariesFor } from './arbitraries';
import { agreesWithModel, ignoresLabels, leavesDeckUnchanged } from './properties';

// Not the visible decks, so that a table of the visible answers earns nothing here.
const ONE_BATTLE_EACH = [gives([9, 6], A_WINS), gives([6, 9], B_WINS)];

export const hiddenWarTests = (seed: number): TestSpec<Deck>[] => [
  {
    id: 'extreme-values',
    name: 'very large and very small cards compare correctly',
    rules: ['W1'],
    points: 1.5,
    cases: [
      gives([100, 99], A_WINS),
      gives([255, 256], B_WINS),
      gives([-10, -9], B_WINS),
      gives([26, 12], A_WINS),
      gives([1, 2], B_WINS),
      gives([-8, -1], B_WINS),
      gives([2 ** 32 + 1, 5], A_WINS),
      gives([-(2 ** 31) - 2, 7], B_WINS),
      gives([2 ** 53 - 2, 2 ** 53 - 1], B_WINS),
    ],
  },
  {
    id: 'deals-any-length',
    name: 'the whole deck is dealt, whatever its length',
    rules: ['W2'],
    points: 2,
    cases: [
      gives([8], A_WINS),
      gives([4, 5, 3, 4, 3], B_WINS),
      gives([4, 5, 2, 3, 3], B_WINS),
      gives([...repeat([9, 4], 40), 6], A_WINS),
      gives([...repeat([3, 2], 26), ...repeat([6, 9], 30)], B_WINS),
    ],
  },
  {
    id: 'runs-out-later',
    name: 'a player who runs out after several battles loses',
    rules: ['W3'],
    points: 1.5,
    cases: [
      gives([-6], A_WINS),
      gives([2, 9, 3, 8, 4, 7], B_WINS),
      gives([9, 2, 8, 3, 7, 4, 6, 5, 9], A_WINS),
    ],
  },
  {
    id: 'wins-from-behind',
    name: 'a player who loses a battle can still win the game',
    rules: ['W4'],
    points: 1.5,
    cases: [
      gives([4, 6, 2, 5, 3], B_WINS),
      gives([5, 2, 2, 8, 6, 8], B_WINS),
      gives([9, 2, 3, 5, 7, 6, 5], A_WINS),
      gives([2, 4, 6, 4, 7, 4, 4], A_WINS),
      gives([8, 3, 9, 5, 3, 4, 5, 2], A_WINS),
    ],
  },
  {
    id: 'spoils-replayed',
    name: 'won cards come round again in the right order',
    rules: ['W5'],
    points: 1.5,
    cases: [
      gives([3, 5, 5, 6], B_WINS),
      gives([3, 4, 4, 6, 8], A_WINS),
      gives([3, 4, 6, 3, 2], A_WINS),
    ],
  },
  varying((variant) => ({
    id: 'repeated-wars',
    name: 'wars can repeat, and the spoils keep growing',
    rules: ['W6', 'W5'],
    points: 1.5,
    cases: [
      gives([8, 8, 7, 3, 8, 5, 8, 5, 6, 7, 9], A_WINS),
      gives([6, 6, 6, 2, 5, 9, 3, 7, 4, 6, 9], B_WINS),
      gives([5, 5, 4, 4, 4, 6, 3, 3, 6, 4, 5, 6], A_WINS),
      gives([2, 2, 4, 4, 5, 3, 5, 4, 5, 2, 2, 3], A_WINS),
      gives([7, 7, 7, 8, 5, 3, 2, 6, 9, 8, 5, 8], A_WINS),
      gives([4, 4, 7, 3, 7, 5, 2, 3, 6, 3, 2, 6], A_WINS),
      gives([3, 3, 3, 3, 3, 2, 4, 2, 2, 2, 2, 2, 3, 2, 3, 2, 2, 4], B_WINS),
      gives([2, 2, 2, 2, 4, 3, 2, 4, 2, 3, 4, 3, 2, 4, 4, 4, 4, 4, 3], B_WINS),
      gives([6, 6, 8, 2, 7, 6, 7, 8, 8, 8, 4, 8, 3, 3, 2, 3, 9, 4, 6, 9], A_WINS),
      gives([...wars(5, variant), 4, 8], B_WINS),
    ],
  })),
  {
    id: 'short-war-later',
    name: 'a short war can come after other battles and wars',
    rules: ['W7'],
    points: 1,
    cases: [
      gives([6, 5, 7, 7], DRAW),
      gives([2, 4, 5, 5], DRAW),
      gives([2, 3, 7, 3, 6, 6, 5], A_WINS),
      gives([4, 6, 4, 3, 3, 6, 4], B_WINS),
      gives([...wars(1), 5, 5, 2, 9, 3], DRAW),
      gives([...wars(2), 5, 5, 2, 9, 3, 8, 4], A_WINS),
      gives([3, 9, 2, 8, 6, 6], B_WINS),
    ],
  },
  varying(({ warCards }) => ({
    id: 'out-of-cards-after-war',
    name: `${counted(warCards)} ${warCards > 1 ? 'fight a war, and leave' : 'fights a war, and leaves'} none for its battle`,
    rules: ['W3', 'W7'],
    points: 0.5,
    cases: [
      gives([6, 6, 9, 2, 8, 3, 7, 4], DRAW),
      gives([3, 3, 3, 4, 3, 4, 4, 3, 5], A_WINS),
      gives([2, 9, 6, 6, 5, 4, 5, 4, 5, 4], B_WINS),
    ],
  })),
  varying((variant) => ({
    id: 'one-war-counts',
    name: 'a single war adds exactly one battle to the count',
    rules: ['W8'],
    points: 1,
    cases: [
      gives([...wars(1, variant), ...repeat([4, 6], variant.battleLimit - 2)], B_WINS),
      gives([...wars(1, variant), ...repeat([4, 6], variant.battleLimit - 1)], DRAW),
    ],
  })),
  varying((variant) => ({
    id: 'limit-for-both',
    name: 'the limit comes before every other ending, for B as for A',
    rules: ['W9'],
    points: 1,
    cases: [
      gives(repeat([4, 6], variant.battleLimit - 1), B_WINS),
      gives(repeat([4, 6], variant.battleLimit), DRAW),
      gives([...repeat([4, 6], variant.battleLimit - 2), 5, 5], B_WINS),
      gives([...repeat([4, 6], variant.battleLimit - 1), 5, 5], DRAW),
      gives([...repeat([4, 6], variant.battleLimit - 1), ...wars(1, variant)], DRAW),
      gives([...repeat([6, 4], variant.battleLimit - 1), ...wars(1, variant), 5, 5], DRAW),
    ],
  })),
  varying((variant) => ({
    id: 'any-deck-unchanged',
    name: 'property: no deck is changed by being played',
    rules: ['W10'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: leavesDeckUnchanged(arbitrariesFor(variant).warlike, seed, 40),
  })),
  varying((variant) => ({
    id: 'relabelling',
    name: 'property: new values in the same order give the same result',
    rules: ['W1'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: ignoresLabels(variant, arbitrariesFor(variant).short, seed, 40),
  })),
  varying((variant) => ({
    id: 'random-short-games',
    name: 'property: short games over few values end as the rules say',
    rules: ['W3', 'W4', 'W5', 'W7'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: agreesWithModel(variant, arbitrariesFor(variant).short, seed, 150),
  })),
  varying((variant) => ({
    id: 'random-wars',
    name: 'property: games full of wars end as the rules say',
    rules: ['W5', 'W6', 'W7'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: agreesWithModel(variant, arbitrariesFor(variant).warlike, seed, 150),
  })),
  varying((variant) => ({
    id: 'random-near-limit',
    name: 'property: games that end near the limit end as the rules say',
    rules: ['W8', 'W9'],
    points: 1,
    cases: ONE_BATTLE_EACH,
    also: agreesWithModel(variant, arbitrariesFor(variant).nearLimit, seed, 20),
  })),
];
