// The story of a failing Part 2: the earliest bug in the order of work, shown on one deck.
import {
  type Case,
  type Code,
  type Evidence,
  expectedCalls,
  problemOf,
  type Story,
} from '../../../grading/authoring';
import { type Deck, deckAsCode, showDeck } from '../deck';
import { showResult } from '../result';
import { type Difference, firstDifference, progressOf, stageOf } from './difference';
import { atTheLimit, miscount } from './limit';
import { Spectator } from './own-game';
import { findPiles, type Games } from './piles';
import { type GameOf, type RightGame, variantIn, visibleGames, watchingDecks } from './right-game';
import { outcomeOf, pointAt, type Setting, tell, type Told } from './tell';

const SMALLEST_WATCHED = 8;
const OTHERS_WATCHED = 6;

interface Example {
  shown: Case;
  deck: Deck;
  right: RightGame;
}

function examplesIn(cases: Case[], gameOf: GameOf): Example[] {
  return cases.flatMap((shown) => {
    const [call, ...others] = expectedCalls(shown.session);
    const deck = call?.args[0] as Deck;
    const right =
      others.length === 0 && shown.differsAt !== undefined && Array.isArray(deck) && gameOf(deck);
    return right ? [{ shown, deck, right }] : [];
  });
}

/** Gives the student's piles their meaning, on decks that are the same for every program. */
export function settingFor(
  spectator: Spectator,
  context: Parameters<typeof variantIn>[0],
): { setting: Setting; watched: Games[] } {
  const [variant, gameOf] = [variantIn(context), visibleGames(context)];
  const watch = (deck: Deck): Games => ({
    own: spectator.watch(deck, gameOf(deck)),
    right: gameOf(deck)!,
  });
  const watched = watchingDecks(variant).map(watch);
  let piles = findPiles(watched);
  // A wrong deal hides the piles on most decks, though not on the very shortest.
  if (!piles.a) piles = findPiles([...watched, ...SHORTEST_DECKS.map(watch)]);
  return { setting: { spectator, piles, variant }, watched };
}

export const SHORTEST_DECKS: Deck[] = [
  [3, 2],
  [2, 3],
  [9, 4],
  [2, 3, 9],
];

function storyOf(
  { shown, deck, right }: Example,
  told: Told,
  evidence: Evidence,
  own: Parameters<typeof outcomeOf>[0],
): Story {
  const got = outcomeOf(own);
  const expected = showResult(right.result);
  const test = `test('${told.rules[0]}', () => expect(War.findWinner(${deckAsCode(deck)})).toBe(${right.result}));`;
  return {
    ...told,
    shown,
    message: `Deck ${showDeck(deck)} should give ${expected}. Your game ${got}.\n${told.message}`,
    example: `Deck ${showDeck(deck)}\nExpected ${expected}.\nGot ${own.problem ? 'no result' : got.replace('returned ', '')}.`,
    tryIt: evidence.settings.dropParts.includes('own-tests')
      ? undefined
      : `To see it yourself, add this to war.test.ts:\n${test}`,
  };
}

/** The same game comes out right with other values in the same order. */
function aboutValues({ own, right }: Difference, setting: Setting): Told | undefined {
  if (own.turnsAt === undefined || own.raisedValue !== right.result) return undefined;
  return {
    rules: ['W1'],
    message:
      'It gets the same game right with larger cards in the same order, but a card can be any integer.',
    lines: pointAt(
      setting,
      own.turnsAt,
      'From this line on, it does something else than with the larger cards.',
    ),
  };
}

function askForWar({ shown, deck }: Example, evidence: Evidence): Story {
  const { location } = problemOf(evidence.code, shown)!;
  return {
    rules: ['W6', 'W7'],
    shown,
    isToDo: true,
    message: `Your games without a tie come out right, so wars are the next step.\nDeck ${showDeck(deck)} has a tie, and reaches code that is not written yet.`,
    lines: location && [{ ...location, remark: '' }],
  };
}

export function explainWar(evidence: Evidence, gameOf = visibleGames(evidence)): Story | undefined {
  const spectator = Spectator.of(evidence.code, evidence.inspection);
  if (!spectator) return undefined;
  const { setting, watched } = settingFor(spectator, evidence);
  const progress = watched.reduce(
    (sum, games) => sum + progressOf(firstDifference(games, setting.piles), games),
    0,
  );

  // While wars are unwritten, only games with no tie and no limit count. A wrong one can run into a tie of its own.
  const unfinished = examplesIn(evidence.unfinished, gameOf);
  const isPlain = ({ right }: Example): boolean =>
    !right.hasTie && right.battles.length === right.count;
  const wars = unfinished.filter(({ right }) => right.hasTie);
  const all = [...examplesIn(evidence.wrong, gameOf), ...unfinished.filter(isPlain)]
    .filter((each) => wars.length === 0 || isPlain(each))
    .sort((one, other) => one.deck.length - other.deck.length);
  const short = all.filter(({ right }) => right.moments.length > 0);
  const stride = Math.ceil((short.length - SMALLEST_WATCHED) / OTHERS_WATCHED);
  const differences = short
    .filter((_, index) => index < SMALLEST_WATCHED || (index - SMALLEST_WATCHED) % stride === 0)
    .flatMap((example) => {
      const { deck, right } = example;
      const found = firstDifference({ own: spectator.watch(deck, right), right }, setting.piles);
      // A game that only waits for its own TODO has no bug to show.
      const isWaiting =
        found?.kind === 'ending' &&
        found.own.problem?.notStarted &&
        !found.own.battles[found.moment];
      const canBeSeen = watched[0].own.battles.length > 0 || setting.piles.a;
      return found && !isWaiting && canBeSeen ? [{ example, found }] : [];
    })
    .sort(
      (one, other) =>
        stageOf(one.found) - stageOf(other.found) || one.found.moment - other.found.moment,
    );

  if (differences.length > 0) {
    const [{ example, found }] = differences;
    const isMendedBy = (edited: Code): boolean => {
      const own = Spectator.of(edited)?.watch(example.deck, example.right);
      const games = own && { own, right: example.right };
      const left = games && firstDifference(games, setting.piles);
      return !!games && progressOf(left, games) > progressOf(found, found);
    };
    const story = storyOf(
      example,
      aboutValues(found, setting) ?? tell(found, setting),
      evidence,
      found.own,
    );
    return {
      ...story,
      progress,
      isMendedBy,
      wrong: wars.length > 0 ? all.map(({ shown }) => shown) : undefined,
    };
  }
  if (wars.length > 0 && all.length === 0 && unfinished.every((each) => !isPlain(each)))
    return { ...askForWar(wars[0], evidence), progress };
  if (all.length === 0 || all.some(({ right }) => right.battles.length === right.count))
    return undefined;

  const withoutTies =
    all.find(({ right }) => !right.hasTie && right.ending === 'limit') ??
    all.find(({ right }) => !right.hasTie);
  const example = withoutTies ?? all[0];
  const told =
    (!withoutTies && miscount(watched, setting)) ||
    atTheLimit(example.deck, example.right, watched, setting);
  return { ...storyOf(example, told, evidence, spectator.play(example.deck)), progress };
}
