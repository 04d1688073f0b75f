// Puts a lead into words.
import type { Feedback } from '../../results/outcome';
import type { Lead } from '../../results/result';
import { indent } from '../../support/indent';
import { table } from '../../support/table';
import type { Difference, Evidence, Observation, Pointer } from '../exercise';

const MAX_RULES = 2;
const MAX_LINES = 3;
const MAX_CODE = 110;

export type Draft = NonNullable<Feedback['leads']>[0];

/** What a lead says before its lines. */
export type Story = Pick<Draft, 'message' | 'example' | 'comparison' | 'tryIt'>;

export function draftOf<Probe>(
  { exercise, student }: Evidence<Probe>,
  rules: string[],
  pointers: Pointer[],
  story: Story,
): Draft {
  const lines = quoted(pointers, student.files);
  const shown = lines.map((line, index) => showLine(line, exercise.target.file, lines[index + 1]));
  return {
    ...story,
    part: exercise.part,
    rules: [...new Set(rules)].slice(0, MAX_RULES),
    lines,
    message: [story.message, shown.join('\n')].filter(Boolean).join('\n\n'),
  };
}

/** A failing case, with the student's run beside the right one if it was seen. */
export function storyOf<Probe>(
  { exercise, oracle }: Evidence<Probe>,
  { shown, comparison, remark }: Difference<Probe>,
  actsAsIf?: string,
): Story {
  const example = exampleOf(`${exercise.words.input} ${exercise.show(shown.probe)}`, shown);
  const right = oracle.explain(shown.probe)?.table;
  const steps = comparison
    ? `${table(comparison.headings, comparison.rows, 'rows')}   <- the first difference`
    : right && `${exercise.words.trace}:\n${indent(right)}`;
  const remarks = [remark, actsAsIf && `Your code acts as if ${actsAsIf}.`]
    .filter(Boolean)
    .join('\n');
  const message = [example, steps, remarks].filter(Boolean).join('\n\n');
  return { message, example, comparison, tryIt: exercise.testFor(shown.probe, shown.expected) };
}

function exampleOf<Probe>(input: string, { expected, got, problem }: Observation<Probe>): string {
  if (problem) return `${input}: expected ${expected}.\n${problem.summary}`;
  const line = `${input}: expected ${expected}, got ${got}.`;
  return line.length <= 100 ? line : `${input}\nExpected ${expected}.\nGot ${got}.`;
}

function quoted(pointers: Pointer[], files: Record<string, string>): Lead['lines'] {
  const distinct = pointers.filter(
    ({ file, line }, index) =>
      pointers.findIndex((each) => each.file === file && each.line === line) === index,
  );
  return distinct.slice(0, MAX_LINES).map(({ file, line, remark }) => {
    const code = (files[file]?.split('\n')[line - 1] ?? '').trim();
    return {
      file,
      line,
      code: code.length > MAX_CODE ? `${code.slice(0, MAX_CODE)}…` : code,
      remark,
    };
  });
}

/** Lines with one remark share it. */
function showLine(
  { file, line, code, remark }: Lead['lines'][0],
  usual: string,
  next?: Lead['lines'][0],
): string {
  const place = file === usual ? `${line}`.padStart(3) : `${file}:${line}`;
  const said =
    remark && remark !== next?.remark ? `\n${' '.repeat(place.length + 3)}${remark}` : '';
  return `${place} | ${code}${said}`;
}
