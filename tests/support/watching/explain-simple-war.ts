// This tells the story of a failing Part 1: the first thing, in the order of work, that the rules
// say otherwise.
import {
  type Case,
  type Code,
  type Evidence,
  expectedCalls,
  indent,
  namesOf,
  type Notes,
  type Pointer,
  type Story,
  table,
  Timeline,
  watchedCopy,
} from '../../../grading/authoring';
import { type Cards, type Observation, observe, showCards, THROWS } from './rounds';

/** A difference is looked for on so many of the smallest decks, and on a few of the rest. */
const SMALLEST_WATCHED = 4;
const OTHERS_WATCHED = 4;
const LOWEST_CARD = 2;

interface Difference {
  shown: Case;
  cards: Cards;
  right: Observation[];
  student: Observation[];
  /** This is the position of the first observation that differs. */
  index: number;
  fields: string[];
}

export const cardsIn = (args: unknown[]): Cards | undefined =>
  (args[0] as { cards?: Cards } | undefined)?.cards;

const fieldsThatDiffer = (right: Observation, student: Observation | undefined): string[] =>
  // A method that is not written yet has no fields.
  student && Object.keys(student.fields).length === 0
    ? []
    : Object.keys(right.fields).filter((field) => right.fields[field] !== student?.fields[field]);

/** Nothing can be judged after a round that is not written yet. */
function indexOfDifference(right: Observation[], student: Observation[]): number {
  const unwritten = student.findIndex(
    ({ method, fields }) => method === 'playRound' && Object.keys(fields).length === 0,
  );
  return right.findIndex(
    (observation, index) =>
      (unwritten < 0 || index < unwritten) &&
      fieldsThatDiffer(observation, student[index]).length > 0,
  );
}

/** A fault at an early stage also spoils the later ones. */
function blame({ right, index, fields, cards }: Difference): { stage: number; rules: string[] } {
  const { method, rounds } = right[index];
  const has = (pattern: RegExp): boolean => fields.some((field) => pattern.test(field));
  const at = (wanted: Observation['method'], round: number): Observation['fields'] | undefined =>
    right.find((observation) => observation.method === wanted && observation.rounds === round)
      ?.fields;
  if (rounds > cards.length / 2) return { stage: 7, rules: ['S7'] };
  if (method === 'winner') return { stage: 8, rules: ['S8'] };
  if (method === 'isOver') return { stage: rounds === 0 ? 1 : 6, rules: ['S7'] };
  if (rounds === 0)
    return { stage: 0, rules: has(/Draw/) ? (has(/table/) ? ['S2', 'S3'] : ['S2']) : ['S3'] };
  if (has(/Card/)) return { stage: 2, rules: ['S2', 'S4'] };
  if (at('playRound', rounds)?.takenBy === "'nobody'") return { stage: 4, rules: ['S5'] };
  if (at('pileSizes', rounds - 1)?.table !== '0') return { stage: 5, rules: ['S6'] };
  return {
    stage: 3,
    rules: has(/table/) ? ['S4', 'S6'] : has(/Winning/) ? ['S4', 'S3'] : ['S4', 'S1'],
  };
}

/**
 * This plays the game again, watched, to see which lines made the difference and what the student
 * calls each pile.
 */
function watch(
  evidence: Evidence,
  { cards, right, student, index, fields }: Difference,
): { lines: Pointer[]; names: Record<string, string>; fault?: string } {
  const watched = watchedCopy(evidence.code, evidence.inspection, 'simple-war.ts');
  if (!watched) return { lines: [], names: {} };
  const upTo = (count: number): ReturnType<typeof observe> =>
    observe(watched.code, cards, evidence.names, count, {
      opening: { notes: { least: LOWEST_CARD, log: [] } },
    });
  const { problem, notes = {} as Notes } = upTo(index + 1);
  const { log = [], returned } = notes as Notes;
  if (problem)
    return {
      lines:
        problem.location && problem.cause !== 'stopped'
          ? [{ ...problem.location, remark: '' }]
          : [],
      names: {},
      fault: problem.summary,
    };

  const { method, rounds } = right[index];
  const pointAt = (site: number | undefined, remark: string): Pointer[] => {
    const place = watched.places[site!];
    return place ? [{ file: place.file, line: place.line, remark }] : [];
  };
  const start = right.findIndex((observation) => observation.rounds === rounds);
  const from = start === 0 ? 0 : ((upTo(start).notes as Notes | undefined)?.log?.length ?? 0);
  const timeline = new Timeline(log);
  const moves = timeline.changes.filter(
    ({ time, value, key }) =>
      time >= from &&
      Array.isArray(value) &&
      !key.includes(':deck') &&
      // The sizes that `pileSizes` gathers look like cards.
      !key.includes('/pileSizes:') &&
      timeline.containers.includes(key),
  );
  const sizeOf = (key: string): string =>
    `${(timeline.lastChange(key, timeline.end)?.value as unknown[]).length}`;
  const place = watched.places[returned?.site ?? -1];
  const result = [place?.decidedAt, place?.line].flatMap((line) =>
    line ? [{ file: place.file, line, remark: `What ${method}() returned came from here.` }] : [],
  );
  if (
    method === 'playRound' &&
    (fields.includes('playerCard') || fields.includes('computerCard') || fields.includes(method))
  )
    return {
      names: {},
      lines: [
        ...moves
          .slice(0, 1)
          .flatMap(({ site }) => pointAt(site, 'This line moved the first card of the round.')),
        ...result,
      ],
    };
  const inputs = (method === 'playRound' ? [] : (place?.inputsAt ?? [])).map((line) => ({
    file: place.file,
    line,
    remark: `${method}() chose its answer by what this line works out.`,
  }));
  if (method !== 'pileSizes') return { lines: [...inputs.slice(0, 2), ...result], names: {} };

  // A pile is told by its size, so it is named only if no other pile that changed has that size.
  const names: Record<string, string> = {};
  const lines = fields.flatMap((field) => {
    const fitting = moves.filter(
      ({ key }) => /:this\.\w/.test(key) && sizeOf(key) === student[index].fields[field],
    );
    const piles = [
      ...new Set(
        namesOf(fitting.map(({ key }) => key)).map((name) => name.replace(/\.items$/, '')),
      ),
    ];
    const innermost = piles.filter((name) => !piles.some((other) => other.startsWith(`${name}.`)));
    if (innermost.length === 1) names[field] = innermost[0];
    return pointAt(
      fitting.at(-1)?.site,
      innermost.length === 1
        ? `This line last changed \`${innermost[0]}\`.`
        : 'This line moved cards then.',
    );
  });
  const isNumber = fields.every((field) => /^\d+$/.test(student[index].fields[field]));
  return {
    names,
    lines: isNumber
      ? [
          ...lines,
          ...(lines.length > 0
            ? []
            : moves.slice(-1).flatMap(({ site }) => pointAt(site, 'This line last moved a card.'))),
        ]
      : result,
  };
}

function sentenceOf({ right, index, cards, student, fields }: Difference): string {
  const { method, rounds } = right[index];
  const round = right.find(
    (observation) => observation.method === 'playRound' && observation.rounds === rounds,
  )?.fields;
  if (rounds > cards.length / 2)
    return method === 'playRound'
      ? 'The game is over, so one more playRound() should throw an error.'
      : 'A playRound() after the end should change nothing, but the piles are different.';
  const played = round && `round ${rounds} (${round.playerCard} against ${round.computerCard})`;
  if (!student[index])
    return `${played ? `In ${played}` : 'In the deal'}, your code gives no result.`;
  const what = fields[0] === method ? `what ${method}() returns` : `${fields[0]} in ${method}()`;
  return `${method === 'playRound' ? 'In' : 'After'} ${played ?? 'the deal'}, ${what} is wrong.`;
}

export function explainSimpleWar(evidence: Evidence): Story | undefined {
  const { simpleGames } = evidence.extras() as { simpleGames: Record<string, Observation[]> };
  const decks = new Map<string, { shown: Case; cards: Cards }>();
  for (const shown of evidence.wrong) {
    const made = expectedCalls(shown.session).flatMap(({ args }) =>
      [cardsIn(args)].filter(Boolean),
    );
    const name = made.length === 1 ? showCards(made[0]!) : '';
    if (simpleGames[name] && !decks.has(name)) decks.set(name, { shown, cards: made[0]! });
  }
  const observeOn = (code: Code, cards: Cards): Observation[] =>
    observe(code, cards, evidence.names).value!;
  const stride = Math.ceil(decks.size / OTHERS_WATCHED);
  let found: Difference | undefined;
  for (const [position, [name, { shown, cards }]] of [...decks].entries()) {
    if (position >= SMALLEST_WATCHED && position % stride !== 0) continue;
    const [right, student] = [simpleGames[name], observeOn(evidence.code, cards)];
    const index = indexOfDifference(right, student);
    if (index < 0) continue;
    const next = {
      shown,
      cards,
      right,
      student,
      index,
      fields: fieldsThatDiffer(right[index], student[index]),
    };
    if (!found || blame(next).stage < blame(found).stage) found = next;
    if (blame(found).stage === 0) break;
  }
  if (!found) return undefined;

  const { shown, cards, right, student, index, fields } = found;
  const { lines, names, fault } = watch(evidence, found);
  const [due, got] = [right[index].fields, student[index]?.fields ?? {}];
  const rows = Object.keys(due).map((field) => [
    field,
    due[field],
    got[field] ?? got[right[index].method] ?? 'a round',
    names[field] ? `(${names[field]})` : '',
  ]);
  const comparison =
    fault && due[right[index].method] !== THROWS
      ? undefined
      : { headings: ['', 'the right game', 'your game', ''], rows };
  const described = (values: Observation['fields']): string =>
    fields.map((field) => `${field} ${values[field] ?? 'none'}`).join(', ');
  const shownBelow = comparison ? `\n${indent(table(comparison.headings, rows, 'rows'))}` : fault;
  const { stage, rules } = blame(found);
  return {
    ...{ rules, shown, lines, comparison },
    message: [`Deck ${showCards(cards)}, top card first.`, sentenceOf(found), shownBelow].join(
      '\n',
    ),
    example: `Deck ${showCards(cards)}\nExpected ${described(due)}.\nGot ${described(got)}.`,
    progress: 1 + stage,
    isMendedBy(edited) {
      const after = observeOn(edited, cards);
      const left = indexOfDifference(right, after);
      return (
        left < 0 ||
        left > index ||
        (left === index && !fieldsThatDiffer(right[index], after[index]).includes(fields[0]))
      );
    },
  };
}
