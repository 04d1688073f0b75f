import type { Outcomes } from '../results/outcome';
import { isProgram, type Part, type Rubric } from '../results/rubric';
import type { Files } from '../support/tree';

/** This keeps the earlier outcomes that a change of the files cannot have touched. */
export function stillKnown(rubric: Rubric, earlier: Outcomes, before: Files, now: Files): Outcomes {
  const changed = Object.keys({ ...before, ...now }).filter((file) => before[file] !== now[file]);
  const helpers = Object.keys(now).filter((file) =>
    rubric.parts.every((part) => part.file !== file),
  );
  const mayUse = (part: Part, file: string): boolean =>
    !isProgram(part) ||
    file === part.file ||
    rubric.parts.every((other) => other.file !== file) ||
    [part.file, ...helpers].some((own) =>
      now[own]?.toLowerCase().includes(`/${file.replace(/\.ts$/, '')}`),
    );
  const touched = rubric.parts.filter((part) => changed.some((file) => mayUse(part, file)));
  // A part's lead draws on the leads of the parts that it imports, so those are run with it.
  const untouched = rubric.parts.filter(
    (part) =>
      !touched.includes(part) &&
      !touched.some((other) => isProgram(other) && mayUse(other, part.file)),
  );
  const checks = [...rubric.tests, ...rubric.feedback].filter(
    ({ id, part }) => earlier[id]?.status !== 'error' && untouched.some((each) => each.id === part),
  );
  return Object.fromEntries(checks.map(({ id }) => [id, earlier[id]]));
}
