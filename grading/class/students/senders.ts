// Who sent what in earlier runs, so that a later roster or download is read in their light.
import type { Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { PLAIN } from '../lms/plain';
import { PLATFORMS } from '../lms/platforms';

/** Kept work that was nobody's on a roster. */
export type Held = Sender & { heldBy: string };

export function labelOf(platform: string, label: string): string {
  return `${platform} ${label}`;
}

/** All but those whose upload this run has again. */
export function absentFrom(uploads: Upload[], senders: Sender[]): Sender[] {
  const labels = new Set(uploads.map(({ platform, label }) => labelOf(platform.name, label)));
  return senders.filter(({ platform, label }) => !labels.has(labelOf(platform, label)));
}

export function isHeld(sender: Sender): sender is Held {
  return sender.heldBy !== undefined;
}

/** As much of their upload as it takes to say whose it is. */
export function uploadOf({ platform, label, id, name, email }: Sender): Upload {
  return {
    platform: PLATFORMS.find((each) => each.name === platform) ?? PLAIN,
    label,
    submitters: [{ id, name, email }],
    download: '',
    contents: [],
  };
}

/** The `labelOf` everything that this run has found to be a student's. */
export function labelsOf({ uploads, held }: { uploads: Upload[]; held: Held[] }): string[] {
  return [
    ...uploads.map(({ platform, label }) => labelOf(platform.name, label)),
    ...held.map(({ platform, label }) => labelOf(platform, label)),
  ];
}
