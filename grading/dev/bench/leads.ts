// `npm run bench:leads [FOLDER...]`. docs/feedback.md has the method and the figures.
import { readFileSync } from 'node:fs';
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
    const wrong = manifest.filter(
      ({ name }) => /^(war|simple)-/.test(name) && new RegExp(only).test(name),
    );
    const judged = await Promise.all(
      wrong.map(async (program) =>
        judge(
          program,
          await pool.grade({ files: readTexts(path.join(folder, program.name)), notes: [] }),
        ),
      ),
    );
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
    rows.push([path.basename(folder), ...counts]);
  }
  await pool.close();
  console.log(
    table(
      ['Programs', 'Right rule', 'Wrong rule', 'Faulty line', 'Own game', 'One bug keeps 60%'],
      rows,
      'rows',
      true,
    ),
  );
}

void main();
