// Finds the battles that the student's code really fought, and sets them beside the right game.
import type { Attempt, Difference, Evidence, Notes, Observation } from '../../../grading/authoring';
import type { Deck } from './deck';
import type { Played } from './driver';
import { blame, type Fought } from './lead-rules';
import type { Steps } from './steps';

/** Added to every card, so that comparing two cards looks unlike comparing two counts. */
const RAISED = 500_000;
const MAX_WATCHED = 24;
const LONGEST_DECK = 26;
const ONE_BATTLE = [
  [3, 2],
  [2, 3],
  [2, 2],
];
/** No code looks at one battle this often. */
const SURELY_AGAIN = 10;

type Seen = NonNullable<Notes['seen']>;
type Found = Difference<Deck> & { stage: number; battle: number };

const raised = (deck: Deck): Deck => deck.map((card) => card + RAISED);
const against = ([a, b]: Fought): string => `${a} against ${b}`;
const isAmong = (cards: Fought, others: Fought): boolean =>
  cards.every((card) => others.includes(card));

export async function watchWar(evidence: Evidence<Deck>): Promise<Difference<Deck> | undefined> {
  const { wrong, oracle } = evidence;
  const stepsOf = (deck: Deck): Steps | undefined =>
    oracle.explain(deck)?.steps as Steps | undefined;
  const small = wrong.filter(({ probe }) => probe.length <= LONGEST_DECK && stepsOf(probe));
  const stride = Math.ceil(small.length / MAX_WATCHED);
  const watched = small.filter((_, index) => index < 6 || index % stride === 0);
  const decks = [...ONE_BATTLE, ...watched.map(({ probe }) => probe)];

  // The raised decks show where cards meet. The game that is shown is then played on the real deck.
  const raisedRuns = await evidence.watch(decks.map(raised), { least: RAISED / 2 });
  const sites = [...new Set(raisedRuns.flatMap(({ notes }) => notes.met ?? []))];
  const runs = await evidence.watch(decks, { sites });
  const repeats = runs
    .slice(0, ONE_BATTLE.length)
    .map(({ notes }) => notes.seen?.[0]?.repeats ?? 0);
  const looksAgain = repeats.some((count) => count > 0 && count < SURELY_AGAIN);

  const answer = ({ value, problem }: Attempt, deck: Deck): string | undefined =>
    problem ? problem.kind : evidence.exercise.read(value, deck);
  const found = watched.flatMap((shown, index): Found[] => {
    const run = runs[ONE_BATTLE.length + index];
    const behavesAlike = answer(run, shown.probe) === (shown.problem?.kind ?? shown.got);
    if (sites.length === 0 || !behavesAlike) return [];
    const fought = battlesIn(run.notes.seen ?? [], looksAgain ? SURELY_AGAIN : 1);
    return firstDifference(shown, stepsOf(shown.probe)!, fought, endOf(run, evidence));
  });
  // A game that had to be stopped may only be long, so one that ends tells it better.
  const wasStopped = ({ shown }: Found): number => Number(shown.problem?.kind === 'steps');
  const [best] = found.sort(
    (one, other) =>
      one.stage - other.stage || one.battle - other.battle || wasStopped(one) - wasStopped(other),
  );

  const mended = watched.filter(
    ({ probe, expected }, index) =>
      answer(raisedRuns[ONE_BATTLE.length + index], probe) === expected,
  );
  if (watched.length > 0 && mended.length >= 0.8 * watched.length) {
    const remark = 'Your code gets the same game right with other values in the same order.';
    const shown = found.find((each) => mended.includes(each.shown)) ?? { shown: mended[0] };
    return { ...shown, rules: ['W1'], remark };
  }
  const refused = !runs[0].problem && thrownAlike(wrong, raisedRuns[0]);
  if (refused) {
    const remark = 'Your code accepts only some values, but here a card can be any integer.';
    return { shown: refused, rules: ['W1'], remark };
  }
  const backwards = lostByTheWinner(wrong, stepsOf);
  if (backwards) {
    const { a, b, taken } = stepsOf(backwards.probe)!.battles[0];
    const remark = `${taken} should win the battle of ${a} against ${b}, and take both cards.`;
    const shown = found.find((each) => each.shown === backwards) ?? { shown: backwards };
    return { ...shown, rules: ['W4'], remark, lines: undefined };
  }
  // Code that is never seen to compare two cards, and fails on one battle, does not get that far.
  const first = wrong.find(({ probe }) => probe.length === 2 && probe[0] !== probe[1]);
  return best ?? (first ? { shown: first, rules: ['W3', 'W4'] } : atTheLimit(evidence, stepsOf));
}

/** A deck with cards in it, on which the code threw where it did in this run. */
function thrownAlike(wrong: Observation<Deck>[], run: Attempt): Observation<Deck> | undefined {
  const lineOf = (problem: Attempt['problem']): number | undefined =>
    problem?.kind === 'threw' ? problem.location?.line : undefined;
  const line = lineOf(run.problem);
  if (line === undefined) return undefined;
  return wrong.find(({ probe, problem }) => probe.length > 0 && lineOf(problem) === line);
}

/**
 * A game of one battle, if the code gives those to the wrong side either way round. The next cards
 * are then wrong too, which would point at the spoils. A wrong deal or ending shows on one card.
 */
function lostByTheWinner(
  wrong: Observation<Deck>[],
  stepsOf: (deck: Deck) => Steps | undefined,
): Observation<Deck> | undefined {
  const givenTo = (result: number): Observation<Deck> | undefined =>
    wrong.find(
      ({ probe, got }) =>
        probe.length === 2 && stepsOf(probe)?.result === -result && got.startsWith(`${result} (`),
    );
  return wrong.every(({ probe }) => probe.length !== 1) ? givenTo(1) && givenTo(-1) : undefined;
}

/** Long games differ from short ones only in their count. */
function atTheLimit(
  { wrong }: Evidence<Deck>,
  stepsOf: (deck: Deck) => Steps | undefined,
): Difference<Deck> | undefined {
  const long = wrong.filter(({ probe }) => (stepsOf(probe)?.count ?? 0) > 60);
  if (long.length < wrong.length) return undefined;
  const withoutTies = long.find(({ probe }) =>
    probe.every((card, index) => index % 2 === 0 || card !== probe[index - 1]),
  );
  return { shown: withoutTies ?? long[0], rules: withoutTies ? ['W9', 'W8'] : ['W8', 'W9'] };
}

function battlesIn(seen: Seen, again: number): Fought[] {
  return seen.flatMap(({ values, repeats }) =>
    repeats >= again ? [values, values] : [values],
  ) as Fought[];
}

interface End {
  words: string;
  result?: unknown;
  line?: NonNullable<Difference<Deck>['lines']>;
}

function endOf(
  { value, problem, notes }: Attempt & { notes: Notes },
  evidence: Evidence<Deck>,
): End {
  if (problem) {
    const at = problem.location ? ` at line ${problem.location.line}` : '';
    return {
      words: problem.kind.startsWith('threw')
        ? `threw an exception${at}`
        : problem.kind === 'exit'
          ? `ended the program${at}`
          : 'was stopped',
    };
  }
  const { result } = value as Played;
  const place = notes.returned?.value === result && evidence.locationOf(notes.returned!.site);
  const words = `returned ${(result as { odd?: string } | null)?.odd ?? JSON.stringify(result)}`;
  if (!place) return { words, result };
  return {
    words: `${words} at line ${place.line}`,
    result,
    line: [{ ...place, remark: 'Your game ended here.' }],
  };
}

function firstDifference(
  shown: Observation<Deck>,
  steps: Steps,
  fought: Fought[],
  end: End,
): Found[] {
  const right = steps.battles.map(({ a, b }): Fought => [a, b]);
  let battle = 0;
  for (; battle < right.length; battle++) {
    // Two like battles in a row look like one, so nothing is known from there on.
    if (battle > 0 && isAmong(right[battle], right[battle - 1])) return [];
    if (
      !fought[battle] ||
      !isAmong(right[battle], fought[battle]) ||
      !isAmong(fought[battle], right[battle])
    )
      break;
  }
  if (battle === right.length && steps.count > battle) return [];

  const [a, b] = right[battle] ?? [];
  const own = fought[battle] as Fought | undefined;
  const inOrder =
    own && (own[0] === b || own[1] === a) && a !== b ? ([own[1], own[0]] as Fought) : own;
  const rows = right
    .slice(0, battle)
    .map((cards, index) => [`${index + 1}`, against(cards), against(cards)]);
  rows.push([
    battle < right.length || own ? `${battle + 1}` : 'end',
    battle < right.length ? against(right[battle]) : `ends: ${shown.expected}`,
    inOrder ? against(inOrder) : end.words,
  ]);
  const blamed = blame({
    deck: shown.probe,
    steps,
    battle,
    own: inOrder,
    later: fought.slice(battle),
    result: end.result,
  });
  const comparison = { headings: ['battle', 'the right game', 'your game'], rows };
  return [
    {
      ...blamed,
      shown,
      comparison,
      battle,
      lines: !own && /W[137]/.test(blamed.rules[0]) ? end.line : undefined,
    },
  ];
}
