// These types describe a part in which the student writes a program, and what an assignment may add
// to its feedback.
import type { Cap } from '../results/outcome';
import type { Lead, Location, Review } from '../results/result';
import type { Settings } from '../results/settings';
import type { Code } from '../run/code';
import type { SkeletonOptions } from '../run/recording';
import type { Names } from '../sandbox/remote/names';
import type { Case, Evidence } from './evidence';

/** This is a line, with what the code was seen to do there. */
export type Pointer = Location & { remark: string };

/** A story is what a lead says before its lines. */
export interface Story extends Pick<
  Lead,
  'message' | 'example' | 'comparison' | 'tryIt' | 'progress'
> {
  /** The likelier rule comes first. */
  rules: string[];
  /** This names a story with no rules. The default is the name of the failing test. */
  title?: string;
  /** This is the case that it tells of, which the search for an edit then tries to mend. */
  shown?: Case;
  /** These are the lines that made the difference which it tells of. */
  lines?: Pointer[];
  /** Edits at these lines are tried early too, though the lines are not shown. */
  suspects?: Location[];
  /** Its lines show only where the fault came to light, so edits anywhere are worth a try. */
  needsFullSearch?: boolean;
  /** These are the wrong cases that count at this stage of the work. The default is all of them. */
  wrong?: Case[];
  /** It asks for code that is not written yet, so no edit is looked for. */
  isToDo?: boolean;
  /**
   * This tells whether an edited copy is free of the difference. The default is that it gets
   * `shown` right.
   */
  isMendedBy?(edited: Code): boolean;
}

/** Every hook is told this. */
export interface Context {
  settings: Settings;
  /** These are the provided classes as the assignment's own modules have them, for `Code.use`. */
  names: Names;
  /** This returns what the assignment's `extrasFor` gave. The handout has it too. */
  extras(): unknown;
}

export interface Doubt extends Review {
  /** No repair counts for such code. */
  barsRepair?: boolean;
}

export interface ProgramPart extends SkeletonOptions {
  id: string;
  title: string;
  /**
   * These are the assignment's own words for taking an item out of a collection, by which slips in
   * loops are known.
   */
  takingMethods?: string[];
  /** This tells how a failing program goes wrong, in place of the words of its failing test. */
  explain?(evidence: Evidence): Story | undefined;
  /** This holds a program that fails some test to a share of the part, as when it only guesses. */
  cap?(code: Code, context: Context): Cap | undefined;
  /** This gives reasons why staff should look at a program that fails some test. */
  doubts?(evidence: Evidence): Doubt[];
}
