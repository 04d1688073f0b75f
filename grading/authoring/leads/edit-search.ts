// Finds the small edits that do a failing program most good. It stops by counts, never by the clock.
import type { Edit } from '../../inspect/edit';
import type { Location } from '../../results/result';
import type { StudentCode } from '../../run/student-code';
import { memoize } from '../../support/memoize';
import type { Case } from '../exercise';
import { type Gathered, type StopsLeft, stopsOfEdits, tryAll } from './evidence';

/** Each of these is a program of its own to compile. */
const MAX_APART = 8;
/** Each round tries so many cases, on at most so many edits with no miss yet and so many with one. */
const ROUNDS = [
  { cases: 1, flawless: Infinity, flawed: 0 },
  { cases: 1, flawless: 150, flawed: 24 },
  { cases: 1, flawless: 100, flawed: 16 },
  { cases: 4, flawless: 50, flawed: 12 },
  { cases: 8, flawless: 16, flawed: 6 },
  { cases: 32, flawless: 5, flawed: 3 },
];
const BEFORE_A_COSTLY_CASE = [1, 2, 4, 8];
const MAX_COMPILES = 4;
const FINALISTS = 8;
const MAX_LARGE_CASES = 4;

export const locationOfEdit = ({ file, lines }: Edit): Location => ({ file, line: lines[0] });

export interface Candidate {
  edit: Edit;
  /** Of the cases tried, those that it still gets wrong. */
  misses: number;
  /** Failing cases that it turns right. */
  mended: number;
  code: StudentCode;
  trial: object;
}

export async function candidatesOf<Probe>(
  evidence: Gathered<Probe>,
  edits: Edit[],
  tries = MAX_COMPILES,
): Promise<Candidate[]> {
  const { student, inspection, exercise, wrong, right } = evidence;
  if (edits.length === 0) return [];
  const program = inspection.switched(edits);
  const { files, trials } = program;
  const shared = trials.size > 0 ? student.edited(files) : student;
  const [{ problem }] = await shared.tryOut(exercise.target, [
    evidence.trialOf([...right, ...wrong][0].probe, {}),
  ]);
  // One edit that does not compile must not take the others with it.
  if (trials.size > 0 && problem?.kind === 'file' && problem.location && tries > 1) {
    return candidatesOf(evidence, inspection.without(edits, program, problem.location), tries - 1);
  }
  const apart = edits.filter((edit) => !trials.has(edit)).slice(0, MAX_APART);
  return edits
    .filter((edit) => trials.has(edit) || apart.includes(edit))
    .map((edit) => ({
      edit,
      misses: 0,
      mended: 0,
      code: trials.has(edit) ? shared : student.edited(inspection.apply(edit)),
      trial: trials.get(edit) ?? {},
    }));
}

/** For each program, the stops that are left to it in one round. */
const freshStops = (): ((code: StudentCode) => StopsLeft) => memoize(stopsOfEdits);

/** Takes from each list in turn. */
function interleaved<T>(...lists: T[][]): T[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}

/** Neighbours in a list by size are much alike, so this takes the unlike ones first. */
function varied<T>(sorted: T[]): T[] {
  const third = Math.ceil(sorted.length / 3);
  return interleaved(
    sorted.slice(0, third),
    sorted.slice(third, 2 * third),
    sorted.slice(2 * third),
  );
}

function bestFirst(candidates: Candidate[]): Candidate[] {
  return candidates.toSorted(
    (one, other) => one.misses - other.misses || other.edit.likelihood - one.edit.likelihood,
  );
}

/** The candidates that mend the `target`, the best first. */
export async function narrow<Probe>(
  evidence: Gathered<Probe>,
  start: Candidate[],
  target: Case<Probe>,
): Promise<Candidate[]> {
  const { exercise, judge, wrong, right, untried } = evidence;
  const isSmall = (asked: Case<Probe>): boolean => !evidence.isCostly(asked);
  const failing = new Set<Case<Probe>>([target, ...wrong]);
  const others = wrong.filter((each) => each.probe !== target.probe);
  const small = interleaved<Case<Probe>>(
    varied(others.filter(isSmall)),
    varied(right.filter(isSmall)),
  );
  const large = isSmall(target)
    ? [...others, ...right]
        .filter((each) => !isSmall(each) && !judge.isLarge(each.probe))
        .slice(0, 2)
    : [...others.filter((each) => !isSmall(each)), ...untried].slice(0, MAX_LARGE_CASES);

  // To miss the target is to miss infinitely often.
  const tooManyMisses = others.some(isSmall) || isSmall(target) ? Infinity : 1;

  /** Those that are still in the running after these cases. */
  async function play(
    players: Candidate[],
    cases: Case<Probe>[],
    stopsOf = freshStops(),
  ): Promise<Candidate[]> {
    for (const code of new Set(players.map((candidate) => candidate.code))) {
      const pairs = players
        .filter((each) => each.code === code)
        .flatMap((candidate) => cases.map((asked) => ({ candidate, asked })));
      const attempts = await tryAll(
        code,
        exercise.target,
        pairs.map(({ candidate, asked }) => evidence.briefTrialOf(asked.probe, candidate.trial)),
        stopsOf(code),
      );
      pairs.forEach(({ candidate, asked }, index) => {
        const attempt = attempts[index];
        if (attempt.problem?.notStarted && asked !== target) return;
        if (judge.isRight(attempt, asked)) candidate.mended += Number(failing.has(asked));
        else candidate.misses += asked === target ? Infinity : 1;
      });
    }
    return players.filter(({ misses }) => misses < tooManyMisses);
  }

  let candidates = start.map((candidate) => ({ ...candidate, misses: 0, mended: 0 }));
  let next = 0;
  const nextSmall = (count: number): Case<Probe>[] => small.slice(next, (next += count));
  if (isSmall(target)) {
    candidates = bestFirst(await play(candidates, [target]));
    for (const round of ROUNDS) {
      const flawless = candidates.filter(({ misses }) => misses === 0).slice(0, round.flawless);
      const flawed = candidates.filter(({ misses }) => misses > 0).slice(0, round.flawed);
      candidates = bestFirst(await play([...flawless, ...flawed], nextSmall(round.cases)));
    }
    return bestFirst(await play(candidates.slice(0, FINALISTS), large));
  }

  // The quick cases first rule out what they can, and no costly one is played that cannot matter.
  for (const count of BEFORE_A_COSTLY_CASE)
    candidates = bestFirst(await play(candidates, nextSmall(count)));
  const [onTarget, onLarge] = [freshStops(), freshStops()];
  let finalists: Candidate[] = [];
  while (candidates.length > 0 && finalists.length < FINALISTS) {
    const nextBest = candidates.splice(0, FINALISTS - finalists.length);
    finalists = finalists.concat(await play(nextBest, [target], onTarget));
  }
  for (const asked of large) finalists = await play(finalists, [asked], onLarge);
  return bestFirst(finalists);
}
