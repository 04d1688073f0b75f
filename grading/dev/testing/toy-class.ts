import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Submission } from '../../submission/submission';
import type { Outcome } from '../../results/outcome';
import type { Run } from '../../grade/pool';
import type { Rubric } from '../../results/rubric';
import { score } from '../../results/score';
import type { ClassGrader } from '../../class/grade/grade-class';
import { type ClassOptions, runClass } from '../../class/run-class';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { fromRoot } from '../../support/paths';
import { folderOf } from './trees';

const POINTS = { alpha: 60, beta: 30.5, gamma: 9.5 };

/** An assignment that takes no time to grade: a test passes if the code holds its id. */
export const TOY_RUBRIC: Rubric = {
  parts: [{ id: 'lab', title: 'The lab', file: 'lab.ts', points: 100 }],
  tests: Object.entries(POINTS).map(([id, points], i) => {
    return { id, part: 'lab', name: `says ${id}`, rules: [`R${i}`], visibility: 'visible', points };
  }),
  feedback: [{ id: 'diagnosis', part: 'lab', visibility: 'visible' }],
};

export function gradeToy({ files, notes }: Submission, rubric = TOY_RUBRIC): Required<Run> {
  const code = Object.values(files).join('\n');
  const verdict = (id: string): Outcome =>
    code.includes(id)
      ? { status: 'passed' }
      : { status: 'failed', feedback: { summary: `Expected ${id}.`, detail: `Found ${code}` } };
  const outcomes = Object.fromEntries(Object.keys(POINTS).map((id) => [id, verdict(id)]));
  const diagnosis = TOY_RUBRIC.tests
    .filter(({ id }) => !code.includes(id))
    .map(({ id, part, rules }) => {
      const actsAsIf = `${id} were optional`;
      return { part, rules, mistakes: [id], actsAsIf, message: `It acts as if ${actsAsIf}.` };
    });
  outcomes.diagnosis = { status: 'failed', feedback: { summary: '', diagnosis } };
  return { result: score(rubric, outcomes, notes), outcomes };
}

interface ToyRun {
  out: string;
  read(name: string): string;
  /** From grades.csv. A student without a score has their status in `scores`. */
  rows: Record<string, string>[];
  scores: Record<string, string>;
  /** The code that reached the grader. */
  graded: string[];
  concerns: string[];
  summary: string;
}

/** Runs a class through everything but the real grader. */
export async function runToy(
  input: string | string[],
  options: Partial<ClassOptions> = {},
  grader: Partial<ClassGrader> = {},
): Promise<ToyRun> {
  const out = options.out ?? folderOf();
  const graded: string[] = [];
  const { classRun, summary } = await runClass(
    [input].flat(),
    { ...options, out },
    {
      title: 'Lab',
      folder: fromRoot(),
      spareFiles: [],
      starter: {},
      solution: {},
      rubric: TOY_RUBRIC,
      settings: DEFAULT_SETTINGS,
      concurrency: 2,
      startProgress: async () => ({ advance() {}, stop() {} }),
      async grade(submission) {
        graded.push(submission.files['lab.ts']);
        return gradeToy(submission, grader.rubric);
      },
      ...grader,
    },
  );
  const read = (name: string): string => fs.readFileSync(path.join(out, name), 'utf8');
  const rows = parse<Record<string, string>>(read('grades.csv'), { columns: true });
  const scores = Object.fromEntries(rows.map((row) => [row.student, row.score || row.status]));
  const concerns = classRun.concerns.map(({ kind, student }) => `${kind} ${student ?? ''}`.trim());
  return { out, read, rows, scores, graded, concerns, summary };
}
