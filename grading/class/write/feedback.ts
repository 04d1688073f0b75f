import { plain } from '../../support/plain';
import { formatText } from '../../formats/text';
import { adjust, type Adjustment, describeAdjustment } from '../students/adjustments';
import type { Graded } from '../grade/grade-class';

/** What one student is handed back. It is made from their own result and nothing else. */
export function feedbackFor({ student, result }: Graded, adjustment?: Adjustment): string {
  const heading = plain(`Feedback for ${[student.id, student.name].filter(Boolean).join(', ')}`);
  const body = formatText(result).trimEnd();
  const score = adjust(result.score, adjustment);
  if (adjustment === undefined || score === null) return `${heading}\n\n${body}\n`;
  const why = adjustment.reason && `: ${plain(adjustment.reason)}`;
  const change = `Adjusted by the course staff (${describeAdjustment(adjustment)})${why}`;
  return `${heading}\n\n${body}\n\n${change}\nFinal score: ${score} / ${result.maxScore}\n`;
}
