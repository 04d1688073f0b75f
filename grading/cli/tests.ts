import { addPoints } from '../results/rubric';
import { table } from '../support/table';
import { type AssignmentChoice, chosen, graderFor } from './assignment';

export async function testsCommand(options: AssignmentChoice): Promise<void> {
  const { assignment, settings } = await chosen(options);
  const { parts, tests } = (await graderFor(assignment, settings)).rubric;
  const blocks = parts.map((part) => {
    const rows = tests
      .filter((test) => test.part === part.id)
      .map(({ id, points, visibility, isCredited, rules, name }) => [
        id,
        `${points}`,
        isCredited ? 'credited' : visibility,
        rules.join(' '),
        name,
      ]);
    return `${part.id}: ${part.title}, ${part.points} points\n${table(['id', 'points', 'shown', 'rules', 'name'], rows, 'tests', true)}`;
  });
  const dropped = settings.dropTests?.length ? ` Dropped: ${settings.dropTests.join(', ')}.` : '';
  console.log(
    [...blocks, `${addPoints(tests.map(({ points }) => points))} points in all.${dropped}`].join(
      '\n\n',
    ),
  );
}
