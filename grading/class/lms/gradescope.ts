import { MB } from '../../submission/limits';
import { messageOf, UsageError } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import type { Item, Sent, SortedItems, Submitter } from '../download/upload';
import { claimById, type Platform } from './platform';

const METADATA = 'submission_metadata.yml';
const MAX_BYTES = 400 * MB;
// Earlier autograder output is nearly all of the file, and would take minutes to parse.
const BULK = /^( +):(?:results|history):[^]*?(?=^\1:\w+:|^["']?submission_\d|(?![^]))/gm;
// These YAML markers can stand between two submissions, where they would end the document.
const BREAK = /^(\.\.\.|---)[ \t]*\r?$/gm;

type Metadata = Record<string, { ':submitters'?: Record<string, string | null>[] } | null>;

export const GRADESCOPE: Platform = {
  name: 'Gradescope',
  uploadsIn,
  // The export lists every member of a group itself.
  claim: (_, candidates) => claimById(candidates),
};

/** Gradescope names each folder `submission_<n>`, and adds a YAML file that says who sent each. */
async function uploadsIn(items: Item[]): Promise<SortedItems | undefined> {
  const file = items.find((item) => item.name.toLowerCase() === METADATA);
  if (file === undefined) return undefined;
  const byName = new Map(items.map((item) => [item.name, item]));
  const uploads = Array.from(await readSubmitters(file), ([label, submitters]): Sent => {
    const item = byName.get(label);
    byName.delete(label);
    const contents = item ? [{ item, as: item.isFolder ? '' : item.name }] : [];
    return { label, submitters, contents };
  });
  // A student id can be blank or a placeholder, but an email address is one person's.
  const everyone = uploads.flatMap((upload) => upload.submitters);
  for (const sharers of groupBy(everyone, (each) => each.id).values()) {
    if (new Set(sharers.map((each) => each.email)).size === 1) continue;
    for (const each of sharers) each.id = each.email ?? each.id;
  }
  byName.delete(file.name);
  return { uploads, rest: [...byName.values()] };
}

async function readSubmitters(file: Item): Promise<Map<string, Submitter[]>> {
  const { parse } = await import('yaml');
  try {
    if (file.size > MAX_BYTES) throw new Error(`it is over the limit of ${MAX_BYTES / MB} MB`);
    // The file is trimmed as bytes, which takes half the memory.
    const trimmed = (await file.read()).toString('latin1').replace(BULK, '').replace(BREAK, '');
    const text = Buffer.from(trimmed, 'latin1').toString();
    // The failsafe schema keeps an id such as 00123 as it is written.
    const metadata: Metadata = parse(text, { schema: 'failsafe', logLevel: 'error' });
    const submitters = new Map<string, Submitter[]>();
    for (const [folder, record] of Object.entries(metadata ?? {})) {
      const people = (record?.[':submitters'] ?? []).map((person, i) => {
        const [sid, name, email] = [':sid', ':name', ':email'].map(
          (key) => person[key]?.trim().replace(/^(~|null)$/, '') || undefined,
        );
        return { id: sid ?? email ?? `${folder}-${i + 1}`, name, email };
      });
      if (people.length > 0) submitters.set(folder, people);
    }
    if (submitters.size === 0) throw new Error('it names no submitters');
    return submitters;
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new UsageError(`Cannot read ${METADATA}: ${cause}. Export the submissions again.`);
  }
}
