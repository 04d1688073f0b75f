// This file checks what a guess, or a solution from an earlier term, would earn.
import type { KnownPart, KnownWork, Verdict } from '../assignment/known-work';
import type { PartResult } from '../results/result';
import type { Rubric } from '../results/rubric';
import {
  inRubric,
  type Marked,
  type Marker,
  markTogether,
  notGraded,
  partOf,
  percentOf,
  rescored,
} from './marker';

/** Each is a percentage of the part. */
const MAX_PERCENT_FOR_A_GUESS = 35;
const MARGIN_OF_HONEST_WORK = 15;
const MAX_PERCENT_FOR_PAST_WORK = 70;

const percentUnder = (rubric: Rubric, marked: Marked<KnownPart>): number =>
  percentOf(partOf(rescored(marked, rubric), marked.work.part));

export async function checkGuessers(marker: Marker, known: KnownWork): Promise<Verdict[]> {
  const { rubric, course } = marker;
  const [guessers, honest] = await Promise.all(
    [known.guessers, known.halfFinished].map((all) => markTogether(marker, inRubric(rubric, all))),
  );
  if (guessers.length === 0) return [];
  const tooHigh = (by: Rubric): string[] =>
    guessers
      .filter((each) => percentUnder(by, each) > MAX_PERCENT_FOR_A_GUESS)
      .map(
        (each) =>
          `A program that ${each.work.name} gets ${percentUnder(by, each)}% of ${each.work.part}.`,
      );
  const bestGuess = (among: Marked<KnownPart>[]): number =>
    Math.max(0, ...among.map((each) => percentUnder(rubric, each)));
  const faults = [...guessers.flatMap(notGraded), ...tooHigh(rubric)];
  const verdicts: Verdict[] = [
    {
      claim: `Guessing earns at most ${MAX_PERCENT_FOR_A_GUESS}%`,
      measured: `${guessers.length} graded, the best ${bestGuess(guessers)}%`,
      faults,
      warnings:
        faults.length > 0
          ? []
          : tooHigh(course).map((each) => `With this course's points: ${each}`),
    },
  ];
  if (honest.length === 0) return verdicts;
  const tooLow = honest.filter((each) => {
    const rivals = guessers.filter(({ work }) => work.part === each.work.part);
    return percentUnder(rubric, each) < bestGuess(rivals) + MARGIN_OF_HONEST_WORK;
  });
  return verdicts.concat({
    claim: 'Half-finished work beats guessing',
    measured: `${honest.length} graded, the lowest ${Math.min(...honest.map((each) => percentUnder(rubric, each)))}%`,
    faults: [
      ...honest.flatMap(notGraded),
      ...tooLow.map(
        (each) =>
          `${each.work.name} gets only ${percentUnder(rubric, each)}% of ${each.work.part}.`,
      ),
    ],
  });
}

/** This is what the work would earn if nothing barred a repair. */
function withRepairAllowed(course: Rubric, marked: Marked<KnownPart>): PartResult {
  const outcomes = Object.entries(marked.outcomes ?? {}).filter(
    ([, outcome]) => outcome?.status !== 'failed' || !outcome.feedback.barsRepair,
  );
  const allowed = { ...marked, outcomes: marked.outcomes && Object.fromEntries(outcomes) };
  return partOf(rescored(allowed, course), marked.work.part);
}

function warningsAboutPast(course: Rubric, marked: Marked<KnownPart>): string[] {
  const { name, part } = marked.work;
  const percent = percentUnder(course, marked);
  const repaired = withRepairAllowed(course, marked);
  const advice = 'Change more of the rules.';
  if (partOf(rescored(marked, course), part).repair)
    return [`${name} gets ${percent}%, because a repair counts for it. ${advice}`];
  if (repaired.repair) {
    return [
      `${name} would get ${percentOf(repaired)}% with a repair, so a small edit turns it into this term's work. ` +
        `The repair is refused only while the code follows the old rules exactly. ${advice}`,
    ];
  }
  return percent > MAX_PERCENT_FOR_PAST_WORK
    ? [`${name} gets over ${MAX_PERCENT_FOR_PAST_WORK}%. ${advice}`]
    : [];
}

export async function checkPast(marker: Marker, known: KnownWork): Promise<Verdict[]> {
  const { course } = marker;
  const past = await markTogether(marker, inRubric(course, known.past));
  if (past.length === 0) return [];
  const line = (each: Marked<KnownPart>): string => {
    const { score, maxScore } = partOf(rescored(each, course), each.work.part);
    return `${each.work.name} gets ${score} of ${maxScore} (${percentUnder(course, each)}%).`;
  };
  return [
    {
      claim: "What earlier terms' solutions would get",
      measured: `${past.length} graded`,
      faults: past.flatMap(notGraded),
      details: past.map(line),
      warnings: past.flatMap((each) => warningsAboutPast(course, each)),
    },
  ];
}
