// This file finds reasons why staff should look at a program that fails some test of Part 2.
import { type Doubt, type Evidence, expectedCalls } from '../../../grading/authoring';
import { type Deck, repeat, showDeck } from '../deck';
import { findWinnerOn } from '../find-winner';
import { signOfPlay } from '../guessing';
import { type Variant, variantOf } from '../variant';
import { poolOf } from './variants/test-decks';
import { play } from './war/model';
import { seeded } from './war/random';
import { rulebookFor } from './war/rulebook';

const RANDOM_DECKS = 120;
const LEAST_IN_A_TABLE = 4;

function gamesIn(cases: Evidence['wrong']): { deck: Deck; result: unknown }[] {
  return cases
    .flatMap(({ session }) => expectedCalls(session))
    .filter(({ member, args }) => member === 'findWinner' && Array.isArray(args[0]))
    .map(({ args, value }) => ({ deck: args[0] as Deck, result: value }));
}

/** The name lists the choices that differ from this term's, as in `pastRules[0] (warCards 3)`. */
export function describePast(past: Variant, index: number, now: Variant): string {
  const choices = (Object.keys(past) as (keyof Variant)[])
    .filter((key) => past[key] !== now[key])
    .map((key) => `${key} ${past[key]}`);
  return `pastRules[${index}] (${choices.join(', ') || "the same as this term's"})`;
}

/**
 * These decks have the wars and the limit of the past rules, which this term's tests may not reach.
 */
function decksFor({ warCards, battleLimit }: Variant): Deck[] {
  const pool = poolOf(seeded(186), warCards);
  const step = Math.floor(pool.length / RANDOM_DECKS);
  return [
    ...Array.from({ length: RANDOM_DECKS }, (_, index) => pool[index * step]),
    ...[battleLimit - 1, battleLimit].map((battles) => repeat([2, 1], battles)),
  ];
}

function pastRules({ code, settings, wrong, right }: Evidence): Doubt[] {
  const failed = settings.pastRules?.length ? gamesIn(wrong) : [];
  for (const [index, past] of (settings.pastRules ?? [])
    .map((rules) => variantOf(rules))
    .entries()) {
    const resultThen = (deck: Deck): number => play(deck, rulebookFor(past)).result;
    const playsAsThen = (deck: Deck): boolean =>
      findWinnerOn(code, deck).value === resultThen(deck);
    const differing = failed.find(({ deck, result }) => resultThen(deck) !== result);
    if (!differing || !playsAsThen(differing.deck)) continue;
    const decks = [...[...failed, ...gamesIn(right)].map(({ deck }) => deck), ...decksFor(past)];
    if (!decks.every(playsAsThen)) continue;
    const message =
      `war.ts plays exactly by an earlier term's rules, ` +
      `${describePast(past, index, variantOf(settings.rules))}, on all ${decks.length} decks tried. ` +
      "It may be that term's work, or a misreading. Compare it with that term's submissions " +
      'and with public solutions, and ask the student to explain it.';
    return [{ kind: 'past-rules', message, barsRepair: true }];
  }
  return [];
}

function tableOfAnswers({ code, right }: Evidence): Doubt[] {
  // Every card stays a single digit, so that not even comparing as text sees a difference.
  const raised = (deck: Deck): Deck => deck.map((card) => card + 1);
  const memorised = gamesIn(
    right.filter(({ test }) => test.visibility === 'visible' && !test.keepsState),
  )
    .filter(({ deck }) => deck.length > 0 && deck.every((card) => card >= 2 && card < 9))
    .filter(({ deck, result }) => findWinnerOn(code, raised(deck)).value !== result);
  if (memorised.length < LEAST_IN_A_TABLE) return [];
  const [{ deck }] = memorised;
  const message =
    `war.ts is right on ${memorised.length} visible cases, and wrong on the same cases with other values ` +
    `in the same order: ${showDeck(deck)} but not ${showDeck(raised(deck))}, for one. ` +
    'Look in the code for a table of answers, and override the score if there is one.';
  return [{ kind: 'table-of-answers', message }];
}

function possibleGuess(evidence: Evidence): Doubt[] {
  const { code, tests, failed, unfinished } = evidence;
  const passed = tests.length - failed.length;
  if (unfinished.length > 0 || passed < tests.length / 2) return [];
  if (signOfPlay(code, evidence) !== 'first battles') return [];
  const message =
    `war.ts passes ${passed} of ${tests.length} tests and fights its first battles, but it was never seen ` +
    'to play a card that it had won. Read it to see whether its result comes from those battles. ' +
    'If it is a guess, set the part to 15% of its points.';
  return [{ kind: 'possible-guess', message }];
}

export const doubtsAboutWar = (evidence: Evidence): Doubt[] => [
  ...pastRules(evidence),
  ...tableOfAnswers(evidence),
  ...possibleGuess(evidence),
];
