import { needsAnotherRun } from '../../results/repair';
import type { Result } from '../../results/result';
import type { Rubric } from '../../results/rubric';
import { score, ungraded } from '../../results/score';
import type { Run } from '../../grade/pool';
import type { Submission } from '../../submission/submission';
import { messageOf } from '../../support/errors';
import type { Concern } from '../concern';
import { snapshotOf } from '../decisions/subjects';
import type { OutFolder } from '../folder/out-folder';
import type { Student } from '../students/match';
import { isFrom, type KeptAttempt } from './attempts';
import { collect, type Collector } from './collect';
import { type Basis, fingerprintOf } from './fingerprint';
import type { Tested } from './grade-class';
import { type Kept, type Stored, withChange } from './stored';
import { type Choice, choiceAmong } from './choice';

interface Context {
  rubric: Rubric;
  out: OutFolder;
  reassigned: Map<string, KeptAttempt[]>;
  collector: Collector;
  basisOf(submission: Submission): Basis;
  run(submission: Submission, fingerprint: string): Promise<Run>;
}

interface Scored {
  result: Result;
  basis?: Basis;
  run?: Kept['run'];
  isReused?: boolean;
}

/** Works out one student's result. Nothing is written until `save`. */
export async function gradeStudent(
  student: Student,
  context: Context,
): Promise<{ graded: Tested; save(): void }> {
  const { rubric, out, collector } = context;
  const { id } = student;
  const { result: earlier, kept, isForgotten } = out.read(id);
  const own = kept?.attempts ?? [];
  const reassigned = isForgotten ? [] : context.reassigned.get(id)!;
  let attempts = [...reassigned.filter((one) => !own.some((each) => isFrom(each, one))), ...own];
  let choice: Choice = choiceAmong([], collector.partFiles);
  let scored: Scored;
  try {
    attempts = await collect(student, attempts, collector);
    choice = choiceAmong(attempts, collector.partFiles);
    scored = await scoreChoice(choice, kept?.run, context);
  } catch (error) {
    scored = { result: ungraded(rubric, 'grader-error', messageOf(error)) };
  }

  // A version 1 folder may have no kept/, and kept files can be lost.
  const hadFiles = kept?.attempts.some(({ copies }) => copies.length > 0);
  const lacksFiles =
    earlier?.status === 'graded' && !hadFiles && !isForgotten && !student.hasOthersUpload;
  const keepsEarlierResult = lacksFiles && ['missing', 'unreadable'].includes(scored.result.status);
  const { basis } = scored;
  const result: Stored = keepsEarlierResult
    ? earlier
    : {
        ...scored.result,
        student: id,
        fingerprint: basis && fingerprintOf(basis),
        basis,
        changes: withChange(earlier, { ...scored.result, basis }, out.run),
      };
  const { doubts, gone, late, origin } = choice;
  const files = choice.submission?.files ?? {};
  return {
    graded: {
      student,
      result,
      files,
      doubts,
      gone,
      late,
      origin,
      rivals: choice.fault?.rivals ?? [],
      snapshots: { before: earlier && snapshotOf(earlier, own), now: snapshotOf(result, attempts) },
      concerns: lacksFiles ? withoutFiles(earlier, choice, keepsEarlierResult) : [],
      isReused: scored.isReused ?? false,
    },
    save: () =>
      out.save(
        result,
        attempts.length > 0 ? { student: id, attempts, run: scored.run } : undefined,
        kept,
      ),
  };
}

async function scoreChoice(
  { submission, fault, sources }: Choice,
  last: Kept['run'],
  context: Context,
): Promise<Scored> {
  const { rubric } = context;
  if (submission === undefined) return { result: ungraded(rubric, fault!.status, fault!.reason) };
  const basis = context.basisOf(submission);
  const fingerprint = fingerprintOf(basis);
  const notes = [...submission.notes, ...sources];
  if (last && fingerprintOf(last.basis) === fingerprint) {
    const isSamePolicy = JSON.stringify(last.basis.policy) === JSON.stringify(basis.policy);
    const result = score(rubric, last.outcomes, notes);
    if (result.status === 'graded' && (isSamePolicy || !needsAnotherRun(rubric, last.outcomes))) {
      return { result, basis, run: last, isReused: true };
    }
  }
  const { result, outcomes } = await context.run(submission, fingerprint);
  if (result.status !== 'graded' || outcomes === undefined) return { result, run: last };
  return { result: score(rubric, outcomes, notes), basis, run: { basis, outcomes } };
}

function withoutFiles(earlier: Stored, choice: Choice, keepsEarlierResult: boolean): Concern[] {
  const files = choice.submission?.files ?? {};
  const unused =
    choice.origin && choice.fault ? ` Their new upload was not used. ${choice.fault.reason}` : '';
  const lost = earlier.parts.filter(({ score, file }) => score > 0 && !Object.hasOwn(files, file));
  if (!keepsEarlierResult && lost.length === 0) return [];
  const message = keepsEarlierResult
    ? `Their earlier result was kept, because this folder lacks their files. To regrade them, name their download too.${unused}`
    : `They had points for ${lost.map(({ file }) => file).join(', ')}, which this folder lacks. Name their earlier download too, ahead of this one.`;
  return [{ kind: keepsEarlierResult ? 'earlier' : 'files', student: earlier.student, message }];
}
