/** The headings of the "needs a person" list, most urgent first. */
export const CONCERNS = {
  'grader-error': 'The grader failed',
  unreadable: 'Could not be graded',
  identity: 'Check who this is',
  files: 'Graded without a file that may matter',
  gradebook: 'Check before importing',
  download: 'Left out of the download',
  missing: 'Nothing submitted',
};

/** Something that only a person can settle. */
export interface Concern {
  kind: keyof typeof CONCERNS;
  /** The id of the student whom it is about. */
  student?: string;
  message: string;
}
