// Writes the "Needs a person" entries, for the class and for each student's page.
import { type Concern, groupConcerns, needsAPerson, titleOf } from '../concern';
import type { ClassRun } from '../write/class-run';
import type { Names } from './copies';
import { type Html, markup } from './html';
import { panel, folded, studentLink } from './pieces';

/** Lists what needs a person, then the marks still to give, then the repairs that need no decision. */
export function concernLists({ concerns, rows }: ClassRun, names: Names): Html {
  // Someone who has left the class has no page.
  const who = (id?: string): Html | false =>
    !!id && markup`${names.has(id) ? studentLink(id, names.get(id)) : id}: `;
  const item = (concern: Concern): Html => {
    const { student, kind, message, fields = [] } = concern;
    return markup`<li data-student="${student}" data-kind="${kind}" data-title="${titleOf(concern)}" data-fields="${JSON.stringify(fields)}">${who(student)}<span>${message}</span></li>`;
  };
  const lists = (chosen: Concern[]): Html[] =>
    groupConcerns(chosen).map(({ title, next, concerns }, i, all) =>
      folded(
        title,
        concerns.map(item),
        next,
        all.slice(0, i).flatMap((each) => each.concerns).length,
      ),
    );
  const problems = lists(concerns.filter(needsAPerson));
  const repairs = rows.flatMap(({ student: { id }, details }) =>
    details.fullRepairs.map((repair) => markup`<li data-student="${id}">${who(id)}${repair}</li>`),
  );
  const body = markup`<div data-list>${problems.length > 0 ? problems : markup`<p class="passed">Nothing to settle.</p>`}</div>
<div data-list>${lists(concerns.filter((concern) => !needsAPerson(concern)))}</div>
${
  repairs.length > 0 &&
  markup`<details id="repairs" data-list><summary>For information: repairs that mend everything <b class="count">${repairs.length}</b></summary>
<p class="next">With its repair, each of these parts passes every test. They need no decision.</p><ul class="items">${repairs}</ul></details>`
}`;
  return panel(
    'concerns',
    'overview people',
    markup`Needs a person <span class="quiet"></span>`,
    body,
  );
}

/** The page has its result's own reviews already, and the form shows which marks are missing. */
export function concernItems(own: Concern[]): Html[] {
  return groupConcerns(own.filter((each) => each.kind !== 'review' && needsAPerson(each))).map(
    ({ title, next, concerns }) =>
      markup`<li><b>${title}:</b> ${concerns.map(({ message }) => message).join(' ')}\n<b>Next:</b> ${next}</li>`,
  );
}
