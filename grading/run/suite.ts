// What an assignment gives the harness: its parts, and its checks in the order in which they run.
import type { Feedback } from '../results/outcome';
import type { Rubric, RubricTest, Visibility } from '../results/rubric';
import type { Student } from './student-code';

/** Passes by returning. To fail, it throws a `Failure`: any other error is the grader's. */
export type Body = (student: Student) => Promise<void>;

export interface GradedTest extends RubricTest {
  body: Body;
}

/** Has no points. It fails when it has notes or a diagnosis to give. */
export interface FeedbackCheck {
  id: string;
  part: string;
  name: string;
  visibility: Visibility;
  body: Body;
}

export interface Assignment extends Rubric {
  tests: GradedTest[];
  feedback: FeedbackCheck[];
  /** The folder of code that students are given, and that replaces any copy of theirs. */
  providedFolder: string;
}

export class Failure extends Error {
  // Jest copies this field into its JSON output, which is how `war score` gets it.
  constructor(readonly feedback: Feedback) {
    super([feedback.summary, feedback.detail].filter(Boolean).join('\n\n'));
    // A trace through the harness would only distract, and is slow for Jest to format.
    this.stack = this.message;
  }
}
