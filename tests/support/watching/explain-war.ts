// This tells the story of a failing Part 2: the earliest bug in the order of work, shown on one
// deck.
import {
  type Case,
  callsIn,
  type Code,
  type Evidence,
  expectedCalls,
  problemOf,
  type Story,
} from '../../../grading/authoring';
import { type Deck, deckAsCode, showDeck } from '../deck';
import { showResult } from '../result';
import { type Difference, firstDifference, progressOf, stageOf, whenNoticed } from './difference';
import { atTheLimit, miscount } from './limit';
import { pointAt, type WatchedProgram } from './lines';
import { findPiles, type Games } from './piles';
import {
  type GameOf,
  type RightGame,
  SHORTEST_DECKS,
  variantIn,
  visibleGames,
  watchingDecks,
} from './right-game';
import { type StudentGame, GameWatcher } from './student-game';
import { outcomeOf, tell, type Explanation } from './tell';

/**
 * A difference is looked for on so many of the smallest decks with a wrong result, and on a few of
 * the rest.
 */
const SMALLEST_WATCHED = 6;
const OTHERS_WATCHED = 4;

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

/** This gives the student's piles their meaning, on decks that are the same for every program. */
export function watchProgram(
  watcher: GameWatcher,
  context: Parameters<typeof variantIn>[0],
): { program: WatchedProgram; watched: Games[] } {
  const [variant, gameOf] = [variantIn(context), visibleGames(context)];
  const watch = (deck: Deck): Games => ({
    student: watcher.watch(deck, gameOf(deck)),
    right: gameOf(deck)!,
  });
  const watched = watchingDecks(variant).map(watch);
  let piles = findPiles(watched);
  if (!piles.a) piles = findPiles([...watched, ...SHORTEST_DECKS.map(watch)]);
  return { program: { watcher, piles, variant }, watched };
}

/** A watched game may be stopped early, so its result comes from the graded run. */
function resultOf({ shown }: Example, { code }: Evidence): Pick<StudentGame, 'value' | 'problem'> {
  const [call] = callsIn(
    shown.session.sent,
    shown.answers.map(({ message }) => message),
  );
  const isPlain = call?.value !== undefined || call?.answer === 'undefined';
  return { value: isPlain ? call.value : {}, problem: problemOf(code, shown) };
}

function storyOf(example: Example, told: Explanation, evidence: Evidence): Story {
  const { shown, deck, right } = example;
  const student = resultOf(example, evidence);
  const got = outcomeOf(student);
  const expected = showResult(right.result);
  const test = `test('${told.rules[0]}', () => expect(War.findWinner(${deckAsCode(deck)})).toBe(${right.result}));`;
  return {
    ...told,
    shown,
    message: `Deck ${showDeck(deck)} should give ${expected}. Your game ${got}.\n${told.message}`,
    example: `Deck ${showDeck(deck)}\nExpected ${expected}.\nGot ${student.problem ? 'no result' : got.replace('returned ', '')}.`,
    tryIt: [
      `To see the whole game: npm run trace "${showDeck(deck)}"`,
      ...(evidence.settings.dropParts.includes('own-tests')
        ? []
        : ['To keep it as a test, add this to war.test.ts:', test]),
    ].join('\n'),
  };
}

/** The same game comes out right with other values in the same order. */
function aboutValues(
  { student, right }: Difference,
  program: WatchedProgram,
): Explanation | undefined {
  if (student.hasPiles || student.raisedValue !== right.result) return undefined;
  return {
    rules: ['W1'],
    message:
      'It gets the same game right with larger cards in the same order, but a card can be any integer.',
    lines: pointAt(
      program,
      student.forksAt,
      'From this line on, it does something else than with the larger cards.',
    ),
  };
}

/** The code plays small cards rightly, but throws on raised ones and on this deck's. */
function aboutRange(
  examples: Example[],
  [{ student }]: Games[],
  evidence: Evidence,
): Story | undefined {
  if (student.refusesRaisedAt === undefined) return undefined;
  const [least, most] = [Math.min(...student.deck), Math.max(...student.deck)];
  for (const example of examples) {
    const { problem } = resultOf(example, evidence);
    const hasOtherCards = example.deck.some((card) => card < least || card > most);
    if (!hasOtherCards || problem?.kind !== 'threw') continue;
    if (problem.location?.line !== student.refusesRaisedAt) continue;
    const message = `${problem.summary}\nIt accepts a deck of cards from ${least} to ${most}, but a card can be any integer.`;
    return storyOf(
      example,
      { rules: ['W1'], message, lines: [{ ...problem.location, remark: '' }] },
      evidence,
    );
  }
  return undefined;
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

function differenceOn(
  example: Example,
  { watcher, piles }: WatchedProgram,
  evidence: Evidence,
): Difference | undefined {
  const { deck, right } = example;
  let student = watcher.watch(deck, right);
  // A game that ran out of statements between two battles is stuck there, if the graded run never
  // ended.
  const { problem } = resultOf(example, evidence);
  const isStuck =
    problem?.cause === 'stopped' && student.notes.path!.length > student.notes.maxStatements!;
  if (isStuck) student = { ...student, isCut: false, problem };
  const found = firstDifference({ student, right }, piles);
  // A game that only waits for its own TODO has no bug to show.
  const isWaiting =
    found?.kind === 'ending' && student.problem?.notStarted && !student.battles[found.moment];
  return isWaiting ? undefined : found;
}

/** A wrong deal of one card leaves a pile untouched, so a longer deck shows it better. */
const rankOf = (found: Difference): number =>
  stageOf(found) + (found.kind === 'piles' && found.student.deck.length < 2 ? 0.5 : 0);

/**
 * This takes the smallest deck that shows a bug as early in the order of work as `stage`, or else
 * the earliest bug.
 */
function earliestIn(
  examples: Example[],
  stage: number,
  program: WatchedProgram,
  evidence: Evidence,
): [Example, Difference] | undefined {
  const stride = Math.ceil((examples.length - SMALLEST_WATCHED) / OTHERS_WATCHED);
  let best: [Example, Difference] | undefined;
  for (const [index, example] of examples.entries()) {
    if (index >= SMALLEST_WATCHED && (index - SMALLEST_WATCHED) % stride !== 0) continue;
    const found = differenceOn(example, program, evidence);
    if (found && (!best || rankOf(found) < rankOf(best[1]))) best = [example, found];
    if (best && rankOf(best[1]) <= stage) break;
  }
  return best;
}

function storyOfDifference(
  [example, found]: [Example, Difference],
  program: WatchedProgram,
  evidence: Evidence,
): Story {
  const { deck, right } = example;
  const isMendedBy = (edited: Code): boolean => {
    const student = GameWatcher.of(edited)?.watch(deck, right);
    if (!student || (student.isCut && student.battles.length <= found.moment)) return false;
    const left = firstDifference({ student, right }, program.piles);
    return progressOf(left && whenNoticed(left), found) > progressOf(whenNoticed(found), found);
  };
  const told = aboutValues(found, program) ?? tell(found, program);
  return { ...storyOf(example, told, evidence), isMendedBy };
}

function storyOfLimit(
  examples: Example[],
  watched: Games[],
  program: WatchedProgram,
  evidence: Evidence,
): Story {
  const withoutTies = examples.filter(({ right }) => !right.hasTie);
  const example =
    withoutTies.find(({ right }) => right.ending === 'limit') ?? withoutTies[0] ?? examples[0];
  const isEndless = resultOf(example, evidence).problem?.cause === 'stopped';
  const told =
    (withoutTies.length === 0 && miscount(watched, program)) ||
    atTheLimit(example.deck, example.right, isEndless, watched, program);
  return storyOf(example, told, evidence);
}

export function explainWar(evidence: Evidence, gameOf = visibleGames(evidence)): Story | undefined {
  const watcher = GameWatcher.of(evidence.code, evidence.inspection);
  if (!watcher) return undefined;
  const { program, watched } = watchProgram(watcher, evidence);
  const differences = watched.map((games) => firstDifference(games, program.piles));
  const progress = watched.reduce(
    (sum, games, index) => sum + progressOf(differences[index], games),
    0,
  );

  // While wars are unwritten, only games with no tie and no limit count. A wrong one can run into a
  // tie of its own.
  const unfinished = examplesIn(evidence.unfinished, gameOf);
  const isShort = ({ right }: Example): boolean => right.battles.length === right.count;
  const isPlain = (example: Example): boolean => isShort(example) && !example.right.hasTie;
  const wars = unfinished.filter(({ right }) => right.hasTie);
  const examples = [...examplesIn(evidence.wrong, gameOf), ...unfinished.filter(isPlain)]
    .filter((each) => wars.length === 0 || isPlain(each))
    .sort((one, other) => one.deck.length - other.deck.length);
  if (examples.length === 0) return wars[0] && { ...askForWar(wars[0], evidence), progress };

  const canBeSeen = watched[0].student.battles.length > 0 || program.piles.a;
  const narrow = aboutRange(examples, watched, evidence);
  if (narrow) return { ...narrow, progress };
  const watchable = examples.filter(({ right }) => canBeSeen && right.moments.length > 0);
  const stage = Math.min(...differences.map((found) => (found ? stageOf(found) : Infinity)));
  const earliest = earliestIn(watchable, stage, program, evidence);
  const wrong = wars.length > 0 ? examples.map(({ shown }) => shown) : undefined;
  if (earliest) return { ...storyOfDifference(earliest, program, evidence), progress, wrong };
  return examples.some(isShort)
    ? undefined
    : { ...storyOfLimit(examples, watched, program, evidence), progress };
}
