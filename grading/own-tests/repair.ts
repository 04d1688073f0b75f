// One syntax error in a test file fails all of its part, so that much is repaired there too.
import { repairBy } from '../feedback/repair';
import { Inspection } from '../inspect/inspection';
import type { Cap, Repair } from '../results/outcome';
import type { Code } from '../run/code';
import type { Tried } from './missed';
import { TestFile } from './test-file';

const MAX_TRIED = 4;

export type Judge = (file: TestFile) => { tried: Tried[]; cap?: Cap; isGuessing: boolean };

export function repairOf(
  code: Code,
  { problem, subject, compiles }: TestFile,
  judge: Judge,
): Repair | undefined {
  if (compiles || !problem?.location || problem.isUncompilable) return undefined;
  const inspection = new Inspection({ [subject.file]: code.files[subject.file] });
  // A missing bracket can be closed in several places, and most of them spoil its test.
  const mended = [];
  for (const edit of inspection.syntaxEdits(problem.location)) {
    const file = new TestFile(code.edited(inspection.apply(edit)), subject);
    if (file.problem) continue;
    mended.push({ edit, file, leftOut: file.leftOut.length });
    if (file.leftOut.length === 0 || mended.length === MAX_TRIED) break;
  }
  const [best] = mended.sort((one, other) => one.leftOut - other.leftOut);
  if (!best) return undefined;

  const { tried, cap } = judge(best.file);
  // A repaired file earns no more than it would if it had been handed in like that.
  let pointsLeft =
    (cap?.share ?? Infinity) * tried.reduce((sum, { wrong }) => sum + wrong.points, 0) + 1e-9;
  const passed = tried.filter(
    ({ caughtBy, wrong }) => caughtBy && (pointsLeft -= wrong.points) >= 0,
  );
  return passed.length > 0
    ? repairBy(
        best.edit,
        inspection,
        passed.map(({ wrong }) => wrong.id),
      )
    : undefined;
}
