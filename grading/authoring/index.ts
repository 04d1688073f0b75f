// An assignment's own modules can import these, for its hooks, models and commands.
import type { TableCase } from '../assignment/table-assignment';
import type { Case as RecordedCase } from '../feedback/evidence';

export type * from '../assignment/assignment';
export type * from '../assignment/known-work';
export { type Evidence, expectedCalls, inspectionOf, problemOf } from '../feedback/evidence';
export type { Context, Doubt, Pointer, ProgramPart, Story } from '../feedback/part';
export { namesOf, type State, Timeline, type View } from '../feedback/timeline';
export { type Watched, watchedCopy } from '../feedback/watching';
export type { Place } from '../inspect/watched';
export type { Cap } from '../results/outcome';
export type { Comparison, Location, Review } from '../results/result';
export { addPoints, describeRule, type Rubric } from '../results/rubric';
export type { Settings } from '../results/settings';
export type { RulesSchema } from '../results/settings-schema';
export { type Call, callsIn } from '../run/calls';
export type { Attempt, Code, UseOptions } from '../run/code';
export type { Item, Notes } from '../sandbox/notes';
export type { Names } from '../sandbox/remote/names';
export { cached } from '../support/cache';
export { UsageError } from '../support/errors';
export { indent } from '../support/indent';
export { memoize } from '../support/memoize';
export { numberFrom } from '../support/number-option';
export { fromRoot } from '../support/paths';
export { printable } from '../support/printable';
export { table } from '../support/table';
export { type Files, readTexts } from '../support/tree';

// These serve an assignment whose tests are entries of tables.
export type {
  Exercise,
  Oracle,
  StaffTableAssignment as StaffAssignment,
  TableAssignment as Assignment,
  TestSpec,
} from '../assignment/table-assignment';
export * from './tables';

/** A case of a table names the type of its probe. One with no such type is a recorded session. */
export type Case<Probe = never> = [Probe] extends [never] ? RecordedCase : TableCase<Probe>;
