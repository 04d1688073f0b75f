import type { RulesSchema } from '../results/settings-schema';
import type { Rubric } from '../results/rubric';
import type { Settings } from '../results/settings';
import type { Assignment, CommandTools } from '../run/assignment';
import type { KnownWork, Verdict } from './known-work';
import type { Recorded } from './recording';

/** An assignment with all that stays with the staff. The handout has a plain `Assignment`. */
export interface StaffAssignment extends Assignment {
  /** What the `rules` setting may hold. */
  rulesSchema?: RulesSchema;
  /** The seed that the hidden tests use, which the handout must not hold. */
  seedFor(settings: Settings): number;
  /** The files that students start from, by path. README.md is the assignment text. */
  starterFor(settings: Settings): Record<string, string>;
  solutionFor(settings: Settings): Record<string, string>;
  /** Submissions whose right grade is known, for `war check`. */
  knownWorkFor(settings: Settings): KnownWork;
  /** What the handout is told in place of the models. */
  recordFor(settings: Settings, tools: CommandTools): Promise<Recorded>;
  /** A paragraph for the assignment text, to follow its table of points. */
  pointsNoteFor?(rubric: Rubric): string | undefined;
  /** Checks what the text, as students get it, says of the rules. */
  checkText?(settings: Settings, text: string): Verdict;
  /** The commands that the handout's assignment adds, each of which gets an npm script. */
  homeCommandsFor?(settings: Settings): string[];
}
