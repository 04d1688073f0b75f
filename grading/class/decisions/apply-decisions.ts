// Applies one student's decisions to their result, and finds those that are out of date.
import { addPoints } from '../../results/rubric';
import { groupBy } from '../../support/group-by';
import type { Concern } from '../concern';
import type { Tested } from '../grade/grade-class';
import { type Decision, inForce, placeOf, type Subject } from './decision';
import { ACCEPT, COMMENT, type Counted, type Markable, partField, POINTS, TOTAL } from './fields';
import type { HandMarked } from './marks';
import {
  haveFilesChanged,
  isUncertain,
  type Memory,
  NO_FILES,
  type Snapshot,
  subjectIn,
  subjectsOf,
} from './subjects';
import { type Total, totalOf } from './total';

export interface Decided {
  total: Total;
  /** These decisions were made about the files now graded. Only they can settle a concern. */
  current: Decision[];
  /** These say what is wrong with the decisions themselves. */
  decisionConcerns: Concern[];
  markable: Markable;
}

/** This also brings `memory` up to date. */
export function applyDecisions(
  { student, result, snapshots }: Tested,
  all: Decision[],
  handMarked: HandMarked,
  memory: Memory,
  run: number,
): Decided {
  const decisions = inForce(all);
  const now = snapshots.now;
  const before = memory.snapshot ?? snapshots.before ?? now;
  const history = result.changes.filter((change) => change.run < run);
  const subjects = subjectsOf(decisions, memory, [before, now], history);
  Object.assign(memory, { snapshot: now, subjects });
  if (haveFilesChanged(before, now)) memory.changedAt = Date.now();

  const current = decisions.filter(({ id }) => subjects[id].files === now.files);
  // An old acceptance has no effect, so a newer adjustment takes its place.
  const isAdjustedAgain = current.some(({ kind }) => kind !== 'mark' && kind !== 'comment');
  const outdated = decisions
    .filter(({ kind }) => kind !== 'accept' || !isAdjustedAgain)
    .flatMap((each): Concern[] => {
      const message = whyOutdated(each, subjects[each.id], now);
      const fields = [ACCEPT, fieldOf(each) ?? []].flat();
      return message ? [{ kind: 'outdated', message, fields }] : [];
    });
  const { total, concerns } = totalOf(result, decisions, handMarked);
  const decisionConcerns = [...outdated, ...concerns];
  const handWrittenPoints = decisions.filter(({ kind, saved }) => kind === 'points' && !saved);
  const fixedPoints = addPoints(handWrittenPoints.map(({ text }) => Number(text)));

  const values = valuesOf(
    total,
    fixedPoints,
    outdated.length === 0 && current.some((each) => fieldOf(each) === ACCEPT),
  );
  const fields = Array.from(groupBy(all, fieldOf)).flatMap(([field, own]): [string, Counted][] => {
    if (field === undefined) return [];
    const isInDoubt = decisionConcerns.some((each) => each.fields?.includes(field)) || undefined;
    return [[field, { value: `${values[field] ?? ''}`, ids: idsOf(own), isInDoubt }]];
  });
  const markable = {
    id: student.id,
    name: student.name,
    ...now,
    parts:
      result.score === null
        ? null
        : Object.fromEntries(result.parts.map(({ id, score }) => [id, score])),
    fixedPoints,
    fields: Object.fromEntries(fields),
    inForce: idsOf(decisions),
    read: idsOf(all.filter(({ saved }) => saved)),
  };
  return { total, current, decisionConcerns, markable };
}

/** Returns the field of the report's form that shows a decision and can replace it, if there is one. */
function fieldOf({ kind, part, saved }: Decision): string | undefined {
  if (kind === 'override' || kind === 'mark') return part === undefined ? TOTAL : partField(part);
  if (kind === 'points') return saved && POINTS;
  if (kind === 'accept') return part === undefined ? ACCEPT : undefined;
  return kind === 'comment' ? COMMENT : undefined;
}

function valuesOf(
  { adjustment, marks, comments }: Total,
  fixedPoints: number,
  isAccepted: boolean,
): Record<string, string | number | undefined> {
  const parts = [
    ...Object.entries(adjustment?.parts ?? {}),
    ...marks.map(({ part, score }) => [part, score] as const),
  ];
  return {
    ...Object.fromEntries(parts.map(([part, score]) => [partField(part), score])),
    [ACCEPT]: isAccepted ? 'yes' : undefined,
    [POINTS]: addPoints([adjustment?.points ?? 0, -fixedPoints]) || undefined,
    [TOTAL]: adjustment?.override,
    [COMMENT]: comments.join('\n'),
  };
}

function whyOutdated(decision: Decision, subject: Subject, now: Snapshot): string | undefined {
  const { kind, part, text } = decision;
  const what = {
    accept: 'The acceptance',
    points: `The adjustment of ${text} points`,
    override: `The override of ${text}${part ? ` for ${part}` : ''}`,
    mark: `The ${part} mark of ${text}`,
    comment: 'The comment',
    withdrawal: 'The withdrawal',
  }[kind];
  const named = `${what}, on ${placeOf(decision)},`;
  const { files, testsGave } = subjectIn(now, decision);
  if (subject.files !== files) {
    const when = isUncertain(subject)
      ? 'may have been made about other files or scores than these'
      : subject.files === NO_FILES
        ? 'was made before they had sent any files'
        : 'was made about other files than those now graded';
    return `${named} ${when}. The tests now give ${testsGave ?? now.testsGave[TOTAL]}.`;
  }
  // An override of 0 means the same out of any maximum.
  if (subject.testsGave === undefined || subject.testsGave === testsGave || text === '0')
    return undefined;
  const [then, today] = [subject.testsGave, testsGave].map((each) => each?.split(' of ')[1]);
  const change = then === today ? "The tests' score has changed." : 'The maximum has changed.';
  return `${change} ${named} was made when the tests gave ${subject.testsGave}. They now give ${testsGave}.`;
}

function idsOf(decisions: Decision[]): string[] {
  return [...new Set(decisions.map(({ id }) => id))];
}
