import type { Concern } from '../concern';
import type { Graded } from '../grade/grade-class';

/** The finder's reasons end with advice for the student, such as "Save and send again." */
const TO_THE_STUDENT =
  /(?<=\.) (Keep (only )?one|Save|Send|Zip)\b.*?\.(?= [A-Z]|$)|, so (send|save) [^.]+/g;

/** What a person should look at in one student's result. `maxScore` is the class's. */
export function concernsAbout(graded: Graded, maxScore: number): Concern[] {
  const { result, total } = graded;
  const { score, adjustment } = total;
  const isSettled = adjustment?.override !== undefined;
  const last = result.changes.at(-1);
  const doubts = [
    (score ?? 0) > maxScore &&
      `${score} is over the maximum of ${maxScore}. Check its adjustments.`,
    isSettled &&
      last &&
      last.from.maxScore !== result.maxScore &&
      `The maximum has changed, so the override now means ${score} / ${maxScore}.`,
    !isSettled &&
      total.maxScore !== maxScore &&
      `Their ${score} is out of ${total.maxScore}, not ${maxScore}, so it is not exported. Name their download too.`,
  ];
  return [
    // An override is a person's last word on the score.
    ...(isSettled ? [] : result.status === 'graded' ? aboutScore(graded) : [aboutNoScore(graded)]),
    ...doubts.flatMap((message): Concern[] => (message ? [{ kind: 'gradebook', message }] : [])),
  ];
}

function aboutScore({ result, doubts, concerns, total }: Graded): Concern[] {
  const unmarked = total.marks.filter(({ score }) => score === undefined).map(({ part }) => part);
  return [
    ...concerns,
    ...doubts.map((doubt): Concern => ({ kind: 'files', message: forStaff(doubt) })),
    ...result.review.map(({ kind, message, location }): Concern => {
      return { kind: 'review', topic: kind, message, location };
    }),
    ...(unmarked.length > 0
      ? [{ kind: 'unmarked', message: `No mark for ${unmarked.join(', ')}.` } as const]
      : []),
  ];
}

function aboutNoScore({ student, result, total, origin }: Graded): Concern {
  const labels = [...new Set(student.uploads.map((upload) => upload.label))];
  const hasPoints = total.adjustment || total.marks.some(({ score }) => score !== undefined);
  const message = [
    forStaff(result.reason ?? ''),
    labels.length > 1 && `They are ${labels.join(' and ')}.`,
    hasPoints && 'There is no score to add points to, so use an override.',
  ];
  // An upload with nothing in it is more likely an accident than an absence is.
  const isAbsent = result.status === 'missing' && origin === undefined;
  const kind =
    result.status === 'grader-error' ? result.status : isAbsent ? 'missing' : 'unreadable';
  return { kind, message: message.filter(Boolean).join(' ') };
}

function forStaff(reason: string): string {
  return reason.replace(TO_THE_STUDENT, '');
}
