/** A submission is a student's source files, ready to compile. */
export interface Submission {
  /**
   * The keys are paths from the folder that holds the parts' files, with `/` between folders. A
   * part's file always has its proper name here, whatever the student called it.
   */
  files: Record<string, string>;
  /** These say what was assumed, such as "List.ts was taken as list.ts." */
  notes: string[];
}

export type SearchResult =
  | { status: 'found'; submission: Submission }
  | { status: 'missing' | 'unreadable'; reason: string };
