// Names a mistake only if code with that mistake would give every answer that the student's gave.
import { Failure } from '../run/suite';
import type { StudentCode } from '../run/student-code';
import { isRunaway } from '../sandbox/protocol';
import type { Diagnosis } from '../results/result';
import type { Case, MistakeLabel, Observation } from './exercise';
import { type Judge, smallestFirst } from './judge';

const PROBES_AT_ONCE = 64;
const MAX_ALTERNATIVES = 3;
/** There are thousands of pairs, so on fewer wrong answers than this one can fit by chance. */
const WRONG_ANSWERS_FOR_A_PAIR = 4;

/** Fails with a diagnosis if a known mistake fits what the judges' tests saw. */
export async function diagnose<Probe>(
  student: StudentCode,
  judges: Judge<Probe>[],
  evidence: () => Case<Probe>[],
): Promise<void> {
  const judge = judges.at(-1)!;
  const findings = judges.map((each) => each.findingsOf(student));
  const failures = findings.flatMap((each) => each.failures);
  const seen = new Map(findings.flatMap((each) => each.seen).map((each) => [each.actsAsIf, each]));
  const diagnosis = [...seen.values()];

  if (failures.length > 0) {
    const cases = smallestFirst(judge.exercise, [...evidence(), ...failures]);
    const { observations, suspects } = await question(student, judge, cases);
    diagnosis.unshift(...name(judge, suspects, observations));
  }
  const messages = diagnosis.map(({ message }) => message);
  if (messages.length > 0) throw new Failure({ summary: messages.join('\n'), diagnosis });
}

/** Asks about every case, unless it becomes clear on the way that no suspect fits. */
async function question<Probe>(
  student: StudentCode,
  judge: Judge<Probe>,
  cases: Case<Probe>[],
): Promise<{ observations: Observation<Probe>[]; suspects: number[] }> {
  const observations: Observation<Probe>[] = [];
  const count = judge.oracle.suspects().length;
  let first = 0;
  for (let next = 0; next < cases.length && first < count;) {
    const probes = cases.slice(next, next + PROBES_AT_ONCE).map(({ probe }) => probe);
    const attempts = await judge.ask(student, probes, true);
    for (const attempt of attempts) observations.push(...judge.observe(cases[next++], attempt));
    // Only runaways make going on costly.
    if (!isRunaway(attempts.at(-1)?.problem)) continue;
    const fits = fitTest(judge, observations);
    while (first < count && !fits(first)) first++;
  }
  return { observations, suspects: first < count ? bestFitting(judge, observations) : [] };
}

const isWrong = <Probe>({ got, expected }: Observation<Probe>): boolean => got !== expected;

/** Tries first what rules a suspect out soonest: wrong answers, but large probes last of all. */
function fitTest<Probe>(
  judge: Judge<Probe>,
  observations: Observation<Probe>[],
): (suspect: number) => boolean {
  const cost = (each: Observation<Probe>): number =>
    (judge.isLarge(each.probe) ? 2 : 0) + (isWrong(each) ? 0 : 1);
  const ordered = [...observations].sort((one, other) => cost(one) - cost(other));
  return (suspect) =>
    ordered.every(({ probe, got }) => judge.oracle.answer(suspect, probe) === got);
}

/** The single mistakes that fit every answer or, if there are none, the pairs that do. */
function bestFitting<Probe>(judge: Judge<Probe>, observations: Observation<Probe>[]): number[] {
  const { exercise, oracle } = judge;
  const wrongAnswers = new Set(
    observations.filter(isWrong).map(({ probe }) => exercise.key(probe)),
  );
  if (wrongAnswers.size === 0) return [];
  const fits = fitTest(judge, observations);
  const singles = [...oracle.mistakes.keys()].filter(fits);
  if (singles.length > 0 || wrongAnswers.size < WRONG_ANSWERS_FOR_A_PAIR) return singles;
  return [...oracle.suspects().keys()].filter(fits);
}

/** Says only what holds whichever of the suspects is the true one. */
function name<Probe>(
  judge: Judge<Probe>,
  suspects: number[],
  observations: Observation<Probe>[],
): Diagnosis[] {
  const { oracle } = judge;
  const labelOf = (id: string): MistakeLabel => oracle.mistakes.find((each) => each.id === id)!;
  const explanations = suspects.map((suspect) => oracle.suspects()[suspect].map(labelOf));
  if (explanations.length === 0) return [];

  const all = [...new Set(explanations.flat())];
  const certain = all.filter((mistake) => explanations.every((each) => each.includes(mistake)));
  const rest = all.filter((mistake) => !certain.includes(mistake));
  const isOneChoice = explanations[0].length - certain.length === 1;
  const byRule = [...new Set(rest.map(({ rules }) => rules[0]))].map((rule) =>
    rest.filter(({ rules }) => rules[0] === rule),
  );
  const choices = (isOneChoice ? [rest] : byRule).filter(
    (group) =>
      new Set(group.map(({ actsAsIf }) => actsAsIf)).size <= MAX_ALTERNATIVES &&
      explanations.every((each) => each.some((mistake) => group.includes(mistake))),
  );
  return [...certain.map((mistake) => [mistake]), ...choices].map((group) =>
    toDiagnosis(judge, group, observations.filter(isWrong)),
  );
}

function toDiagnosis<Probe>(
  { exercise, oracle }: Judge<Probe>,
  group: MistakeLabel[],
  wrong: Observation<Probe>[],
): Diagnosis {
  const alone = oracle.mistakes.indexOf(group[0]);
  const shown = wrong.find(({ probe, got }) => oracle.answer(alone, probe) === got) ?? wrong[0];
  const actsAsIf = [...new Set(group.map((mistake) => mistake.actsAsIf))].join(', or as if ');
  return {
    part: exercise.part,
    rules: [...new Set(group.flatMap(({ rules }) => rules))],
    mistakes: group.map(({ id }) => id),
    actsAsIf,
    message:
      `Your code acts as if ${actsAsIf}.\n` +
      `Smallest ${exercise.words.input.toLowerCase()} found that shows it: ${exercise.show(shown.probe)}\n` +
      `Expected ${shown.expected}, got ${shown.got}.`,
  };
}
