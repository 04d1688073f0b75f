// Signs that a failing part's score may not mean what it seems to. They are for staff alone.
import { existsSync, readFileSync } from 'node:fs';
import type { Review } from '../results/result';
import { isRunaway } from '../sandbox/protocol';
import { fromRoot } from '../support/paths';
import type { Case } from './exercise';
import { type Gathered, tryAll } from './leads/evidence';

/** Ordinary mistakes do not care about a disguise at all, so a few cases that do are telling. */
const LEAST_UNMASKED = 4;
/** The shortest whole programs have about twice as many, and a guess has fewer. */
const TOKENS_OF_AN_ATTEMPT = 120;
const RANDOM_TRIES = [1, 2, 3];

/** Whether the file holds a fair amount of code that the skeleton does not. */
export function isAttempt(file: string, text: string): boolean {
  const path = fromRoot('starter', file);
  const linesOf = (source: string): string[] =>
    source
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, '')
      .split('\n')
      .map((line) => line.trim());
  const given = new Set(existsSync(path) ? linesOf(readFileSync(path, 'utf8')) : []);
  const written = linesOf(text).filter((line) => !given.has(line));
  return (written.join(' ').match(/\w+|[^\w\s]+/g) ?? []).length >= TOKENS_OF_AN_ATTEMPT;
}

export async function tableOfAnswers<Probe>(
  evidence: Gathered<Probe>,
  visible: Case<Probe>[],
): Promise<Review[]> {
  const { exercise, right } = evidence;
  const keys = new Set(visible.map(({ probe }) => exercise.key(probe)));
  const pairs = right.flatMap((known) => {
    const probe = keys.has(exercise.key(known.probe)) && exercise.disguise?.(known.probe);
    return probe ? [{ known, disguised: { probe, expected: known.expected } }] : [];
  });
  const attempts = await evidence.run(pairs.map(({ disguised }) => disguised.probe));
  const unmasked = pairs.filter(
    ({ disguised }, index) =>
      !isRunaway(attempts[index].problem) && !evidence.judge.isRight(attempts[index], disguised),
  );
  if (unmasked.length < LEAST_UNMASKED) return [];
  const [{ known, disguised }] = unmasked;
  const message =
    `${exercise.target.file} is right on ${unmasked.length} visible cases, and wrong on the same cases with other values ` +
    `in the same order: ${exercise.show(known.probe)} but not ${exercise.show(disguised.probe)}, for one. ` +
    'Look in the code for a table of answers, and override the score if there is one.';
  return [{ kind: 'table-of-answers', message }];
}

export async function chance<Probe>(evidence: Gathered<Probe>): Promise<Review[]> {
  const { exercise, judge, student, wrong, right } = evidence;
  const { file } = exercise.target;
  const sources = Object.entries(student.files).filter(([name]) => !name.endsWith('.test.ts'));
  if (!sources.some(([, text]) => /\brandom\b|shuffle\w*\(\s*\)/.test(text))) return [];

  const shifted = student.edited({
    [file]: `for (let i = 0; i < $$trial.draws; i++) Math.random(); ${student.files[file]}`,
  });
  const known = [...wrong, ...right].filter(
    ({ probe, problem }) => !judge.isLarge(probe) && !problem,
  );
  for (const draws of RANDOM_TRIES) {
    const attempts = await tryAll(
      shifted,
      exercise.target,
      known.map(({ probe }) => evidence.trialOf(probe, { draws })),
    );
    const index = known.findIndex(
      ({ probe, got }, at) => !attempts[at].problem && judge.answerOf(attempts[at], probe) !== got,
    );
    if (index < 0) continue;
    const { probe, got } = known[index];
    const message =
      `The answers of ${file} depend on Math.random: for ${exercise.show(probe)} it gave ${got}, and with other random ` +
      `numbers ${judge.answerOf(attempts[index], probe)}. The score is that of one fixed run. Read the code, and override it if it is luck.`;
    return [{ kind: 'random', message }];
  }
  return [];
}
