import { BLACKBOARD } from './blackboard';
import { BRIGHTSPACE } from './brightspace';
import { CANVAS } from './canvas';
import { GRADESCOPE } from './gradescope';
import { MOODLE } from './moodle';
import type { Platform } from './platform';

/** The platforms whose files are the hardest to mistake come first. */
export const PLATFORMS: Platform[] = [GRADESCOPE, BLACKBOARD, BRIGHTSPACE, MOODLE, CANVAS];
