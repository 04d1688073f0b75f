// Weighs an investigation and any named mistakes, and decides where a student should look.
import { LIKELIHOOD } from '../../inspect/likelihood';
import type { Feedback } from '../../results/outcome';
import type { Diagnosis } from '../../results/result';
import type { RubricTest } from '../../results/rubric';
import type { Difference, Pointer } from '../exercise';
import type { Candidate } from './edit-search';
import type { Investigation } from './investigation';
import { type Draft, draftOf, storyOf } from './wording';

/** An edit that only helps in part can do so by chance, unless it mends this many cases. */
const CONVINCING = 6;
/** Of the visible tests. A known mistake that fails fewer is looked for only on its rule's lines. */
const MILD_SHARE = 0.3;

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
  found: Investigation<Probe>,
  diagnosis: Diagnosis[],
  failed: FailedTest[],
  tests: RubricTest[],
): Promise<Draft[]> {
  const { evidence, unusable, difference, search } = found;
  if (unusable) {
    const mended = (await search()).slice(0, 1).flatMap(pointersOf);
    const reported = unusable.location ? [{ ...unusable.location, remark: '' }] : [];
    return [draftOf(evidence, [], [...mended, ...reported], { message: unusable.summary })];
  }
  const told = async (rules: string[], message: string, tryIt?: string): Promise<Draft> =>
    draftOf(evidence, rules, (await evidence.exercise.linesFor?.(rules[0], evidence)) ?? [], {
      message,
      tryIt,
    });

  const agrees = ({ rules }: Diagnosis): boolean =>
    rules.some((rule) => difference?.rules.includes(rule));
  const [named, ...others] = [
    ...diagnosis.filter(agrees),
    ...diagnosis.filter((each) => !agrees(each)),
  ];
  const guessed = commonRules(failed, tests).slice(0, 1);
  const seen =
    difference ?? (evidence.wrong[0] && { shown: evidence.wrong[0], rules: named ? [] : guessed });
  const leads: Draft[] = [];
  if (seen && (!named || agrees(named) || others.length === 0)) {
    const visible = (all: RubricTest[]): number =>
      all.filter(({ visibility }) => visibility === 'visible').length;
    const isMild = named && visible(failed) < MILD_SHARE * visible(tests);
    // Where the two disagree, each has its first rule said.
    const rules = named
      ? [...named.rules.slice(0, agrees(named) ? 2 : 1), ...seen.rules, ...named.rules]
      : seen.rules;
    const pointers = await pointersFor(
      found,
      seen,
      rules[0],
      await search(isMild ? named.rules : []),
    );
    leads.push(draftOf(evidence, rules, pointers, storyOf(evidence, seen, named?.actsAsIf)));
  } else {
    // No one case shows it, so it is told as its test or its diagnosis told it.
    const rules = named?.rules ?? guessed;
    const [{ feedback }] = [...failed.filter((test) => test.rules.includes(rules[0])), ...failed];
    leads.push(
      await told(rules, named?.message ?? feedback.summary, seen ? undefined : feedback.detail),
    );
  }
  for (const other of others) leads.push(await told(other.rules, other.message));
  return leads;
}

/** From the surest evidence to the vaguest. */
async function pointersFor<Probe>(
  { evidence }: Investigation<Probe>,
  { shown, lines = [] }: Difference<Probe>,
  rule: string,
  candidates: Candidate[],
): Promise<Pointer[]> {
  const edited = linesOfEdits(candidates);
  if (edited.isSure) return edited.lines;
  const thrown = shown.problem?.kind !== 'steps' && shown.problem?.location;
  return [
    ...edited.lines,
    ...(thrown ? [{ ...thrown, remark: 'It stopped here.' }] : []),
    ...lines,
    ...((await evidence.exercise.linesFor?.(rule, evidence)) ?? []),
  ];
}
