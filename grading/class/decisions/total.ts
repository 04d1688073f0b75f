// Adds a student's decisions to the tests' score.
import type { Result } from '../../results/result';
import { addPoints } from '../../results/rubric';
import type { Concern } from '../concern';
import { type Decision, placeOf } from './decision';
import { addUp, partField, POINTS, TOTAL } from './fields';
import type { HandMarked } from './marks';
import { pointsIn } from './sheet';

/** Staff mark this part by hand. */
export interface HandMark {
  part: string;
  maxScore: number;
  /** The score is absent until there is a mark that can be used. */
  score?: number;
}

export interface Adjustment {
  points: number;
  /** This stands for the whole total, marks by hand included. */
  override?: number;
  /** Staff have set these scores. The keys are the ids of tested parts. */
  parts: Record<string, number>;
  reason: string;
}

/** The total is the tests' score, with the marks given by hand and any adjustment. */
export interface Total {
  score: number | null;
  maxScore: number;
  /** This is false while a mark is missing or disputed, and `score` is then only the score so far. */
  isFinal: boolean;
  marks: HandMark[];
  comments: string[];
  adjustment?: Adjustment;
}

/** A mark or an override that is in doubt is listed, and does not count. */
export function totalOf(
  result: Result,
  decisions: Decision[],
  handMarked: HandMarked,
): { total: Total; concerns: Concern[] } {
  const concerns: Concern[] = [];
  const ofKind = (kind: Decision['kind']): Decision[] =>
    decisions.filter((each) => each.kind === kind);
  const setting = (kind: Decision['kind'], part?: string, most = Infinity): number | undefined =>
    agreedValue(
      ofKind(kind).filter((each) => each.part === part),
      most,
      concerns,
    );

  const override = setting('override');
  const parts: Adjustment['parts'] = {};
  for (const { id } of result.parts) {
    const score = setting('override', id);
    if (score !== undefined) parts[id] = score;
  }
  const isDisputed = concerns.length > 0;
  const marks = Object.entries(handMarked).map(([part, maxScore]) => {
    return { part, maxScore, score: setting('mark', part, maxScore) };
  });
  const given = marks.flatMap(({ score }) => score ?? []);
  const points = addPoints(ofKind('points').map(({ text }) => Number(text)));
  const reason = distinct(decisions.map((each) => each.reason)).join('; ');
  const isAdjusted =
    ofKind('points').length > 0 || override !== undefined || Object.keys(parts).length > 0;
  const tested =
    result.score === null ? null : result.parts.map(({ id, score }) => parts[id] ?? score);
  const total = {
    score: addUp({ parts: tested, marks: given, points, override }),
    maxScore: addPoints([result.maxScore, ...Object.values(handMarked)]),
    isFinal:
      override !== undefined || tested === null || (!isDisputed && given.length === marks.length),
    marks,
    comments: distinct(ofKind('comment').map(({ text }) => text)),
    adjustment: isAdjusted || reason ? { points, override, parts, reason } : undefined,
  };
  return { total, concerns: [...concerns, ...pointsFromSeveralMarkers(ofKind('points'))] };
}

/** Returns a text such as "+2.5", "set to 80" or "Part 2 set to 45, -1". */
export function describeAdjustment(
  { points, override, parts }: Adjustment,
  titles: { id: string; title: string }[],
): string {
  const settings =
    override === undefined
      ? titles
          .filter(({ id }) => Object.hasOwn(parts, id))
          .map(({ id, title }) => `${title} set to ${parts[id]}`)
      : [`set to ${override}`];
  const added = points !== 0 || settings.length === 0 ? [`${points < 0 ? '' : '+'}${points}`] : [];
  return [...settings, ...added].join(', ');
}

/** Returns the number that these decisions give, if they agree on it and it is in range. */
function agreedValue(given: Decision[], most: number, concerns: Concern[]): number | undefined {
  const values = given.map(({ text }) => pointsIn(text.replace(new RegExp(` ?/ ?${most}$`), '')));
  const isInRange = values.every((value) => value !== undefined && value >= 0 && value <= most);
  if (isInRange && new Set(values).size <= 1) return values[0];
  const { part } = given[0];
  const fault = isInRange ? 'has marks that differ' : `needs a mark from 0 to ${most}, but has`;
  concerns.push({
    kind: isInRange ? 'conflict' : 'marks',
    message: `${part ?? 'The total'} ${fault}: ${quoted(given)}.`,
    fields: [part === undefined ? TOTAL : partField(part)],
  });
  return undefined;
}

/** Points always add up, but two markers who could not see each other's may mean the same ones. */
function pointsFromSeveralMarkers(points: Decision[]): Concern[] {
  const saved = points.filter((each) => each.saved);
  if (saved.length < 2) return [];
  const message = `Points were added more than once, and all of them count: ${quoted(saved)}.`;
  return [{ kind: 'conflict', message, fields: [POINTS] }];
}

function quoted(decisions: Decision[]): string {
  return decisions.map((each) => `"${each.text}" on ${placeOf(each)}`).join(' and ');
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts.filter(Boolean))];
}
