// "Needs a person": for the class, and at the head of each student's page.
import { type Concern, groupConcerns } from '../concern';
import type { ClassRun } from '../write/class-run';
import { type Html, markup } from './html';
import { card, folded, studentLink } from './pieces';

export function needsAPerson({ concerns, rows }: ClassRun): Html {
  const names = new Map(rows.map(({ student }) => [student.id, student.name]));
  // Someone who has left the class has no page.
  const who = (id?: string): Html | false =>
    !!id && markup`${names.has(id) ? studentLink(id, names.get(id)) : id}: `;
  const groups = groupConcerns(concerns).map(({ title, next, concerns }, i, all) => {
    const items = concerns.map(
      ({ student, message }) => markup`<li>${who(student)}${message}</li>`,
    );
    return folded(title, items, next, all.slice(0, i).flatMap((each) => each.concerns).length);
  });
  const none = groups.length === 0 && markup`<p class="passed">Nothing to settle.</p>`;
  return card('concerns', 'overview people', 'Needs a person', [groups, none]);
}

/** The page has its result's own reviews already, settled or not. */
export function concernItems(own: Concern[]): Html[] {
  return groupConcerns(own.filter(({ kind }) => kind !== 'review')).map(
    ({ title, next, concerns }) =>
      markup`<li><b>${title}:</b> ${concerns.map(({ message }) => message).join(' ')}\n<b>Next:</b> ${next}</li>`,
  );
}
