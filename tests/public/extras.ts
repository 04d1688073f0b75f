import { readRecording } from '../../grading/authoring';
import type { Playback } from './simple-war/playback';
import type { Found } from './war/found';

/** What the handout's recording holds beside the answers. A dropped part has nothing in it. */
export interface Extras {
  demos?: Playback[];
  found?: Found;
}

export const readExtras = (): Extras => readRecording().extras as Extras;
