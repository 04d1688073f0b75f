// Writes a result's review entries, among the notes for staff on a student's page.
import type { ChangedPlace, Review } from '../../results/result';
import type { Graded } from '../grade/grade-class';
import { describeReview, isSettled } from '../write/student-concerns';
import { describeRepair, mendsEverything } from './result-summary';
import { type Html, markup } from './html';
import { chip, difference } from './pieces';

export function reviewItems(graded: Graded): Html[] {
  const { result, current } = graded;
  return result.review.map((review) => {
    const state = mendsEverything(review, result)
      ? chip('mends everything', 'plain')
      : isSettled(review, current) && chip('settled', 'plain');
    return markup`<li><b>${review.kind.replaceAll('-', ' ')}:</b> ${state}${bodyOf(review, graded)}</li>`;
  });
}

/** A repair that was stored without its changed places has them in its message. */
function bodyOf(review: Review, graded: Graded): Html {
  const part = graded.result.parts.find(({ id, repair }) => id === review.part && repair);
  if (!part || !review.edits?.length) return markup`${describeReview(review, graded)}`;
  return markup`${describeRepair(part)}${review.edits.map(changedPlace)}`;
}

function changedPlace(edit: ChangedPlace): Html {
  const { file, line } = edit;
  const { before, after } = difference(edit);
  return markup`<div class="change"><button class="jump" data-file="${file}" data-line="${line}">${file}, line ${line}</button><pre><del>${before}</del><ins>${after}</ins></pre></div>`;
}
