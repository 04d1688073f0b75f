// Reads the files that a run stored, and checks each of them for damage.
import fs from 'node:fs';
import { z } from 'zod';
import { messageOf, UsageError } from '../../support/errors';
import type { Kept, Stored } from '../grade/stored';
import { hashOf } from '../../support/hash';

export const DAMAGED = 'damaged';

/** The value is undefined for a file that is absent. */
export type Read<T> = T | typeof DAMAGED | undefined;

const { string, number } = z;
const paths = z.array(string()).default([]);
const known = z.object({
  id: string().min(1),
  /** This is the name of the student's files, without the extension. */
  file: string().regex(/^[^\\/.][^\\/]*$/),
  name: string().optional(),
  email: string().optional(),
  /** Runs have put these grades in the gradebook for the student, the latest last. */
  exported: z.array(number()),
  /** No run that includes the student has finished yet. */
  isNew: z.boolean().optional(),
  /** The student is known to have no file in `kept/`. */
  lacksFiles: z.boolean().optional(),
  /** Students are numbered in the order in which they joined, so that markers' shares do not change. */
  number: z.int().min(0).optional(),
  /** These three fields are the `Memory` of the student's decisions. */
  changedAt: number().optional(),
  snapshot: z.object({ files: string(), testsGave: z.record(string(), string()) }).optional(),
  subjects: z
    .record(string(), z.object({ files: string(), testsGave: string().optional() }))
    .optional(),
});
/** A sender is somebody who sent an upload in any run, as the download named them. */
const sender = z.object({
  platform: string(),
  label: string(),
  id: string(),
  name: string().optional(),
  email: string().optional(),
  /** While the upload matches nobody on a roster, this is the id of the row that stores it. */
  heldBy: string().optional(),
});
const state = z.object({
  formatVersion: z.literal(1),
  /** This counts the runs that have finished. */
  runs: z.int().min(0),
  /** A browser keeps a marker's work under this id, from one report to the next. */
  classId: string().optional(),
  /** The first run was started in this folder, which is relative to the output folder. */
  startedIn: string().optional(),
  /** This is the assignment's folder. It is absent for the assignment that comes with the harness. */
  assignment: string().optional(),
  /**
   * These paths are relative to the output folder. In version 1, `adjustments` may also be a single
   * path.
   */
  roster: string().min(1).optional(),
  settings: string().min(1).optional(),
  adjustments: z.preprocess((value) => (typeof value === 'string' ? [value] : value), paths),
  marks: paths,
  compare: paths,
  /** These are the names of the last downloads, and of the gradebook's column. */
  title: string().optional(),
  column: string().optional(),
  /** This is the hash of the `rules` setting, if the last run had one. */
  rules: string().optional(),
  /** A run may replace these outputs, besides `FIRST_OUTPUTS`. */
  written: paths,
  /**
   * These are hashes of the last marking sheet, and of each file in the last feedback zip by its
   * path.
   */
  sheet: string().optional(),
  replies: z.record(string(), string()).default({}),
  students: z.array(known),
  former: z.array(known).default([]),
  senders: z.array(sender).default([]),
});

export type State = z.infer<typeof state>;
export type KnownStudent = z.infer<typeof known>;
export type Sender = z.infer<typeof sender>;

const status = z.enum(['graded', 'missing', 'unreadable', 'grader-error']);
const standing = z.object({ status, score: number().nullable(), maxScore: number() });
const points = { id: string(), score: number(), maxScore: number() };
const message = z.object({ message: string() });
const ruled = message.extend({ part: string(), rules: z.array(string()) });
const leads = z
  .array(
    ruled.extend({ title: string(), lines: z.array(z.object({ file: string(), line: number() })) }),
  )
  .optional();
const stated = z.record(string(), string());
const result = standing
  .extend({
    student: string(),
    reason: string().optional(),
    parts: z.array(z.object({ ...points, title: string(), file: string() })),
    tests: z.array(
      ruled.extend({ ...points, name: string(), status: string(), summary: string() }),
    ),
    diagnosis: z.array(ruled),
    visibleDiagnosis: z.array(ruled),
    notes: z.array(message),
    leads,
    visibleLeads: leads,
    review: z.array(message.extend({ kind: string() })).optional(),
    basis: z
      .object({ files: string(), source: string(), settings: stated, policy: stated })
      .optional(),
    changes: z.array(
      z.object({
        run: number(),
        from: standing,
        to: standing,
        tests: z.array(z.object({ id: string(), from: number(), to: number() })),
        reason: string().optional(),
      }),
    ),
  })
  .refine(({ status, score }) => (status === 'graded') === (score !== null));

export function emptyState(): State {
  return state.parse({ formatVersion: 1, runs: 0, students: [] });
}

export function readState(file: string): Read<State> {
  return read(file, (json) =>
    json.seal === undefined || isSealed(json) ? state.safeParse(json).data : undefined,
  );
}

export function readResult(file: string): Read<Stored> {
  return read(file, (json) => {
    if (!result.safeParse(json).success) return undefined;
    // A version 1 result may lack these fields.
    const { leads = [], visibleLeads = [], review = [] } = json;
    return { ...json, leads, visibleLeads, review } as unknown as Stored;
  });
}

export function readKept(file: string): Read<Kept> {
  return read(file, (json) => (isSealed(json) ? (json as unknown as Kept) : undefined));
}

/** Returns JSON that includes its own hash, which reveals damage that leaves the JSON valid. */
export function sealed(value: object): string {
  const json = JSON.stringify({ formatVersion: 1, ...value });
  return `${json.slice(0, -1)},"seal":"${hashOf(json)}"}\n`;
}

function isSealed({ seal, ...rest }: Record<string, unknown>): boolean {
  return seal === hashOf(JSON.stringify(rest));
}

function read<T>(file: string, check: (json: Record<string, unknown>) => T | undefined): Read<T> {
  const text = readText(file);
  if (text === undefined) return fs.existsSync(file) ? DAMAGED : undefined;
  let json: Record<string, unknown> | null;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return DAMAGED;
  }
  if (typeof json?.formatVersion === 'number' && json.formatVersion > 1) {
    throw new UsageError(`${file} is from a later release. Update, or choose another --out.`);
  }
  return (json?.formatVersion === 1 && check(json)) || DAMAGED;
}

export function readText(file: string): string | undefined {
  return readBytes(file)?.toString();
}

/** Returns undefined if there is no such file. */
export function readBytes(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|EISDIR)$/.test((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw new UsageError(
      `Cannot read ${file} (${messageOf(error)}). Check its permissions, then try again.`,
    );
  }
}
