// Gathers what a failing program does on many small cases, for leads and repairs to work from.
import type { Inspection } from '../../inspect/inspection';
import { SWOLLEN } from '../../run/explain';
import type { Attempt, Job, StudentCode, Target } from '../../run/student-code';
import type { Case, Evidence, Notes } from '../exercise';
import { type Judge, smallestFirst } from '../judge';

/** Enough for the longest run of a small case in ordinary code. Slow code gets more. */
const STEPS = 30_000;
const STEPS_FOR_EACH_ITEM = 100;
const STEPS_FOR_EACH_MOVE = 25;
const MANY_MOVES = 100;
const SLOW_CODE = 20;
/** Taking notes takes steps too. */
const WATCHING = 8;
/** A watched run gets at least this many of the code's own steps. */
const STEPS_TO_WATCH = 4000;
const STOPS_OF_EDITS = 4;
/** Unedited code is stopped in the same way each time, so this many are all that it gets. */
const STOPS_AS_WRITTEN = 2;

export type Trial = Job & { trial: object };

export interface Gathered<Probe> extends Evidence<Probe> {
  /** Large cases that were not tried, the smallest first. */
  untried: Case<Probe>[];
  trialOf(probe: Probe, trial: object): Trial;
  /** The same, but stopped soon after a right program would have finished. */
  briefTrialOf(probe: Probe, trial: object): Trial;
  /** Whether even a right program takes long over it. */
  isCostly(asked: Case<Probe>): boolean;
  judge: Judge<Probe>;
}

/** How many more trials may be stopped by time or memory, which costs a process each. */
export interface StopsLeft {
  stops: number;
  last?: Attempt;
}

export const stopsOfEdits = (): StopsLeft => ({ stops: STOPS_OF_EDITS });

/** An attempt for every trial. Once no stops are left, the rest count as stopped too. */
export async function tryAll(
  code: StudentCode,
  target: Target,
  trials: Trial[],
  left = stopsOfEdits(),
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  while (attempts.length < trials.length) {
    if (left.stops <= 0) attempts.push({ problem: left.last!.problem });
    else {
      attempts.push(...(await code.tryOut(target, trials.slice(attempts.length))));
      left.last = attempts.at(-1);
      const kind = left.last!.problem?.kind;
      if (kind === 'file') left.stops = 0;
      if (kind === 'time' || kind === 'memory') left.stops--;
    }
  }
  return attempts;
}

export async function gather<Probe>(
  student: StudentCode,
  inspection: Inspection,
  judge: Judge<Probe>,
  cases: Case<Probe>[],
  failures: Case<Probe>[],
): Promise<Gathered<Probe>> {
  const { exercise, oracle } = judge;
  const distinct = new Map([...cases, ...failures].map((each) => [exercise.key(each.probe), each]));
  const all = smallestFirst(exercise, [...distinct.values()]);
  const isSmall = ({ probe }: Case<Probe>): boolean => !judge.isLarge(probe);
  let scale = 1;
  const trialOf = (probe: Probe, trial: object): Trial => ({
    input: exercise.job(probe).input,
    trial,
    steps: (STEPS + STEPS_FOR_EACH_ITEM * exercise.size(probe)) * scale,
    items: judge.mostItemsFor(probe) * scale,
    cpuMs: judge.isLarge(probe) || scale > 1 ? 2000 : 500,
  });
  const [asWritten, noted] = [{ stops: STOPS_AS_WRITTEN }, { stops: STOPS_AS_WRITTEN }];
  const run = (probes: Probe[]): Promise<Attempt[]> =>
    tryAll(
      student,
      exercise.target,
      probes.map((probe) => trialOf(probe, {})),
      asWritten,
    );

  const small = all.filter(isSmall);
  let attempts = await run(small.map(({ probe }) => probe));
  const stopped = small.find((_, index) => attempts[index].problem?.cause === 'steps');
  if (stopped && !(await judge.ask(student, [stopped.probe], true))[0].problem) {
    scale = SLOW_CODE;
    attempts = await run(small.map(({ probe }) => probe));
  }
  const observations = small.flatMap((asked, index) => judge.observe(asked, attempts[index]));
  const large = all.filter((each) => !isSmall(each));
  const failed = new Set(failures.map(({ probe }) => exercise.key(probe)));
  const hasFailed = ({ probe }: Case<Probe>): boolean => failed.has(exercise.key(probe));
  const swollen = small.filter((_, index) => attempts[index].problem?.cause === SWOLLEN);
  // The tests have already paid for these answers.
  for (const asked of [...swollen, ...large].filter(hasFailed)) {
    observations.push(...judge.observe(asked, (await judge.ask(student, [asked.probe], true))[0]));
  }

  const movesFor = (probe: Probe): number =>
    !judge.isLarge(probe) ? (exercise.movesFor?.(probe, oracle) ?? MANY_MOVES) : Infinity;
  const right = observations.filter(({ got, expected }) => got === expected);
  const needed = small.map(({ probe }, index) =>
    attempts[index].problem || !right.some((each) => each.probe === probe)
      ? 0
      : (attempts[index].steps ?? 0) / (movesFor(probe) + exercise.size(probe) + 5),
  );
  const isCostly = (probe: Probe): boolean => movesFor(probe) > MANY_MOVES;
  const isMostlyRight = right.length >= small.length / 2;
  // Code with many small methods takes more steps for each move, which its right answers show.
  const pace = 3 * Math.max(...needed);
  // An edit can add steps to each move, but those that are tried on costly cases only count moves.
  const stepsForEachMove = (probe: Probe): number =>
    isMostlyRight
      ? Math.max(pace, STEPS_FOR_EACH_MOVE / (isCostly(probe) ? 3 : 1))
      : Math.max(pace, STEPS_FOR_EACH_MOVE * 8);
  const longestRun = Math.max(STEPS_TO_WATCH, ...attempts.map(({ steps = 0 }) => 2 * steps));
  const watchedTrialOf = (probe: Probe, notes: Notes): Trial => {
    const whole = trialOf(probe, notes);
    const steps = judge.isLarge(probe) ? whole.steps : Math.min(whole.steps, longestRun);
    return { ...whole, steps: WATCHING * steps };
  };

  let watching: (ReturnType<Inspection['watched']> & { code: StudentCode }) | undefined;
  return {
    student,
    exercise,
    oracle,
    inspection,
    wrong: observations.filter(({ got, expected }) => got !== expected),
    right,
    untried: large.filter((each) => !hasFailed(each)),
    trialOf,
    briefTrialOf(probe, trial) {
      const whole = trialOf(probe, trial);
      return {
        ...whole,
        steps: Math.min(
          whole.steps,
          stepsForEachMove(probe) * (movesFor(probe) + exercise.size(probe) + 5),
        ),
      };
    },
    isCostly: ({ probe }) => isCostly(probe),
    judge,
    run,
    async watch(probes, notes = {}) {
      if (!watching) {
        const rewritten = inspection.watched();
        watching = { ...rewritten, code: student.edited(rewritten.files) };
      }
      const trials = probes.map((probe) => watchedTrialOf(probe, notes));
      const watched = await tryAll(watching.code, exercise.target, trials, noted);
      return watched.map((attempt) => ({ ...attempt, notes: (attempt.trial ?? {}) as Notes }));
    },
    locationOf: (site) => watching?.places[site],
  };
}
