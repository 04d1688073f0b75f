import { appendFileSync } from 'node:fs';
import { type Assignment, rubricOf } from '../run/assignment';
import { readRecording } from '../authoring/recording';
import { gradeHere } from '../run/run-suite';
import type { Result } from '../results/result';
import { addPoints, isProgram } from '../results/rubric';
import { formatAnnotations } from '../formats/annotations';
import { formatMarkdown } from '../formats/markdown';
import { nextStep } from '../formats/next-step';
import { formatText } from '../formats/text';
import { exitCodeFor, onlyPart } from '../run/choices';
import { hasColour } from '../support/command-line';
import type { Settings } from '../results/settings';
import { asJson } from '../support/json';
import { homeSettings, ownWork } from './project';

interface PracticeOptions {
  part?: string;
  json?: boolean;
  minScore?: number;
  github?: boolean;
}

export async function gradeOwnWork(assignment: Assignment, settings: Settings): Promise<Result> {
  const files = assignment.parts.map(({ file }) => file);
  return gradeHere(rubricOf(assignment, settings), settings, await ownWork(files));
}

function whenAllPass({ parts }: Result, isOnePart: boolean): string {
  const tests = parts.find((part) => !isProgram(part));
  if (tests) {
    return `add tests to ${tests.file} for each way to misread a rule, then run "npm run submit".`;
  }
  return isOnePart ? 'run "npm test" to see the other parts.' : 'run "npm run submit".';
}

export async function practice(
  assignment: Assignment,
  { part, json, minScore, github }: PracticeOptions,
): Promise<number> {
  const result = await gradeOwnWork(assignment, onlyPart(homeSettings(), assignment.parts, part));
  const { hiddenPoints } = readRecording();
  const later = addPoints(result.parts.map(({ id }) => hiddenPoints[id]));
  const decidedLater = `${later} more points are decided only when you submit.`;
  const closing = [
    result.maxScore > 0
      ? `Score so far: ${result.score} / ${result.maxScore} visible points. ${decidedLater}`
      : decidedLater.replace(' more', ''),
    `Next: ${nextStep(result) ?? whenAllPass(result, part !== undefined)}`,
  ];
  process.stdout.write(
    json ? asJson(result) : formatText(result, { colour: hasColour(), closing }),
  );
  if (github) {
    process.stdout.write(formatAnnotations(result));
    const summary = `${formatMarkdown(result, 'Practice score, on the visible points only')}\nThis is not your grade. ${decidedLater}\n`;
    if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
  }
  return exitCodeFor(result, minScore);
}
