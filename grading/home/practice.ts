import { appendFileSync } from 'node:fs';
import { formatAnnotations } from '../formats/annotations';
import { formatMarkdown } from '../formats/markdown';
import type { Result } from '../results/result';
import type { Settings } from '../results/settings';
import { type Assignment, rubricOf } from '../run/assignment';
import { exitCodeFor, onlyPart } from '../run/choices';
import { gradeHere } from '../run/run-suite';
import { asJson } from '../support/json';
import { homeSettings, ownWork } from './project';
import { decidedLater, verdictOn } from './verdict';

interface PracticeOptions {
  part?: string;
  all?: boolean;
  json?: boolean;
  minScore?: number;
  github?: boolean;
}

export async function gradeOwnWork(assignment: Assignment, settings: Settings): Promise<Result> {
  const files = assignment.parts.map(({ file }) => file);
  const result = await gradeHere(rubricOf(assignment, settings), settings, await ownWork(files));
  return { ...result, review: [] };
}

export async function practice(
  assignment: Assignment,
  { part, all, json, minScore, github }: PracticeOptions,
): Promise<number> {
  const result = await gradeOwnWork(assignment, onlyPart(homeSettings(), assignment.parts, part));
  process.stdout.write(
    json ? asJson(result) : verdictOn(result, { isOnePart: part !== undefined, all }),
  );
  if (github) {
    process.stdout.write(formatAnnotations(result));
    const summary = `${formatMarkdown(result, 'Practice score, on the visible points only')}\nThis is not your grade. ${decidedLater(result)}\n`;
    if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
  }
  return exitCodeFor(result, minScore);
}
