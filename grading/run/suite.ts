// The checks that Jest runs on a submission, in the order in which they run.
import type { Inspection } from '../inspect/inspection';
import type { Feedback, Outcomes } from '../results/outcome';
import type { Rubric, RubricTest, Visibility } from '../results/rubric';
import type { StudentCode } from './student-code';

/** Passes by returning. To fail, it throws a `Failure`: any other error is the grader's. */
export type Body = (student: StudentCode) => Promise<void>;

export interface GradedTest extends RubricTest {
  body: Body;
}

/** What a check that runs after the tests can know of this submission's run. */
export interface RunSoFar {
  outcomes: Outcomes;
  rubric: Rubric;
  /** All of them, with their author's points. */
  tests: GradedTest[];
  /** The source of the program in this file, with its helpers. */
  inspect(file: string): Inspection;
}

/** Has no points. It fails when it has something to say. */
export interface FeedbackCheck {
  id: string;
  part: string;
  name: string;
  visibility: Visibility;
  /** There is no `run` where the student is a model, with no source to read. */
  body(student: StudentCode, run?: RunSoFar): Promise<void>;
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
