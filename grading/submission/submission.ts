/** A student's source files, ready to compile. */
export interface Submission {
  /**
   * Text by path, relative to the folder that holds the parts' files, with `/` between folders.
   * A part's file always has its proper name here, whatever the student called it.
   */
  files: Record<string, string>;
  /** What was assumed on the way, such as "List.ts was taken as list.ts." */
  notes: string[];
}

export type Found =
  | { status: 'found'; submission: Submission }
  | { status: 'missing' | 'unreadable'; reason: string };
