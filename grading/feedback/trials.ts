// This tries many edited copies of a program on recorded sessions. Most edits are compiled as one
// program.
import type { Edit } from '../inspect/edit';
import type { Inspection } from '../inspect/inspection';
import type { Location } from '../results/result';
import type { Code } from '../run/code';
import { isPastDeadline } from '../run/limits';
import type { Session } from '../run/recording';
import { type Replay, replaySome } from '../run/replay';
import { stepsOf } from '../run/runner';
import type { Answer, Limits } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import type { Case, Evidence } from './evidence';

/** An edit that cannot be switched on at run time is a program of its own to compile. */
const MAX_COMPILED_ALONE = 12;
const MAX_COMPILES = 4;
/** Each of these takes long, or costs a process. */
const MAX_SLOW_STOPS = 6;
/** All the trials of one search may take this many steps together. */
const MAX_STEPS = 60_000_000;

const COSTLY_STEPS = 4000;
/**
 * A trial may take this many times the solution's steps, or `MARGIN` times what the unedited code
 * takes.
 */
const USUAL_PACE = 6;
const MARGIN = 4;

export interface Mutant {
  edit: Edit;
  code: Code;
  switches?: Record<number, number>;
}

export const locationOfEdit = ({ file, lines }: Edit): Location => ({ file, line: lines[0] });

/** This gives the edited copies that compile, in the order of the edits. */
export function mutantsOf(
  code: Code,
  file: string,
  inspection: Inspection,
  edits: Edit[],
  compiles = MAX_COMPILES,
): Mutant[] {
  const switched = inspection.switched(edits);
  const { files, trials } = switched;
  const shared = trials.size > 0 ? code.edited(files) : undefined;
  const problem = shared?.problemWith(file);
  // One edit that does not compile must not take the others with it.
  if (problem?.location && !problem.isUncompilable && compiles > 1) {
    const others = inspection.without(edits, switched, problem.location);
    return mutantsOf(code, file, inspection, others, compiles - 1);
  }
  const unswitched = edits.filter((edit) => problem || !trials.has(edit));
  const alone = unswitched.slice(0, MAX_COMPILED_ALONE);
  inspection.wasCutShort ||= unswitched.length > alone.length;
  return edits.flatMap((edit): Mutant[] => {
    if (!problem && trials.has(edit))
      return [{ edit, code: shared!, switches: trials.get(edit) as Mutant['switches'] }];
    const edited = alone.includes(edit) && code.edited(inspection.apply(edit));
    return edited && !edited.problemWith(file) ? [{ edit, code: edited }] : [];
  });
}

export const sizeOf = ({ session: { cost } }: Case): number => cost.steps + cost.characters;
export const isCostly = (each: Case): boolean => sizeOf(each) > COSTLY_STEPS;

/** Many edits never end, so a trial is stopped soon after right code would have finished. */
export function trialLimits({ cost }: Session, pace: number, scale: number): Limits {
  return {
    steps: (2000 + pace * (cost.steps + cost.characters)) * scale,
    cpuMs: (300 + 10 * cost.cpuMs) * scale,
  };
}

/** The median leaves out the odd case that wrong code gets right only after a very long run. */
function medianPaceOn(cases: Case[]): number {
  const paces = cases
    .map((each) => stepsOf(each.answers) / sizeOf(each))
    .sort((one, other) => one - other);
  return paces[paces.length >> 1] ?? 0;
}

/**
 * The limits of a trial allow for code that takes more steps than the solution where it is right.
 */
export function limitsFor({ right, wrong, code }: Evidence): (each: Case) => Limits {
  const finished = (right.length > 0 ? right : wrong).filter(
    ({ answers }) => answers.length > 0 && !isStop(answers.at(-1)!.message),
  );
  const usual = Math.max(USUAL_PACE, MARGIN * medianPaceOn(finished));
  const costly = Math.max(usual, MARGIN * medianPaceOn(finished.filter(isCostly)));
  return (asked) =>
    trialLimits(
      asked.session,
      isCostly(asked) ? costly : usual,
      Math.max(1, code.environment.limitScale),
    );
}

export interface Trial {
  mutant: Pick<Mutant, 'code' | 'switches'>;
  session: Session;
  limits: Limits;
  notes?: object;
}

export class Trials {
  /** Some trials were not run, because of a deadline or because too many had to be stopped. */
  wasCutShort = false;
  private steps = 0;
  private readonly slowStops = new Map<Code, number>();

  /** This gives the answers in each trial, or nothing for one that was not run. */
  run(trials: Trial[]): (Answer[] | undefined)[] {
    const results = new Map<Trial, Answer[]>();
    for (const code of new Set(trials.map(({ mutant }) => mutant.code))) {
      let left = trials.filter(({ mutant }) => mutant.code === code);
      while (left.length > 0 && this.mayGoOn(code)) {
        const played = replaySome(code.environment.sandbox, code.program, left.map(replayOf));
        played.forEach((answers, index) => results.set(left[index], answers));
        left = left.slice(played.length);
        this.steps += stepsOf(played.flat());
        const { kind, loading } = played.at(-1)!.at(-1)!.fault ?? {};
        if (kind === 'time' || kind === 'memory' || (kind === 'steps' && loading))
          this.slowStops.set(code, (this.slowStops.get(code) ?? 0) + 1);
      }
    }
    return trials.map((trial) => results.get(trial));
  }

  private mayGoOn(code: Code): boolean {
    const may =
      (this.slowStops.get(code) ?? 0) < MAX_SLOW_STOPS &&
      this.steps < MAX_STEPS * code.environment.limitScale &&
      !isPastDeadline();
    this.wasCutShort ||= !may;
    return may;
  }
}

function replayOf({ mutant: { switches }, session, limits, notes }: Trial): Replay {
  return { session, opening: { limits, switches, notes, continuesAfterStop: true } };
}
