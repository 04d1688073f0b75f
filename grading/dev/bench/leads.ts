// `npm run bench:leads [FOLDER...]`. docs/feedback.md has the method and the figures.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { ASSIGNMENT } from '../../../tests/assignment';
import type { Result } from '../../results/result';
import { DEFAULT_SETTINGS } from '../../results/settings';
import { rubricOf } from '../../run/assignment';
import { GraderPool } from '../../run/pool';
import { fromRoot } from '../../support/paths';
import { table } from '../../support/table';
import { readTexts } from '../../support/tree';

interface Labelled {
  name: string;
  rules?: string[];
  lines?: number[];
  bugs?: number;
}

const command = new Command('npm run bench:leads --')
  .argument('[folders...]')
  .option('--each', 'a row for each program')
  .option('--only <pattern>')
  .parse();
const { each, only = '' } = command.opts<{ each?: boolean; only?: string }>();

function judge(
  { name, rules = [], lines = [], bugs }: Labelled,
  { leads: [lead], parts, review }: Result,
): { row: string[]; marks: (boolean | undefined)[] } {
  const part = parts.find(({ id }) => id.startsWith(name.split('-')[0]))!;
  const hasRule = !!lead?.rules.some((rule) => rules.includes(rule));
  const marks = [
    hasRule,
    !!lead?.rules.length && !hasRule,
    !!lead?.lines.some(({ line }) => lines.includes(line)),
    !!lead?.comparison,
    bugs === 1 ? part.score >= 0.6 * part.maxScore : undefined,
  ];
  const row = [
    name,
    `${hasRule ? ' ' : '!'}${lead?.rules} / ${rules}`,
    `${marks[2] ? ' ' : '!'}${lead?.lines.map(({ line }) => line)} / ${lines}`,
    `${marks[4] === false ? '!' : ' '}${part.score}`,
    `${marks[3] ? 'seen' : ''}`,
    review.map(({ kind }) => kind).join(),
  ];
  return { row, marks };
}

async function main(): Promise<void> {
  const settings = { ...DEFAULT_SETTINGS, dropParts: ['own-tests'] };
  const pool = new GraderPool(rubricOf(ASSIGNMENT, settings), settings, 2);
  const fixtures = ['given', 'tuned', 'unseen'].map((name) =>
    fromRoot('grading', 'dev', 'fixtures', 'beginners', name),
  );
  const rows: string[][] = [];
  for (const folder of command.args.length > 0 ? command.args : fixtures) {
    const manifest: Labelled[] = JSON.parse(
      readFileSync(path.join(folder, 'manifest.json'), 'utf8'),
    );
    const isChosen = (name: string, kind: RegExp): boolean =>
      kind.test(name) && new RegExp(only).test(name);
    const grade = (name: string): Promise<Result> =>
      pool.grade({ files: readTexts(path.join(folder, name)), notes: [] });
    const judged = await Promise.all(
      manifest
        .filter(({ name }) => isChosen(name, /^(war|simple)-/))
        .map(async (program) => judge(program, await grade(program.name))),
    );
    const guessers = readdirSync(folder).filter((name) => isChosen(name, /^guess-/));
    const guesses = (await Promise.all(guessers.map(grade))).map(({ score }) => score);
    if (each)
      console.log(
        table(
          ['Program', 'Rules', 'Lines', 'Score', 'Game', 'Review'],
          judged.map(({ row }) => row),
          'rows',
          true,
        ),
      );
    const counts = judged[0].marks.map((_, index) => {
      const marks = judged.flatMap(({ marks }) => marks[index] ?? []);
      return `${marks.filter(Boolean).length} of ${marks.length}`;
    });
    rows.push([path.basename(folder), ...counts, guesses.join(', ')]);
  }
  await pool.close();
  console.log(
    table(
      [
        'Programs',
        'Right rule',
        'Wrong rule',
        'Faulty line',
        'Own game',
        'One bug keeps 60%',
        'Guesses',
      ],
      rows,
      'rows',
      true,
    ),
  );
}

void main();
