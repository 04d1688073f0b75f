// Turns an investigation, and any named mistakes, into the places where a student should look.
import { LIKELIHOOD } from '../../inspect/edit';
import type { Feedback } from '../../results/outcome';
import type { Diagnosis, Lead } from '../../results/result';
import type { RubricTest } from '../../results/rubric';
import { indent } from '../../support/indent';
import { table } from '../../support/table';
import type { Observation, Pointer } from '../exercise';
import type { Candidate } from './edit-search';
import type { Investigation } from './investigation';

const MAX_RULES = 2;
const MAX_LINES = 3;
const MAX_CODE = 110;
/** An edit that only helps in part can do so by chance, unless it mends this many cases. */
const CONVINCING = 6;
const MILD_SHARE = 0.3;

type Drafts = NonNullable<Feedback['leads']>;
export type FailedTest = RubricTest & { feedback: Feedback };

const pointersOf = ({ edit }: Candidate): Pointer[] =>
  edit.lines.map((line) => ({ file: edit.file, line, remark: edit.remark }));

/** The lines of the edits that mend every case or, failing that, those that clearly help. */
function linesOfEdits(candidates: Candidate[]): { lines: Pointer[]; isSure: boolean } {
  const sure = candidates.filter(({ misses }) => misses === 0);
  const [trap] = sure.filter(({ edit }) => edit.likelihood > LIKELIHOOD.likely);
  if (sure.length > 0) return { lines: (trap ? [trap] : sure).flatMap(pointersOf), isSure: true };
  const helpful = candidates.filter(({ edit, mended, misses }) =>
    edit.likelihood >= LIKELIHOOD.likely - 0.5
      ? mended >= 2
      : mended >= CONVINCING && mended > misses,
  );
  return { lines: helpful.slice(0, 2).flatMap(pointersOf), isSure: false };
}

/** Rules by the share of their tests that fail, and then in the order of the tests. */
function commonRules(failed: FailedTest[], tests: RubricTest[]): string[] {
  const share = (rule: string): number =>
    failed.filter(({ rules }) => rules[0] === rule).length /
    tests.filter(({ rules }) => rules[0] === rule).length;
  return [...new Set(failed.map(({ rules }) => rules[0]))].sort(
    (one, other) => share(other) - share(one),
  );
}

export async function leadsFrom<Probe>(
  { evidence, unusable, difference, search }: Investigation<Probe>,
  diagnosis: Diagnosis[],
  failed: FailedTest[],
  tests: RubricTest[],
): Promise<Drafts> {
  const { exercise, oracle, student, wrong } = evidence;
  const draft = (
    rules: string[],
    pointers: Pointer[],
    blocks: (string | undefined)[],
    tryIt?: string,
  ): Drafts[0] => {
    const lines = quoted(pointers, student.files);
    const message = [
      ...blocks,
      lines.map((line, index) => showLine(line, exercise.target.file, lines[index + 1])).join('\n'),
    ]
      .filter(Boolean)
      .join('\n\n');
    return {
      part: exercise.part,
      rules: [...new Set(rules)].slice(0, MAX_RULES),
      lines,
      message,
      tryIt,
    };
  };
  if (unusable) {
    const reported = unusable.location ? [{ ...unusable.location, remark: '' }] : [];
    return [
      draft(
        [],
        [...(await search()).slice(0, 1).flatMap(pointersOf), ...reported],
        [unusable.summary],
      ),
    ];
  }

  const agrees = ({ rules }: Diagnosis): boolean =>
    rules.some((rule) => difference?.rules.includes(rule));
  const [named, ...others] = [
    ...diagnosis.filter(agrees),
    ...diagnosis.filter((each) => !agrees(each)),
  ];
  const shown = difference?.shown ?? wrong[0];
  // A mistake that a test saw by itself, with no case to show it, is told as that test told it.
  const isAboutShown = shown && (!named || agrees(named) || diagnosis.length === 1);
  const seen = difference?.rules ?? commonRules(failed, tests).slice(0, 1);
  const rules = named
    ? [
        ...named.rules.slice(0, agrees(named) ? 2 : 1),
        ...(isAboutShown ? (difference?.rules ?? []) : []),
        ...named.rules,
      ]
    : seen;
  const linesFor = async (all: string[]): Promise<Pointer[]> =>
    (await exercise.linesFor?.(all[0], evidence)) ?? [];

  const visible = (all: RubricTest[]): number =>
    all.filter(({ visibility }) => visibility === 'visible').length;
  // A known mistake that costs little says where to look. Anything else gets the whole search.
  const isMild = named && visible(failed) < MILD_SHARE * visible(tests);
  const edited = isAboutShown
    ? linesOfEdits(await search(isMild ? named.rules : []))
    : { lines: [], isSure: false };
  const thrown = isAboutShown && shown.problem?.kind !== 'steps' && shown.problem?.location;
  const pointers = [
    ...edited.lines,
    ...(thrown && !edited.isSure ? [{ ...thrown, remark: 'It stopped here.' }] : []),
    ...(edited.isSure
      ? []
      : [...(isAboutShown ? (difference?.lines ?? []) : []), ...(await linesFor(rules))]),
  ];
  const leads: Drafts = [];
  if (isAboutShown) {
    const { comparison, remark } = difference ?? {};
    const example = exampleOf(`${exercise.words.input} ${exercise.show(shown.probe)}`, shown);
    const right = oracle.explain(shown.probe)?.table;
    const steps = comparison
      ? `${table(comparison.headings, comparison.rows, 'rows')}   <- the first difference`
      : right && `${exercise.words.trace}:\n${indent(right)}`;
    const remarks = [remark, named && `Your code acts as if ${named.actsAsIf}.`]
      .filter(Boolean)
      .join('\n');
    leads.push({
      ...draft(
        rules,
        pointers,
        [example, steps, remarks],
        exercise.testFor(shown.probe, shown.expected),
      ),
      example,
      comparison,
    });
  } else {
    const [{ feedback }] = [...failed.filter((test) => test.rules.includes(rules[0])), ...failed];
    leads.push(draft(rules, pointers, [named?.message ?? feedback.summary], feedback.detail));
  }
  for (const other of others)
    leads.push(draft(other.rules, await linesFor(other.rules), [other.message]));
  return leads;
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
