// This finds the small edits that do a failing program most good. It stops by counts, not by the
// clock.
import type { Edit } from '../inspect/edit';
import { isTrap, LIKELIHOOD } from '../inspect/likelihood';
import type { Location } from '../results/result';
import { hasRunAway, stepsOf } from '../run/runner';
import type { Case, Evidence } from './evidence';
import { isCostly, limitsFor, type Mutant, mutantsOf, sizeOf } from './trials';
import { type Candidate, candidateOf, isFlawless, Scorer } from './scorer';

const MAX_EDITS = 900;
const EDITS_IN_A_BATCH = 50;
/** The trials of all the edits on the first case may take about this many steps. */
const STEPS_FOR_THE_FIRST_CASE = 1_000_000;
const LEAST_EDITS = 6;
/** A case that takes more steps than this is left to the grading of the repaired program. */
const MAX_STEPS_OF_A_CASE = 100_000;
const MAX_QUICK_CASES = 30;
const MAX_COSTLY_CASES = 8;
/** The search ends once this many edits have got every case right. */
const ENOUGH_FLAWLESS = 3;
/** An edit that is less likely than the best by more than this is no rival to it. */
const AS_LIKELY = 0.3;
/** Where no edit mends everything, so many edits of each sort are compared on so many cases. */
const COMPARISONS = [
  { edits: 8, cases: 8 },
  { edits: 3, cases: 24 },
];
/** An edit is tried early if it is at most this many lines from one that the run has pointed to. */
const NEARBY = 2;
/** An edit at a line that the run has pointed to is tried before others of its likelihood. */
const BONUS_AT_A_SUSPECT_LINE = 0.4;

export interface Search {
  /** These are the edits that may do some good, the best first. */
  candidates: Candidate[];
  wasCutShort: boolean;
  /** Only the likeliest edits were tried, and none of them mends everything. */
  isPartial?: boolean;
}

/** This takes from each list in turn. */
function interleaved<T>(...lists: T[][]): T[] {
  const longest = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}

/**
 * Neighbours in a list by size are much alike, so this takes the quick cases from its thirds in
 * turn.
 */
function variedQuickCases(sorted: Case[]): Case[] {
  const quick = sorted.filter((each) => !isCostly(each));
  const third = Math.ceil(quick.length / 3);
  return interleaved(quick.slice(third, 2 * third), quick.slice(2 * third), quick.slice(0, third));
}

/** A run that was stopped says nothing of how long an edited copy will take. */
const costOf = (each: Case): number =>
  Math.max(sizeOf(each), hasRunAway(each.answers) ? 0 : stepsOf(each.answers));

const gainOf = ({ mended, broken }: Candidate): number => mended - broken;
const mostGainFirst = (candidates: Candidate[]): Candidate[] =>
  candidates.toSorted((one, other) => gainOf(other) - gainOf(one));

class EditSearch {
  readonly scorer: Scorer;
  hasLeftEditsOut = false;
  /** These edits mend the target, or undo a trap that another bug may hide. */
  readonly promising: Candidate[] = [];
  /** Every edit meets these cases in this order, so that their counts can be compared. */
  private readonly cases: Case[];
  private readonly quickCount: number;

  constructor(
    private readonly evidence: Evidence,
    private readonly target: Case,
  ) {
    const { right } = evidence;
    const wrong = evidence.wrong.filter((each) => each !== target);
    const quick = interleaved(variedQuickCases(wrong), variedQuickCases(right));
    const costly = interleaved(wrong.filter(isCostly), right.filter(isCostly)).filter(
      (each) => costOf(each) < MAX_STEPS_OF_A_CASE,
    );
    this.quickCount = Math.min(quick.length, MAX_QUICK_CASES);
    this.cases = [...quick.slice(0, MAX_QUICK_CASES), ...costly.slice(0, MAX_COSTLY_CASES)];
    this.scorer = new Scorer(evidence);
  }

  /**
   * This gives the likeliest edits that get every case right, and tries no more edits than it takes
   * to find one.
   */
  async findFlawless(edits: Edit[]): Promise<Candidate[]> {
    const candidates = await this.affordableAmong(edits);
    for (let start = 0; start < candidates.length; start += EDITS_IN_A_BATCH) {
      const batch = candidates.slice(start, start + EDITS_IN_A_BATCH);
      await this.scorer.scoreOnTarget(batch, this.target);
      this.promising.push(...batch.filter(({ mendsTarget, edit }) => mendsTarget || isTrap(edit)));
      const flawless = await this.flawlessAmong(batch);
      if (flawless.length > 0) return flawless;
    }
    return [];
  }

  private async affordableAmong(edits: Edit[]): Promise<Candidate[]> {
    const { code, part, inspection, wrong } = this.evidence;
    const cost = Math.min(costOf(this.target), limitsFor(this.evidence)(this.target).steps);
    const affordable = Math.max(LEAST_EDITS, Math.floor(STEPS_FOR_THE_FIRST_CASE / cost));
    // Most edits break a quick case, so more can be compiled where those rule them out first.
    const hasFilter = wrong.every(isCostly);
    const chosen = edits.slice(0, hasFilter ? 3 * affordable : affordable);
    let candidates = mutantsOf(code, part.file, inspection, chosen).map(candidateOf);
    if (hasFilter) candidates = await this.withoutHarmful(candidates);
    this.hasLeftEditsOut ||= chosen.length < edits.length || candidates.length > affordable;
    return candidates.slice(0, affordable);
  }

  /**
   * This tries the likeliest edits on more and more cases, and turns to the next one whenever one
   * fails.
   */
  private async flawlessAmong(candidates: Candidate[]): Promise<Candidate[]> {
    for (;;) {
      const left = candidates.filter(isFlawless);
      const isRival = ({ edit }: Candidate): boolean =>
        !isTrap(left[0].edit) && edit.likelihood >= left[0].edit.likelihood - AS_LIKELY;
      const leaders = left
        .filter((each, index) => index === 0 || isRival(each))
        .slice(0, ENOUGH_FLAWLESS);
      const unfinished = leaders.filter(({ tried }) => tried < this.cases.length);
      if (unfinished.length === 0) return leaders;
      await this.advance(unfinished, ({ tried }) =>
        tried < this.quickCount ? Math.min(2 * tried + 2, this.quickCount) : tried + 1,
      );
    }
  }

  async mostHelpfulAmong(candidates: Candidate[]): Promise<Candidate[]> {
    let best = candidates;
    for (const { edits, cases } of COMPARISONS) {
      const ranked = mostGainFirst(best);
      const traps = ranked.filter(({ edit }) => isTrap(edit)).slice(0, edits);
      const others = ranked.filter(({ edit }) => !isTrap(edit)).slice(0, edits);
      best = candidates.filter((each) => traps.includes(each) || others.includes(each));
      await this.advance(best, () => Math.min(cases, this.quickCount));
      best = best.filter((each) => gainOf(each) > 0 || (isSure(each.edit) && each.broken === 0));
    }
    return mostGainFirst(best);
  }

  /** A costly case is spared the edits that break one of the longest quick cases. */
  private async withoutHarmful(candidates: Candidate[]): Promise<Candidate[]> {
    let left = candidates;
    for (const each of this.evidence.right.filter((one) => !isCostly(one)).slice(-3)) {
      await this.scorer.score(left.map((candidate) => [candidate, each]));
      left = left.filter(({ misses }) => misses === 0);
    }
    return left;
  }

  private async advance(
    candidates: Candidate[],
    endOf: (each: Candidate) => number,
  ): Promise<void> {
    const pairs = candidates.flatMap((candidate) => {
      const next = this.cases.slice(candidate.tried, endOf(candidate));
      candidate.tried += next.length;
      return next.map((each): [Candidate, Case] => [candidate, each]);
    });
    await this.scorer.score(pairs);
  }
}

/**
 * Such code is wrong in nearly every program, so its edit is worth a look even if it mends no case.
 */
export const isSure = ({ likelihood }: Edit): boolean => likelihood >= LIKELIHOOD.trap;

/**
 * This ranks a few edits, each of which is a program of its own, by how many cases they get right.
 */
export async function rankEdits(evidence: Evidence, mutants: Mutant[]): Promise<Search> {
  const [scorer, candidates] = [new Scorer(evidence), mutants.map(candidateOf)];
  const count = mutants.length > 1 ? COMPARISONS[0].cases : 0;
  const cases = variedQuickCases(evidence.wrong).slice(0, count);
  await scorer.score(
    candidates.flatMap((one) => cases.map((each): [Candidate, Case] => [one, each])),
  );
  return {
    candidates: candidates.toSorted(
      (one, other) =>
        Math.sign(one.misses) - Math.sign(other.misses) ||
        other.edit.likelihood - one.edit.likelihood ||
        one.misses - other.misses,
    ),
    wasCutShort: scorer.wasCutShort,
  };
}

/**
 * This tries the traps and the edits near the `suspects` first. With `isThorough`, it goes on to
 * the rest if none of those settles it.
 */
export async function searchEdits(
  evidence: Evidence,
  target: Case,
  edits: Edit[],
  suspects: Location[],
  isThorough: boolean,
): Promise<Search> {
  const isWithin = (distance: number, { file, lines }: Edit): boolean =>
    suspects.some(
      (place) =>
        place.file === file && lines.some((line) => Math.abs(line - place.line) <= distance),
    );
  const rankOf = (edit: Edit): number =>
    edit.misleads ? 0 : edit.likelihood + (isWithin(0, edit) ? BONUS_AT_A_SUSPECT_LINE : 0);
  const ranked = edits.toSorted((one, other) => rankOf(other) - rankOf(one)).slice(0, MAX_EDITS);
  const isEarly = (edit: Edit): boolean =>
    isTrap(edit) || (rankOf(edit) >= LIKELIHOOD.ordinary - 0.5 && isWithin(NEARBY, edit));
  const search = new EditSearch(evidence, target);
  const resultOf = (candidates: Candidate[]): Search => ({
    candidates,
    wasCutShort: search.scorer.wasCutShort || search.hasLeftEditsOut || edits.length > MAX_EDITS,
  });

  const early = await search.findFlawless(ranked.filter(isEarly));
  if (early.length > 0) return resultOf(early);
  const { promising } = search;
  if (!isThorough)
    return { ...resultOf(await search.mostHelpfulAmong(promising)), isPartial: true };
  const traps = await search.mostHelpfulAmong(promising.filter(({ edit }) => isSure(edit)));
  if (traps.some(({ mendsTarget, broken }) => mendsTarget && broken === 0)) return resultOf(traps);

  const late = await search.findFlawless(ranked.filter((edit) => !isEarly(edit)));
  const helpful = late.length > 0 ? late : await search.mostHelpfulAmong(promising);
  // Among several bugs, undoing a real trap can spoil more lucky answers than it mends.
  return resultOf(helpful.length > 0 ? helpful : promising.filter(({ edit }) => isSure(edit)));
}
