// Remembers what each decision was made about, so that it is flagged when late work or a regrade
// changes that.
import fs from 'node:fs';
import type { Result } from '../../results/result';
import { hashOf } from '../../support/hash';
import type { KeptAttempt } from '../grade/attempts';
import { choiceAmong } from '../grade/choice';
import type { Stored } from '../grade/stored';
import type { Decision, Subject } from './decision';
import { partField, TOTAL } from './fields';

/** These stand in for a hash of the files. */
export const NO_FILES = 'none';
const NOT_KEPT = 'not-kept';
const NOT_RECORDED = 'not-recorded';

/** A snapshot describes a student's work as one run's report shows it. */
export interface Snapshot {
  files: string;
  /** Each key is a field of the form, and its value is the tests' score that the field can override. */
  testsGave: Record<string, string>;
}

/** The class folder remembers this about one student's decisions. */
export interface Memory {
  /** This is the student's work in the last run that finished. */
  snapshot?: Snapshot;
  /** A run last found the files changed at this time, in milliseconds since 1970. */
  changedAt?: number;
  /** The keys are the decisions' ids. */
  subjects?: Record<string, Subject>;
}

export function snapshotOf(result: Result, attempts: KeptAttempt[]): Snapshot {
  const gave = ({ score, maxScore }: Pick<Result, 'score' | 'maxScore'>): string =>
    `${result.score === null ? 'nothing' : score} of ${maxScore}`;
  const parts = result.parts.map((part) => [partField(part.id), gave(part)]);
  const absent = result.status === 'graded' ? NOT_KEPT : NO_FILES;
  return {
    files: attempts.length > 0 ? hashOfFiles(attempts) : absent,
    testsGave: { [TOTAL]: gave(result), ...Object.fromEntries(parts) },
  };
}

/** The files of dropped parts count too, so that only the student can change the hash. */
function hashOfFiles(attempts: KeptAttempt[]): string {
  const names = attempts.flatMap(({ copies }) => copies.map(({ name }) => name));
  const { submission, fault } = choiceAmong(attempts, names);
  const files = Object.entries(submission?.files ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  // The letter keeps a spreadsheet from reading the hash as a number.
  return `f${hashOf(JSON.stringify([files, fault?.status, fault?.rivals])).slice(0, 12)}`;
}

/**
 * Works out what each decision in force was made about. A saved row says so itself. A hand-written
 * one is about the work as the last run showed it, since its writer could not have seen this run's.
 * `history` is how earlier runs moved the student's score.
 */
export function subjectsOf(
  decisions: Decision[],
  memory: Memory,
  [before, now]: [Snapshot, Snapshot],
  history: Stored['changes'],
): Record<string, Subject> {
  const known = memory.subjects ?? {};
  // A folder that has no subjects yet cannot say whether an override came before or after a change.
  const mayBeOlder =
    memory.subjects === undefined &&
    history.some(
      ({ from, to, reason }) =>
        from.status !== to.status || from.maxScore !== to.maxScore || reason?.includes('new files'),
    );

  function firstSubject(decision: Decision): Subject {
    const { kind, saved } = decision;
    if (saved)
      return { files: saved.files, testsGave: kind === 'override' ? saved.testsGave : undefined };
    const isWrittenBeforeChange = fs.statSync(decision.file).mtimeMs < (memory.changedAt ?? 0);
    if (isWrittenBeforeChange || (kind === 'override' && mayBeOlder))
      return { files: NOT_RECORDED };
    // Marks and points that come with a student's first files can only be meant for those.
    return subjectIn(before.files === NO_FILES && kind !== 'override' ? now : before, decision);
  }

  const subjects = Object.fromEntries(
    decisions.map((each) => [each.id, known[each.id] ?? firstSubject(each)]),
  );
  const accepts = decisions.filter(
    ({ kind, part, id }) => kind === 'accept' && !part && !known[id],
  );
  for (const { id, saved } of accepts) {
    const { files } = subjects[id];
    const seen = [before, now].find(
      (each) => each.files === files && (!saved || saved.testsGave === each.testsGave[TOTAL]),
    );
    const confirmed = saved?.confirms ?? Object.keys(known);
    for (const each of decisions.filter((one) => confirmed.includes(one.id))) {
      if (seen) subjects[each.id] = subjectIn(seen, each);
      // The marker saw these files, but with scores that a regrade has moved since.
      else if (files === now.files) subjects[each.id] = { ...subjects[each.id], files };
    }
  }
  // A folder that kept no files gets them when the download is named again.
  if (before.files === NOT_KEPT && before.testsGave[TOTAL] === now.testsGave[TOTAL]) {
    for (const subject of Object.values(subjects)) {
      if (subject.files === NOT_KEPT) subject.files = now.files;
    }
  }
  return subjects;
}

export function subjectIn({ files, testsGave }: Snapshot, { kind, part }: Decision): Subject {
  if (kind !== 'override') return { files };
  return { files, testsGave: testsGave[part === undefined ? TOTAL : partField(part)] };
}

/**
 * Tells whether the student has sent other files. It is no change if the folder only gets files
 * that it had not kept.
 */
export function haveFilesChanged(before: Snapshot, now: Snapshot): boolean {
  return before.files !== now.files && before.files !== NOT_KEPT;
}

/** This is true if the folder does not know which files a decision was about. */
export function isUncertain({ files }: Subject): boolean {
  return files === NOT_KEPT || files === NOT_RECORDED;
}
