// The state remembers who sent what, so that a later roster or download can be matched with earlier
// uploads.
import type { Upload } from '../download/upload';
import type { Sender } from '../folder/stored-files';
import { PLAIN } from '../lms/plain';
import { PLATFORMS } from '../lms/platforms';

/** This sender matched nobody on a roster, so their work is stored under the row `heldBy`. */
export type UnmatchedSender = Sender & { heldBy: string };

export function labelOf(platform: string, label: string): string {
  return `${platform} ${label}`;
}

/** Returns the earlier senders whose uploads are not in this run. */
export function absentFrom(uploads: Upload[], senders: Sender[]): Sender[] {
  const labels = new Set(uploads.map(({ platform, label }) => labelOf(platform.name, label)));
  return senders.filter(({ platform, label }) => !labels.has(labelOf(platform, label)));
}

export function isUnmatched(sender: Sender): sender is UnmatchedSender {
  return sender.heldBy !== undefined;
}

/** Rebuilds enough of a sender's upload to match it with the roster. */
export function uploadOf({ platform, label, id, name, email }: Sender): Upload {
  return {
    platform: PLATFORMS.find((each) => each.name === platform) ?? PLAIN,
    label,
    submitters: [{ id, name, email }],
    download: '',
    contents: [],
  };
}

/** Returns the `labelOf` each upload that this run has found to be a student's. */
export function labelsOf({
  uploads,
  earlierUploads,
}: {
  uploads: Upload[];
  earlierUploads: UnmatchedSender[];
}): string[] {
  return [
    ...uploads.map(({ platform, label }) => labelOf(platform.name, label)),
    ...earlierUploads.map(({ platform, label }) => labelOf(platform, label)),
  ];
}
