// Goes through a failing game round by round, up to the first thing that the rules say otherwise.
import {
  type Difference,
  type Evidence,
  linesThatRan,
  type Observation,
  type Pointer,
  showValue,
} from '../../../grading/authoring';
import { type Moment, ROUND, SIZES, type View, viewOf } from './moment';

const MAX_WATCHED = 14;
const MAX_ROUNDS = 6;

type Seen = Partial<Record<keyof View, unknown>>;
type Fields = (keyof View)[];

const word = (value: unknown): string => (typeof value === 'string' ? value : showValue(value));

function describe(view: Seen, fields: Fields): string {
  if (fields === ROUND)
    return `${word(view.playerCard)} against ${word(view.computerCard)}, taken by ${word(view.takenBy)}`;
  if (fields[0] === 'oneMoreRound') return word(view.oneMoreRound);
  return fields
    .map((field) => `${field}${SIZES.includes(field) ? '' : '() gives'} ${showValue(view[field])}`)
    .join(', ');
}

/** In the order of the assignment's steps, since a fault in an early one spoils the later ones. */
function blame(
  views: View[],
  rounds: number,
  differing: Fields,
): { stage: number; rules: string[] } {
  const has = (pattern: RegExp): boolean => differing.some((field) => pattern.test(field));
  const isTie = views[rounds].takenBy === 'nobody';
  if (has(/oneMoreRound/)) return { stage: 7, rules: ['S7'] };
  if (has(/winner/)) return { stage: 8, rules: ['S8'] };
  if (has(/isOver/)) return { stage: rounds === 0 ? 1 : 6, rules: ['S7'] };
  if (rounds === 0)
    return { stage: 0, rules: has(/Draw/) ? (has(/table/) ? ['S2', 'S3'] : ['S2']) : ['S3'] };
  if (has(/Card/))
    return {
      stage: rounds === 1 ? 2 : 3.5,
      rules: has(/takenBy/) && views[0].playerDraw === 1 ? ['S4', 'S2'] : ['S2', 'S4'],
    };
  if (isTie) return { stage: 4, rules: ['S5'] };
  if (views[rounds - 1].table > 0) return { stage: 5, rules: ['S6'] };
  return { stage: 3, rules: has(/table/) ? ['S4', 'S6'] : has(/Winning/) ? ['S4', 'S3'] : ['S4'] };
}

async function follow(
  evidence: Evidence<Moment>,
  shown: Observation<Moment>,
): Promise<(Difference<Moment> & { stage: number })[]> {
  const { cards, rounds: last, fields: asked } = shown.probe;
  const views = evidence.oracle.explain(shown.probe)?.steps as View[] | undefined;
  if (!views) return [];
  const looks = views.flatMap((_, rounds) =>
    [...(rounds > 0 ? [ROUND] : []), SIZES, ['isOver'] as Fields].map((fields) => ({
      cards,
      rounds,
      fields,
    })),
  );
  for (const field of ['oneMoreRound', 'winner'] as const) {
    if (asked.includes(field)) looks.push({ cards, rounds: last, fields: [field] });
  }
  if (asked.includes('oneMoreRound'))
    looks.push({ cards, rounds: last, fields: ['oneMoreRound', ...SIZES] });

  const attempts = await evidence.run(looks);
  const rows: string[][] = [];
  for (const [index, { rounds, fields }] of looks.entries()) {
    const { value, problem } = attempts[index];
    if (problem?.notStarted) continue;
    const [right, own] = [views[rounds], problem ? {} : viewOf(value)] as Seen[];
    const differing = fields.filter((field) => own[field] !== right[field]);
    const isAfterTheEnd = fields[0] === 'oneMoreRound';
    const when = isAfterTheEnd ? 'one more' : rounds === 0 ? 'deal' : `${rounds}`;
    if (differing.length === 0) {
      if (fields === ROUND) rows.push([when, describe(right, ROUND), describe(own, ROUND)]);
      continue;
    }
    const told = fields === ROUND ? ROUND : differing.slice(0, 3);
    const stopped =
      problem &&
      `${problem.kind.startsWith('threw') ? 'threw an exception' : 'was stopped'}${problem.location ? ` at line ${problem.location.line}` : ''}`;
    rows.push([when, describe(right, told), stopped ?? describe(own, told)]);
    const comparison = { headings: ['round', 'the right game', 'your game'], rows };
    return [{ ...blame(views, rounds, isAfterTheEnd ? fields : differing), shown, comparison }];
  }
  return [];
}

export async function watchSimpleWar(
  evidence: Evidence<Moment>,
): Promise<Difference<Moment> | undefined> {
  const short = evidence.wrong.filter(({ probe }) => probe.rounds <= MAX_ROUNDS);
  const stride = Math.ceil(short.length / MAX_WATCHED);
  const found = [];
  for (const shown of short.filter((_, index) => index < 4 || index % stride === 0))
    found.push(...(await follow(evidence, shown)));
  return found.sort((one, other) => one.stage - other.stage)[0];
}

const SAYS: Record<string, [RegExp, string]> = {
  S2: [/\bdeck\b|\.shift\(/, 'The deal, or the drawing of a card, is here.'],
  S4: [/\.value|\.(pop|peek)\(/, 'The round is played here.'],
  S5: [/===?|\belse\b|nobody/, 'A tie has to be noticed here.'],
  S6: [
    /\b(table|pot|middle)\w*\b.*(pop|push|=)|\b(while|for)\b/i,
    'The cards on the table are moved here.',
  ],
  S7: [/isOver|Error|return.*(isEmpty|===? 0)/, 'The end of the game has to be noticed here.'],
  S8: [/./, 'The winner is worked out here.'],
};

export async function simpleWarLinesFor(
  rule: string,
  evidence: Evidence<Moment>,
): Promise<Pointer[]> {
  if (rule === 'S3') return evidence.inspection.lastingState(/^constructor$/);
  const probe = evidence.wrong.find(
    (each) => rule !== 'S8' || each.probe.fields.includes('winner'),
  )?.probe;
  if (!probe || !SAYS[rule]) return [];
  const earlier =
    rule === 'S2'
      ? []
      : await linesThatRan(evidence, [
          { ...probe, rounds: rule === 'S8' ? probe.rounds : 0, fields: SIZES },
        ]);
  const [says, remark] = SAYS[rule];
  const ran = await linesThatRan(evidence, [probe], earlier);
  const about = ran.filter(({ code }) => says.test(code));
  // A missing check has no line of its own.
  const isUnchecked = rule === 'S7' && about.length === 0 && probe.rounds === 0;
  return (isUnchecked ? ran : about).map(({ file, line }) => ({ file, line, remark }));
}
