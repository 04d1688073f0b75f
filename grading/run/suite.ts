// The checks that Jest runs on a submission, in the order in which they run.
import type { Feedback } from '../results/outcome';
import type { RubricTest, Visibility } from '../results/rubric';
import type { StudentCode } from './student-code';

/** Passes by returning. To fail, it throws a `Failure`: any other error is the grader's. */
export type Body = (student: StudentCode) => Promise<void>;

export interface GradedTest extends RubricTest {
  body: Body;
}

/** Has no points. It fails when it has something to say. */
export interface FeedbackCheck {
  id: string;
  part: string;
  name: string;
  visibility: Visibility;
  body: Body;
}

export interface Suite {
  tests: GradedTest[];
  feedback: FeedbackCheck[];
}

export class Failure extends Error {
  // Jest copies this field into its JSON output, which is how `war score` gets it.
  constructor(readonly feedback: Feedback) {
    super([feedback.summary, feedback.detail].filter(Boolean).join('\n\n'));
    // A trace through the harness would only distract, and is slow for Jest to format.
    this.stack = this.message;
  }
}
