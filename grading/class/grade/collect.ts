import { groupBy } from '../../support/group-by';
import type { Upload } from '../download/upload';
import type { Student } from '../students/match';
import { labelOf, labelsOf } from '../students/senders';
import { type KeptAttempt, isFrom, type Origin, type Reading, withAttempt } from './attempts';
import { attemptsIn, readAttempt, type Wanted } from './read-upload';

export interface Collector extends Omit<Wanted, 'helpers'> {
  /** Returns the name under which the output folder stores a download. */
  nameOf(download: string): string;
  /** This holds what `labelsOf` returns for every student. */
  labels: ReadonlySet<string>;
}

/** Adds this run's attempts to a student's earlier ones. */
export async function collect(
  student: Student,
  earlier: KeptAttempt[],
  collector: Collector,
): Promise<KeptAttempt[]> {
  const { partFiles, spareFiles } = collector;
  const own = labelsOf(student);
  // An upload that a corrected roster gives to somebody else was never theirs.
  let attempts = earlier.filter(({ platform, label }) => {
    const key = labelOf(platform, label);
    return own.includes(key) || !collector.labels.has(key);
  });
  const before: Origin[] = [];
  for (const sent of groupBy(student.uploads, ({ download }) => download).values()) {
    const [upload] = sent;
    const { label, late, replyAs } = upload;
    const download = collector.nameOf(upload.download);
    // Once one of two uploads is taken out of a download, the doubt between them is settled.
    attempts = attempts.filter(
      (each) => each.download !== download || each.copies.length > 0 || each.label === label,
    );
    const all = sent.length === 1 ? attemptsIn(upload) : [[]];
    for (const [i, contents] of all.entries()) {
      const attemptName = all.length > 1 ? `attempt ${i + 1} of ${all.length}` : undefined;
      const origin = {
        download,
        platform: upload.platform.name,
        label,
        attempt: contents[0]?.attempt,
        attemptName,
        late,
        replyAs,
      };
      // A download that is named again may hold a file of that name which it never used.
      const old = attempts.find((each) => isFrom(each, origin));
      const helpers = (old && !old.fault ? [old] : attempts)
        .flatMap(({ copies }) => copies.map(({ name }) => name))
        .filter((name) => !partFiles.includes(name) && !spareFiles.includes(name));
      const wanted = { partFiles, spareFiles, helpers: [...new Set(helpers)] };
      const reading =
        sent.length === 1
          ? await readAttempt(contents, wanted)
          : await readRivalUploads(sent, wanted);
      attempts = withAttempt(attempts, { ...origin, ...reading }, before);
      before.push(origin);
    }
  }
  return attempts;
}

/** The grader never chooses between two uploads in one download, so this reports both as a fault. */
async function readRivalUploads(uploads: Upload[], wanted: Wanted): Promise<Reading> {
  const rivals = [];
  for (const { label, contents } of uploads) {
    const { copies } = await readAttempt(contents, wanted);
    const parts = copies.filter(({ name }) => wanted.partFiles.includes(name));
    rivals.push(...parts.map(({ name, text }) => ({ path: `${label}/${name}`, text })));
  }
  // The uploads' names could be other students', and this reason goes into the feedback.
  const reason = `There are ${uploads.length} submissions. Keep one.`;
  return { copies: [], notes: [], doubts: [], fault: { status: 'unreadable', reason, rivals } };
}
