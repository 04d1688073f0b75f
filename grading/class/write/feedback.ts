import { formatText } from '../../formats/text';
import type { Result } from '../../results/result';
import { printable } from '../../support/printable';
import type { Graded } from '../grade/grade-class';
import { describeAdjustment, type Total } from '../decisions/total';

/** Writes what one student is handed back. It is made from their own result and nothing else. */
export function feedbackFor({ student, result, total }: Graded): string {
  const heading = `Feedback for ${[student.id, student.name].filter(Boolean).join(', ')}`;
  return joined([heading.replace(/\s+/g, ' '), fromStaff(total, result), fromTests(result)]);
}

/** Writes one file for all the members of a team, which holds nothing that is one member's alone. */
export function teamFeedback(feedbacks: string[], result: () => Result): string {
  const bodies = new Set(feedbacks.map((text) => text.slice(text.indexOf('\n')).trim()));
  // Where only one member is known, their feedback may hold what the others must not see.
  const isShared = feedbacks.length > 1 && bodies.size === 1;
  if (isShared) return joined(['Feedback for your team', ...bodies]);
  const remark = "This is the tests' score alone. Your own total is in the gradebook.";
  return joined(['Feedback for your team', remark, fromTests(result())]);
}

function fromTests(result: Result): string {
  return formatText({ ...result, review: [] }, { all: true }).trimEnd();
}

function fromStaff(
  { score, maxScore, isFinal, marks, comments, adjustment }: Total,
  result: Result,
): string {
  const remarks = comments.map((comment) => `From the course staff: ${comment}`);
  if (score === null || (marks.length === 0 && !adjustment)) return remarks.join('\n');
  const why = adjustment?.reason && `: ${adjustment.reason}`;
  // An override stands in for any mark that is missing.
  const shown = marks.filter((mark) => mark.score !== undefined || !isFinal);
  return [
    isFinal
      ? `Final score: ${score} / ${maxScore}`
      : `So far, with marks still to come: ${score} / ${maxScore}`,
    ...(result.score === null
      ? []
      : [`  Tests, as shown below: ${result.score} / ${result.maxScore}`]),
    ...shown.map(({ part, score, maxScore }) =>
      score === undefined ? `  ${part}: not marked yet` : `  ${part}: ${score} / ${maxScore}`,
    ),
    ...(adjustment
      ? [`  Adjusted by the course staff (${describeAdjustment(adjustment, result.parts)})${why}`]
      : []),
    ...remarks,
  ].join('\n');
}

function joined(blocks: string[]): string {
  return `${blocks.filter(Boolean).map(printable).join('\n\n')}\n`;
}
