// Finds the small edits that do a failing program most good. It stops by counts, not by the clock.
import type { Edit } from '../inspect/edit';
import { LIKELIHOOD } from '../inspect/likelihood';
import { toDoOf } from '../run/explain';
import { isAlike } from '../run/replay';
import { failureOf } from '../run/run-tests';
import { asGraded } from '../run/runner';
import type { Answer, Limits } from '../sandbox/protocol';
import { isStop } from '../sandbox/remote/message';
import { type Case, type Evidence, firstDifference } from './evidence';
import { type Mutant, mutantsOf, trialLimits, Trials } from './trials';

/** Each round tries so many cases, on at most so many edits with no miss yet and so many with one. */
const ROUNDS = [
  { cases: 2, flawless: 150, flawed: 80 },
  { cases: 4, flawless: 80, flawed: 40 },
  { cases: 8, flawless: 30, flawed: 20 },
  { cases: 16, flawless: 16, flawed: 10 },
  { cases: 32, flawless: 10, flawed: 5 },
];
/** Before a costly case is tried, quick ones rule out what they can, in rounds of these sizes. */
const BEFORE_A_COSTLY_CASE = [1, 2, 4];
const MAX_EDITS = 900;
const FINALISTS = 8;
/** Another bug can hide what the edit of a known trap does, so this many stay in to the end. */
const MAX_TRAPS = 8;
const CASES_FOR_RIVALS = 24;
const MAX_COSTLY_CASES = 4;
const COSTLY_STEPS = 4000;
/** What all the edits together may cost on the first case, by the solution's steps. */
const STEPS_FOR_THE_FIRST_CASE = 50_000_000;
/** How often a test itself is run to judge an edit, where its recording cannot. */
const MAX_TEST_RUNS = 40;
const USUAL_PACE = 6;

export interface Candidate extends Mutant {
  /** How many of the cases that were tried it still gets wrong. */
  misses: number;
  /** How many wrong cases it turns right. */
  mended: number;
  /** How many right cases it turns wrong. */
  broken: number;
  /** It gets the case right that the search started from. */
  mendsTarget?: boolean;
}

export interface Search {
  /** The edits that do some good, the best first. */
  candidates: Candidate[];
  wasCutShort: boolean;
}

const sizeOf = ({ session: { cost } }: Case): number => cost.steps + cost.characters;
const isCostly = (each: Case): boolean => sizeOf(each) > COSTLY_STEPS;
const stepsIn = (answers: Answer[]): number =>
  answers.reduce((sum, { steps = 0 }) => sum + steps, 0);
const textOf = (answers: Answer[]): string => answers.map(({ message }) => message).join('\n');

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

/** The limits of a trial allow for code that takes more steps than the solution where it is right. */
export function limitsFor({ right, wrong, code }: Evidence): (each: Case) => Limits {
  const finished = (right.length > 0 ? right : wrong).filter(
    ({ answers }) => answers.length > 0 && !isStop(answers.at(-1)!.message),
  );
  // The median leaves out the odd case that wrong code gets right only after a very long run.
  const paceOn = (cases: Case[]): number | undefined =>
    cases
      .map((each) => (4 * stepsIn(each.answers)) / sizeOf(each))
      .sort((one, other) => one - other)[cases.length >> 1];
  const usual = Math.max(USUAL_PACE, paceOn(finished) ?? 0);
  const costly = Math.max(usual, paceOn(finished.filter(isCostly)) ?? 0);
  return (asked) =>
    trialLimits(asked.session, isCostly(asked) ? costly : usual, code.environment.limitScale);
}

class EditSearch {
  readonly trials = new Trials();
  private readonly limitsOf: (each: Case) => Limits;
  private readonly wrong: Set<Case>;
  /** Whether a test passes, by the answers that it was given. */
  private readonly verdicts = new Map<string, boolean>();

  constructor(private readonly evidence: Evidence) {
    this.limitsOf = limitsFor(evidence);
    this.wrong = new Set(evidence.wrong);
  }

  /** Tries each edit on each case, and keeps count. With `byTest`, the test itself has the last word. */
  async play(players: Candidate[], cases: Case[], byTest = false): Promise<Candidate[]> {
    const pairs = players.flatMap((mutant) => cases.map((asked) => ({ mutant, asked })));
    const results = this.trials.run(
      pairs.map(({ mutant, asked }) => ({
        mutant,
        session: asked.session,
        limits: this.limitsOf(asked),
      })),
    );
    for (const [index, { mutant, asked }] of pairs.entries()) {
      const answers = results[index]?.map((answer) => asGraded(answer, this.evidence.part));
      const needsTest = this.wrong.has(asked) && (byTest || asked.differsAt === undefined);
      const isRight =
        !!answers &&
        (needsTest && !this.evidence.unusable
          ? await this.passesTest(mutant, asked, answers)
          : this.isRight(asked, answers));
      if (isRight) mutant.mended += Number(this.wrong.has(asked));
      else if (!answers || !this.isToDo(mutant, answers)) {
        mutant.misses++;
        mutant.broken += Number(!this.wrong.has(asked));
      }
    }
    return bestFirst(players);
  }

  /** An edit is not to blame for reaching code that is still to be written. */
  private isToDo({ code }: Mutant, answers: Answer[]): boolean {
    const fault = answers.find((answer) => answer.fault)?.fault;
    return !!fault && toDoOf(fault, code.environment.placeholders) !== undefined;
  }

  /** Where a test passed on other answers than the solution's, those are right too. */
  private isRight(asked: Case, answers: Answer[]): boolean {
    const isAsBefore = (): boolean =>
      answers.length === asked.answers.length &&
      answers.every(({ message }, at) => isAlike(message, asked.answers[at].message));
    return (
      firstDifference(asked.session, answers) === undefined ||
      (!this.wrong.has(asked) && isAsBefore())
    );
  }

  private async passesTest(
    { code, switches }: Mutant,
    asked: Case,
    answers: Answer[],
  ): Promise<boolean> {
    const text = textOf(answers);
    if (text === asked.session.answers.join('\n')) return true;
    if (text === textOf(asked.answers) || isStop(answers.at(-1)!.message)) return false;
    const key = `${asked.session.key} ${text}`;
    if (!this.verdicts.has(key) && this.verdicts.size < MAX_TEST_RUNS) {
      const { suite, tests, part } = this.evidence;
      const runner = code.newRunner(part.file, { hasNoSecondTry: true, opening: { switches } });
      this.verdicts.set(key, !(await failureOf(suite, asked.test, tests, code, runner, false)));
    }
    return this.verdicts.get(key) ?? false;
  }
}

const asCandidate = (mutant: Mutant): Candidate => ({ ...mutant, misses: 0, mended: 0, broken: 0 });
const isTrap = ({ edit }: Candidate): boolean => edit.likelihood >= LIKELIHOOD.likely;

/** Ranks a few edits, each of which is a program of its own, by how many cases they get right. */
export async function rankEdits(evidence: Evidence, mutants: Mutant[]): Promise<Search> {
  const search = new EditSearch(evidence);
  const quick = varied(evidence.wrong.filter((each) => !isCostly(each))).slice(0, CASES_FOR_RIVALS);
  const candidates = await search.play(mutants.map(asCandidate), mutants.length > 1 ? quick : []);
  return { candidates, wasCutShort: search.trials.wasCutShort };
}

/** Tries every edit on `target`, and those that help on more and more cases. */
export async function searchEdits(
  evidence: Evidence,
  target: Case,
  edits: Edit[],
): Promise<Search> {
  const { code, part, inspection, wrong, right } = evidence;
  const affordable = Math.max(
    FINALISTS,
    Math.min(MAX_EDITS, Math.floor(STEPS_FOR_THE_FIRST_CASE / sizeOf(target))),
  );
  const mutants = mutantsOf(code, part.file, inspection, edits.slice(0, affordable));
  const search = new EditSearch(evidence);
  const others = wrong.filter((each) => each !== target);
  const isQuick = (each: Case): boolean => !isCostly(each);
  const quick = interleaved(varied(others.filter(isQuick)), varied(right.filter(isQuick)));

  let candidates = mutants.map(asCandidate);
  if (isCostly(target) && !others.some(isQuick)) {
    for (const count of BEFORE_A_COSTLY_CASE)
      candidates = (await search.play(candidates, quick.splice(0, count))).filter(
        ({ misses }) => misses === 0,
      );
  }
  const onTarget = async (byTest: boolean): Promise<Candidate[]> =>
    (
      await search.play(
        candidates.map((each) => ({ ...each })),
        [target],
        byTest,
      )
    ).map((each) => ({ ...each, mendsTarget: each.mended > 0 }));
  const byRecording = await onTarget(false);
  // The test may accept other answers than the solution's, which only a run of it can show.
  const mayAcceptOthers =
    !byRecording.some(({ mendsTarget }) => mendsTarget) && target.test.sessions?.length === 1;
  candidates = (mayAcceptOthers ? await onTarget(true) : byRecording).filter(
    (each) => each.mendsTarget || (isTrap(each) && others.length > 0),
  );

  const survivors = (round: { flawless: number; flawed: number }): Candidate[] => [
    ...new Set([
      ...candidates.filter(({ misses }) => misses === 0).slice(0, round.flawless),
      ...candidates.filter(({ misses }) => misses > 0).slice(0, round.flawed),
      ...candidates.filter((each) => isTrap(each) && each.mended > each.broken).slice(0, MAX_TRAPS),
    ]),
  ];
  for (const round of ROUNDS)
    if (quick.length > 0)
      candidates = await search.play(
        survivors(round),
        quick.splice(0, round.cases),
        mayAcceptOthers,
      );
  const costly = interleaved(others.filter(isCostly), right.filter(isCostly)).slice(
    0,
    MAX_COSTLY_CASES,
  );
  candidates = await search.play(
    survivors({ flawless: FINALISTS, flawed: 4 }),
    costly,
    mayAcceptOthers,
  );
  const wasCutShort = search.trials.wasCutShort || edits.length > affordable;
  return { candidates: candidates.filter(({ mended }) => mended > 0), wasCutShort };
}
