// `npm run bench:leads [FOLDER...]`. docs/feedback.md has the method and the figures.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { chosen, graderFor } from '../../cli/assignment';
import { GraderPool } from '../../grade/pool';
import { applyPolicy } from '../../results/policy';
import type { Result } from '../../results/result';
import { indent } from '../../support/indent';
import { fromRoot } from '../../support/paths';
import { table } from '../../support/table';
import { readTexts } from '../../support/tree';

/** An entry of a set's manifest.json. The program is in the folder of that name. */
interface Labelled {
  name: string;
  rules?: string[];
  lines?: number[];
  bug?: string;
  bugs?: number;
  mark?: number;
}

const SETS = ['given', 'tuned', 'tuned-2', 'messy', 'messy-2', 'messy-3', 'messy-unseen'];
const MEASURES = [
  'Line first',
  'Line in three',
  'Right rule',
  'Own run',
  'Mark within a fifth',
  'One bug keeps 60%',
];

const command = new Command('npm run bench:leads --')
  .argument('[folders...]', 'sets of programs, each with a manifest.json')
  .option('--assignment <folder>')
  .option('--each', 'prints a row for each program')
  .option('--only <pattern>', 'takes only the programs whose names match')
  .option(
    '--remarks <file>',
    'where to write every lead, for reading',
    fromRoot('out', 'remarks.txt'),
  )
  .option('--workers <count>', 'how many programs are graded at once', '1')
  .parse();
const options = command.opts<{
  assignment?: string;
  each?: boolean;
  only?: string;
  remarks: string;
  workers: string;
}>();

function judge(
  program: Labelled,
  files: string[],
  result: Result,
): { row: string[]; met: (boolean | undefined)[]; text: string } {
  const { name, rules = [], lines = [], bugs, mark } = program;
  const part = result.parts.find(({ file }) => files.includes(file))!;
  const lead = result.leads.find((each) => each.part === part.id);
  const shown = lead?.lines.map(({ line }) => line) ?? [];
  const met = [
    lines.includes(shown[0]),
    shown.some((line) => lines.includes(line)),
    rules.length > 0 ? !!lead?.rules.some((rule) => rules.includes(rule)) : undefined,
    !!lead?.comparison,
    mark === undefined ? undefined : Math.abs(part.score - mark) <= part.maxScore / 5,
    bugs === 1 ? part.score >= 0.6 * part.maxScore : undefined,
  ];
  const flag = (...indexes: number[]): string =>
    indexes.map((index) => (met[index] === false ? '!' : ' ')).join('');
  const review = result.review.filter((each) => each.part === part.id);
  const row = [
    name,
    `${flag(0, 1)}${shown} / ${lines}`,
    `${flag(2)}${lead?.rules} / ${rules}`,
    `${flag(4, 5)}${part.score} / ${mark ?? ''}`,
    review
      .map(({ kind }) => (kind === 'repair' ? `repair ×${part.repair?.slips?.length ?? 1}` : kind))
      .join(', '),
  ];
  const heading = `=== ${name} (faulty lines: ${lines.join(', ')})\n${program.bug ?? ''}`;
  const texts = [
    lead?.message ?? result.reason ?? 'No lead.',
    ...review.map(({ message }) => message),
  ];
  return { row, met, text: [heading, ...texts.map((text) => indent(text))].join('\n\n') };
}

async function main(): Promise<void> {
  const { assignment, settings: course } = await chosen(options);
  const settings = { ...course, dropParts: assignment.ownTests ? [assignment.ownTests.id] : [] };
  const rubric = applyPolicy((await graderFor(assignment, course)).authored, settings);
  const pool = new GraderPool(assignment.folder, rubric, settings, Number(options.workers));
  const folders =
    command.args.length > 0
      ? command.args
      : SETS.map((name) => fromRoot('grading/dev/fixtures/beginners', name));
  const [rows, texts]: [string[][], string[]] = [[], []];
  for (const folder of folders) {
    const manifest: Labelled[] = JSON.parse(
      readFileSync(path.join(folder, 'manifest.json'), 'utf8'),
    );
    const isChosen = (name: string): boolean => new RegExp(options.only ?? '').test(name);
    const filesOf = (name: string): Record<string, string> => readTexts(path.join(folder, name));
    const grade = (name: string): Promise<Result> =>
      pool.grade({ files: filesOf(name), notes: [] });
    const started = performance.now();
    const judged = await Promise.all(
      manifest
        .filter(({ name, lines }) => lines?.length && isChosen(name))
        .map(async (program) =>
          judge(program, Object.keys(filesOf(program.name)), await grade(program.name)),
        ),
    );
    const seconds = (performance.now() - started) / 1000 / judged.length;
    const guessers = readdirSync(folder).filter(
      (name) => name.startsWith('guess-') && isChosen(name),
    );
    const guesses = (await Promise.all(guessers.map(grade))).map(({ score }) => score);
    if (options.each)
      console.log(
        table(
          ['Program', 'Lines', 'Rules', 'Mark', 'Review'],
          judged.map(({ row }) => row),
          'rows',
          true,
        ),
      );
    const counts = MEASURES.map((_, index) => {
      const marks = judged.flatMap(({ met }) => met[index] ?? []);
      return marks.length > 0 ? `${marks.filter(Boolean).length} of ${marks.length}` : '';
    });
    rows.push([path.basename(folder), ...counts, seconds.toFixed(1), guesses.join(', ')]);
    texts.push(...judged.map(({ text }) => text));
  }
  await pool.close();
  mkdirSync(path.dirname(options.remarks), { recursive: true });
  writeFileSync(options.remarks, `${texts.join('\n\n')}\n`);
  console.log(table(['Programs', ...MEASURES, 'Seconds each', 'Guesses'], rows, 'rows', true));
  console.log(
    `Every lead and repair is in ${options.remarks}, where false remarks can be counted.`,
  );
}

void main();
