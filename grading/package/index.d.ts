/** What `graded` can say about a test. */
export interface GradedOptions {
  /** What the test is worth. The default is 1. */
  points?: number;
  /** Names the test in settings and results. The default is made from its titles. */
  id?: string;
  /** The ids of the rules that it checks, as the assignment text gives them. The main one is first. */
  rules?: string[];
  /** The id of an earlier test, or of several. This test waits until one of them passes. */
  after?: string | string[];
  /** The id of the part that it counts for. The default is the last part whose file it uses. */
  part?: string;
  /** Hides the test, as a place under `tests/secret/` does. */
  hidden?: boolean;
  /** All of its calls share one load of a file that the assignment otherwise reloads for every use. */
  keepsState?: boolean;
  /** A call that has to be stopped throws an error which the test may catch. Normally it fails the test. */
  catchesStops?: boolean;
}

/** Declares a Jest test, and says what it is worth. */
export function graded(
  title: string,
  options: GradedOptions,
  body: (done: (error?: unknown) => void) => unknown,
): void;

/** A mistake that students make, as an edit of the solution. `tests/secret/mistakes.ts` lists them. */
export interface Mistake {
  /** Completes the sentence "Your code acts as if…". It describes behaviour, and gives no code. */
  actsAsIf: string;
  /** Text that stands exactly once in the solution's file. */
  replace: string;
  with: string;
  /** The file of the solution. The default is the one that has the text. */
  file?: string;
  /** The default is made from the mistake's place in the list. */
  id?: string;
  rules?: string[];
  /** What a student's own tests earn for catching it. The default is 1, and 0 leaves it off that list. */
  points?: number;
}

/** A file that students write. */
export interface PartOptions {
  /** Its path in `starter/`. */
  file: string;
  /** The default is the file's name without `.ts`. */
  id?: string;
  /** The heading of the part in feedback. The default is its id. */
  title?: string;
  /** The file is loaded afresh whenever a test names one of its exports, and not once for a test. */
  reloads?: boolean;
  /** The seconds that slow code may take, given the length of the input in characters. The default is 2. */
  timeLimit?: (characters: number) => number;
  /** Code is stopped if it keeps copying an array that grows beyond this length. */
  longestArray?: number;
}

/** What `tests/assignment.ts` may export as `ASSIGNMENT`. Students get that file. */
export interface AssignmentOptions {
  /** The default is the first heading of `starter/README.md`. */
  title?: string;
  /** The parts come in this order. */
  parts?: PartOptions[];
  /** The part in which students write tests. */
  ownTests?: { title?: string };
  /** What each rule is about, in a few words, by its id. */
  topics?: Record<string, string>;
}
