import path from 'node:path';
import type { Submission } from '../../submission/submission';
import { groupBy } from '../../support/group-by';
import {
  type KeptAttempt,
  type Copy,
  type NoWork,
  isWork,
  newestOf,
  type Origin,
} from './attempts';

const NOTHING: NoWork = {
  status: 'missing',
  reason: 'The download has no files under this id.',
  rivals: [],
};

/** A choice says what is graded, out of all that a student has sent. */
export interface Choice {
  /** The submission is absent if there is nothing to grade. */
  submission?: Submission;
  /** If there is a submission too, this is the fault of a newer attempt that could not be used. */
  fault?: NoWork;
  /** These notes say which upload each file came from, where that matters. */
  sources: string[];
  /** Only staff see these notes. */
  doubts: string[];
  /** These files are graded, although their download no longer holds them. */
  gone: string[];
  late?: boolean;
  /** This is the origin of the newest attempt. */
  origin?: Origin;
}

type Candidate = Copy & { platform: string; from: KeptAttempt };

/** Chooses the newest copy of each file, but never a blank file or a skeleton in place of work. */
export function choiceAmong(attempts: KeptAttempt[], partFiles: readonly string[]): Choice {
  const candidates = attempts.flatMap((from) =>
    from.copies
      .filter(({ isSpare, name }) => !isSpare || partFiles.includes(name))
      .map((copy): Candidate => ({ ...copy, platform: from.platform, from })),
  );
  const rivals = groupBy(candidates, ({ name }) => name);
  const chosen = Array.from(
    rivals.values(),
    (copies) => newestOf(copies.filter(isWork)) ?? newestOf(copies)!,
  );
  const last = newestOf(attempts);
  const origin = last && {
    download: last.download,
    platform: last.platform,
    label: last.label,
    replyAs: last.replyAs,
  };
  if (!chosen.some(({ name, text }) => partFiles.includes(name) && text.trim())) {
    return {
      fault: last?.fault ?? NOTHING,
      sources: [],
      doubts: [],
      gone: [],
      late: last?.late,
      origin,
    };
  }

  const used = [...new Set(chosen.map(({ from }) => from))];
  const rivalsOf = ({ name, text }: Candidate): Candidate[] =>
    rivals.get(name)!.filter((rival) => rival.text !== text);
  const isMixed =
    used.length > 1 || chosen.some((copy) => copy.isGone || rivalsOf(copy).length > 0);
  const emptied = chosen
    .filter((copy) => copy !== newestOf(rivals.get(copy.name)!))
    .map(({ name }) => `The newest ${name} holds no work, so the last one that does was graded.`);
  const fault = last?.fault;
  const unused = fault && `The newest upload, in ${nameOf(last)}, was not used. ${fault.reason}`;
  return {
    submission: {
      files: Object.fromEntries(chosen.map(({ name, text }) => [name, text])),
      notes: [...new Set(used.flatMap(({ notes }) => notes))],
    },
    fault,
    sources: [...(isMixed ? sourcesOf(chosen) : []), ...emptied, ...(unused ? [unused] : [])],
    doubts: [
      ...used.flatMap(({ doubts }) => doubts),
      ...emptied,
      ...(unused ? [`${unused} Their earlier files were graded.`] : []),
    ],
    gone: chosen.filter(({ isGone, from }) => isGone && !from.fault).map(({ name }) => name),
    late: used.every(({ late }) => late === undefined) ? undefined : used.some(({ late }) => late),
    origin,
  };
}

function sourcesOf(chosen: Candidate[]): string[] {
  const sources = groupBy(
    chosen,
    ({ from, isGone }) => `${isGone ? 'an earlier' : 'the'} download ${nameOf(from)}`,
  );
  return Array.from(sources, ([source, copies]) => {
    const names = copies.map(({ name }) => name).join(', ');
    return `The newest copy of ${names} is from ${source}.`;
  });
}

function nameOf({ download, attemptName }: KeptAttempt): string {
  return `"${path.posix.basename(download)}"${attemptName ? ` (${attemptName})` : ''}`;
}
