// Finds a fault that keeps a whole test file from earning points. The file may still hold sound
// work, so staff are told as well as the student.
import ts from 'typescript';
import { bounded } from '../compile/bounded';
import { lineOf, nodesIn, parse } from '../compile/syntax';
import type { Review } from '../results/result';
import { indent } from '../support/indent';
import { memoize } from '../support/memoize';
import { LOADING } from './file-run';
import { type TestNote, testNote, topOf } from './notes';
import type { TestFile } from './test-file';

const ASK_STAFF = 'Read the file, and give the points by hand if its tests are sound.';

/** Finds the first `expect` that stands at the top level or directly in a `describe`. */
const lineOfStrayCheck = memoize(({ source }: TestFile): number | undefined => {
  const isCallOf = (name: RegExp, node: ts.Node): boolean =>
    ts.isCallExpression(node) && name.test(node.expression.getText());
  const isStray = (node: ts.Node): boolean => {
    if (!isCallOf(/^expect$/, node)) return false;
    const owner = ts.findAncestor(node, ts.isFunctionLike);
    return !owner || isCallOf(/^describe\b/, owner.parent);
  };
  const check = bounded(() => nodesIn(parse('tests.ts', source)).find(isStray));
  return check && lineOf(check);
});

export function faultOfFile(file: TestFile): { note: TestNote; review: Review } | undefined {
  const { counted, leftOut, subject } = file;
  const { exchanges, endings, unusedProperties, declared } = file.recorded.run;
  const both = (
    kind: string,
    forStudent: string,
    forStaff: string,
    location = topOf(file),
  ): ReturnType<typeof faultOfFile> => ({
    note: testNote(forStudent, location),
    review: { kind, message: `${forStaff} ${ASK_STAFF}`, location },
  });
  const hasRealTests = declared.some(({ mode, loadFault }) => mode === 'run' && !loadFault);
  if (endings.get(LOADING)!.checks > 0 || (exchanges.length > 0 && !hasRealTests)) {
    return both(
      'checks-outside-tests',
      `${subject.file} has checks that stand outside any test. Checks belong in a test, and a describe only groups tests.\n` +
        indent("Write each one as test('its name', () => { expect(…).toBe(…); });"),
      `${subject.file} has checks in a describe block or at the top level, outside any test.`,
      { file: subject.file, line: lineOfStrayCheck(file) ?? 1 },
    );
  }
  if (counted.length > 0 && exchanges.length === 0 && unusedProperties.length === 0) {
    const [[from, names]] = Object.entries(subject.tested);
    const name = names.length === 1 ? names[0] : 'code';
    return both(
      'tests-miss-subject',
      `No test calls the ${name} that is graded, so none can catch a mistake.\n` +
        `Import it from ${from} and call it: a copy in the test file is not graded.`,
      `${subject.file} has tests, but none calls the graded ${name}.`,
    );
  }
  if (counted.length > 0 || leftOut.length === 0) return undefined;
  return both(
    'tests-left-out',
    `Every test in ${subject.file} is left out, so none earns points.`,
    `Every test in ${subject.file} was left out.`,
  );
}
