import { mainCauseOf, mendsEverything } from '../report/result-summary';
import type { Concern } from '../concern';
import type { Decision } from '../decisions/decision';
import { ACCEPT, partField, POINTS, TOTAL } from '../decisions/fields';
import type { Graded } from '../grade/grade-class';
import type { Review } from '../../results/result';

/** A list of concerns has one paragraph for each, which more edits would make unreadable. */
const MAX_EDITS_LISTED = 2;

/** The reasons from submission/ end with advice for the student, such as "Keep only one." */
const TO_THE_STUDENT =
  /(?<=\.) (Keep (only )?one|Save|Send|Zip)\b.*?\.(?= [A-Z]|$)|, so (send|save) [^.]+/g;

/**
 * Lists what a person should look at in one student's result. `maxScore` is the maximum for the
 * whole class.
 */
export function concernsAbout(graded: Graded, maxScore: number): Concern[] {
  const { result, total, current } = graded;
  const hasTotal = total.adjustment?.override !== undefined;
  // An override of the total is a person's last word on these files.
  const isSettled = hasTotal && current.some(({ kind, part }) => kind === 'override' && !part);
  const about = result.status === 'graded' ? aboutScore(graded) : [aboutNoScore(graded)];
  return [
    ...graded.decisionConcerns,
    ...(isSettled ? [] : about),
    ...(hasTotal ? hiddenByTotal(graded) : unmarked(graded)),
    ...beforeImporting(graded, maxScore),
  ];
}

/** Any adjustment settles an entry, unless it names another part than the entry's. */
export function isSettled({ part }: Pick<Review, 'part'>, current: Decision[]): boolean {
  return current.some(
    (each) =>
      ['accept', 'points', 'override'].includes(each.kind) && [undefined, part].includes(each.part),
  );
}

/** Describes a review entry for staff. The entry for a low score starts with its cause. */
export function describeReview(
  { kind, part, message, edits = [] }: Review,
  { result }: Graded,
): string {
  if (edits.length > MAX_EDITS_LISTED) {
    const lines = message.split('\n');
    return `${lines[0]} The report shows the ${edits.length} places that were changed. ${lines.at(-1)}`;
  }
  const cause = kind === 'low-score' && part !== undefined && mainCauseOf(result, part);
  return cause ? `${cause} ${message}` : message;
}

function aboutScore(graded: Graded): Concern[] {
  const { result, doubts, concerns, current } = graded;
  const isAccepted = current.some(({ kind, part }) => kind === 'accept' && !part);
  const fields = [ACCEPT, POINTS, TOTAL];
  const reviews = result.review
    .filter((review) => !isSettled(review, current) && !mendsEverything(review, result))
    .map((review): Concern => ({
      kind: 'review',
      topic: review.kind,
      message: describeReview(review, graded),
      location: review.location,
      fields: review.part === undefined ? fields : [...fields, partField(review.part)],
    }));
  const files = doubts.map((doubt): Concern => ({
    kind: 'files',
    message: forStaff(doubt),
    fields: [ACCEPT, TOTAL],
  }));
  return [...concerns, ...(isAccepted ? [] : files), ...reviews, ...lowerThanBefore(graded)];
}

function lowerThanBefore({ result, current }: Graded): Concern[] {
  const change = result.changes.findLast(({ reason }) => reason?.includes('new files'));
  if (change === undefined) return [];
  const { from, to } = change;
  const isLower = from.maxScore === to.maxScore && (to.score ?? Infinity) < (from.score ?? 0);
  const isSeen = [undefined, ...result.parts.map(({ id }) => id)].some((part) =>
    isSettled({ part }, current),
  );
  if (!isLower || isSeen) return [];
  const message = `Their newer files earned ${to.score}, and replaced files that had earned ${from.score}.`;
  const fields = [ACCEPT, POINTS, TOTAL, ...result.parts.map(({ id }) => partField(id))];
  return [{ kind: 'lower', message, fields }];
}

function unmarked({ result, total }: Graded): Concern[] {
  const parts = total.marks.filter(({ score }) => score === undefined).map(({ part }) => part);
  if (result.status !== 'graded' || parts.length === 0) return [];
  return [
    { kind: 'unmarked', message: `No mark for ${parts.join(', ')}.`, fields: parts.map(partField) },
  ];
}

function hiddenByTotal({ total: { marks, adjustment } }: Graded): Concern[] {
  const hidden = [
    ...marks.flatMap(({ part, score }) => (score === undefined ? [] : [[part, score] as const])),
    ...Object.entries(adjustment?.parts ?? {}),
  ];
  if (hidden.length === 0) return [];
  const named = hidden.map(([part, score]) => `${score} for ${part}`).join(' and ');
  const message = `The override of ${adjustment?.override} is the whole total, so it leaves out the ${named}.`;
  return [
    { kind: 'hidden-mark', message, fields: [TOTAL, ...hidden.map(([part]) => partField(part))] },
  ];
}

function beforeImporting({ result, total }: Graded, maxScore: number): Concern[] {
  const { score, adjustment } = total;
  const messages = [
    (score ?? 0) > maxScore &&
      `${score} is over the maximum of ${maxScore}. Check its adjustments.`,
    ...result.parts.map(
      (part) =>
        (adjustment?.parts[part.id] ?? 0) > part.maxScore &&
        `${part.id} is set to ${adjustment?.parts[part.id]}, which is over its maximum of ${part.maxScore}.`,
    ),
    adjustment?.override === undefined &&
      total.maxScore !== maxScore &&
      `Their ${score} is out of ${total.maxScore}, not ${maxScore}, so it is not exported. Name their download too.`,
  ];
  return messages.flatMap((message): Concern[] =>
    message ? [{ kind: 'gradebook', message }] : [],
  );
}

function aboutNoScore({ student, result, total, origin }: Graded): Concern {
  const labels = [...new Set(student.uploads.map((upload) => upload.label))];
  const hasPoints = total.adjustment || total.marks.some(({ score }) => score !== undefined);
  const message = [
    forStaff(result.reason ?? ''),
    labels.length > 1 && `They are ${labels.join(' and ')}.`,
    hasPoints &&
      total.score === null &&
      'There is no score to add points to, so set their total with an override.',
  ];
  // An empty upload is probably an accident, so it is listed apart from students who sent nothing.
  const isAbsent = result.status === 'missing' && origin === undefined;
  const kind =
    result.status === 'grader-error' ? result.status : isAbsent ? 'missing' : 'unreadable';
  return { kind, message: message.filter(Boolean).join(' '), fields: [TOTAL] };
}

function forStaff(reason: string): string {
  return reason.replace(TO_THE_STUDENT, '');
}
