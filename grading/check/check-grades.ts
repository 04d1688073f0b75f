// Some work must get every point, and some must get none.
import type { Named, Verdict } from '../assignment/known-work';
import { MISTAKES_FILE } from '../assignment/listed-mistakes';
import type { PartResult, Result } from '../results/result';
import { isProgram } from '../results/rubric';
import { indent } from '../support/indent';
import { pickFiles } from '../support/tree';
import { type Marker, notGraded } from './marker';

type Findings = Pick<Verdict, 'faults' | 'warnings'>;

/** A design is judged on the parts that it has a file for. */
function judgeCorrect({ name, files }: Named, result: Result): Findings {
  const isItsOwn = ({ part }: { part?: string }): boolean =>
    result.parts.some(({ id, file }) => id === part && file in files);
  const lost = result.tests.filter(isItsOwn).find(({ status }) => status !== 'passed');
  if (lost)
    return { faults: [`${name} gets ${result.score}, and fails ${lost.id}: ${lost.summary}`] };
  return {
    faults: [
      ...result.diagnosis
        .filter(isItsOwn)
        .map(({ message }) => `${name} gets a diagnosis: ${message}`),
      ...result.review.filter(isItsOwn).map(({ message }) => `${name} is flagged: ${message}`),
    ],
  };
}

/** The solution's test file shows that students can earn all of their part. */
function judgeOwnTests({ id, file, cap }: PartResult, { tests, notes }: Result): Findings {
  const all = tests.filter(({ part }) => part === id);
  const missed = all.filter(({ status }) => status !== 'passed');
  if (missed.length === 0)
    return { faults: [], warnings: cap && [`solution/${file} loses points. ${cap.reason}`] };
  const problems = notes.filter(({ part, location }) => part === id && location);
  const reasons = [
    ...problems.map(({ message }) => message),
    ...missed.map(({ summary }) => summary),
  ];
  const fault = [
    `solution/${file} misses ${missed.length} of the ${all.length} wrong programs that students' tests have to catch. As a student, you would be told:`,
    indent([...new Set(reasons)].join('\n')),
    `Add tests to solution/${file} that catch them. Or choose the wrong programs yourself in ${MISTAKES_FILE}, where "points: 0" leaves one out.`,
  ];
  return { faults: [fault.join('\n')] };
}

function judgeSolution({ name, files }: Named, result: Result): Findings {
  const part = result.parts.find((each) => !isProgram(each) && each.file in files);
  const programs = judgeCorrect(
    { name, files: pickFiles(files, (file) => file !== part?.file) },
    result,
  );
  if (!part || programs.faults.length > 0) return programs;
  const { faults, warnings } = judgeOwnTests(part, result);
  return {
    faults: faults.length > 0 ? faults : judgeCorrect({ name, files }, result).faults,
    warnings,
  };
}

function judgeConstant({ name }: Named, { score, tests }: Result): Findings {
  const passed = tests.filter((test) => test.score > 0).map(({ id }) => id);
  return {
    faults:
      score === 0
        ? []
        : [`${name} gets ${score} points, from the tests ${passed.slice(0, 5).join(', ')}.`],
  };
}

function judgeStarter(_: Named, { parts, tests, notes }: Result): Findings {
  const faults: string[] = [];
  const warnings = notes.filter(({ kind }) => kind === 'type-error').map(({ message }) => message);
  for (const { id, file, repair, score } of parts) {
    const own = tests.filter(({ part }) => part === id);
    const passed = own.filter(({ status }) => status === 'passed');
    const broken = own.find(({ summary }) => /\bsyntax error\b/i.test(summary));
    if (broken) faults.push(`starter/${file} cannot be compiled. ${broken.summary}`);
    else if (passed.length > 0 && passed.length === own.length)
      faults.push(`starter/${file} passes every test of ${id}, so a student has nothing to do.`);
    else warnings.push(...passed.map(({ name }) => `The starter passes "${name}".`));
    if (repair)
      warnings.push(
        `starter/${file} is one repair from the solution, and so gets ${score} points.`,
      );
  }
  return { faults, warnings };
}

export interface GradedWork {
  solution: Named;
  starter: Named;
  correct?: Named[];
  constants?: Named[];
}

export function checkGrades(marker: Marker, known: GradedWork): Promise<Verdict[]> {
  async function verdict(
    claim: string,
    all: Named[],
    judge: (work: Named, result: Result) => Findings,
  ): Promise<Verdict[]> {
    if (all.length === 0) return [];
    const findings = await Promise.all(
      all.map(async (work): Promise<Findings> => {
        const { result } = await marker.run(work.files);
        return result.status === 'graded'
          ? judge(work, result)
          : { faults: notGraded({ work, result }) };
      }),
    );
    const faults = findings.flatMap((each) => each.faults);
    const warnings = findings.flatMap((each) => each.warnings ?? []);
    return [{ claim, measured: `${all.length} graded`, faults, warnings }];
  }
  const { solution, starter, correct = [], constants = [] } = known;
  const designs = correct.filter(({ files }) =>
    marker.rubric.parts.some(({ file }) => file in files),
  );
  return Promise.all([
    verdict('The solution gets full marks', [solution], judgeSolution),
    verdict('Other correct designs get full marks', designs, judgeCorrect),
    verdict('The starter compiles and gets 0', [starter], judgeStarter),
    verdict('The listed constant answers get 0', constants, judgeConstant),
  ]).then((verdicts) => verdicts.flat());
}
