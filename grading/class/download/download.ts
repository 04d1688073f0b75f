import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../submission/limits';
import { isZip } from '../../submission/list/entry';
import { plainName } from '../../submission/names';
import { messageOf, UsageError } from '../../support/errors';
import type { Concern } from '../concern';
import { PLAIN } from '../lms/plain';
import type { Platform } from '../lms/platform';
import { PLATFORMS } from '../lms/platforms';
import { refuseGuesswork, uploadsByName } from './by-name';
import { folderItems } from './folder-items';
import type { Clues, Item, SortedItems, Upload } from './upload';
import { isVersionName } from './versions';

const MAX_WRAPPERS = 4;

export interface Download {
  uploads: Upload[];
  concerns: Concern[];
  close(): void;
}

type ClassLevel = SortedItems & { platform?: Platform };

/** Works out who sent what, whichever system the folder or zip came from. */
export async function openDownload(input: string, clues: Clues): Promise<Download> {
  const { items, close } = await open(input, clues);
  try {
    const sorted = (await findClass(items, clues, 0)) ?? classOfOne(items, input, clues);
    const { uploads: others, rest } = uploadsByName(sorted.rest, clues);
    if (sorted.platform === undefined) refuseGuesswork(others, input, clues);
    const uploads = [
      ...sorted.uploads.map((sent) => ({ ...sent, download: input, platform: sorted.platform! })),
      ...others.map((sent) => ({ ...sent, download: input, platform: PLAIN })),
    ];
    if (uploads.length === 0) {
      throw new UsageError(`${input} holds no submissions. Name the class's folder or zip.`);
    }
    const concerns = rest
      .filter((item) => !/^readme\b|\.(csv|json)$/i.test(item.name))
      .map(({ name }): Concern => ({
        kind: 'download',
        message: `${name} does not look like a submission, so it was not graded.`,
      }));
    return { uploads, concerns, close };
  } catch (error) {
    close();
    throw error;
  }
}

async function open(input: string, clues: Clues): Promise<{ items: Item[]; close(): void }> {
  if (!fs.existsSync(input)) {
    throw new UsageError(`There is nothing at ${input}. Name the class's folder or zip.`);
  }
  try {
    if (fs.statSync(input).isDirectory()) {
      const skip = clues.skip.map((file) => path.resolve(file));
      return { items: folderItems(input, skip), close() {} };
    }
    return await (await import('./zip-items')).zipItems(input);
  } catch (error) {
    throw new UsageError(
      `Cannot open ${input} as a folder or a zip (${messageOf(error).replace(/\.$/, '')}). ` +
        'Download it again, or unpack it and name the folder.',
    );
  }
}

/** Looks through the folders and zips that wrap a class, for the level with the students. */
async function findClass(
  items: Item[],
  clues: Clues,
  depth: number,
): Promise<ClassLevel | undefined> {
  let fromLms: ClassLevel | undefined;
  for (const platform of PLATFORMS) {
    const sorted = await platform.uploadsIn(items, clues);
    // One student's file can happen to look like another platform's.
    if (sorted && sorted.rest.length < (fromLms?.rest.length ?? Infinity)) {
      fromLms = { ...sorted, platform };
    }
  }
  if (fromLms !== undefined) return fromLms;
  if (isOneSubmission(items, clues)) return undefined;
  const { uploads } = uploadsByName(items, clues);
  const here = { uploads: [], rest: items };
  if (uploads.length > 1) return here;
  if (uploads.length === 0 || depth === MAX_WRAPPERS) return undefined;
  const [only] = uploads;
  if (only.isIdentified && /\D/.test(only.submitters[0].id)) return here;
  const within = await findClass(await inside(only.items[0]), clues, depth + 1);
  // A folder that wraps a class, such as "Lab 1", can hold a student's number by chance.
  return only.isIdentified && !hasStudents(within, clues) ? here : within;
}

function hasStudents(found: ClassLevel | undefined, clues: Clues): boolean {
  const { uploads } = uploadsByName(found?.rest ?? [], clues);
  return found?.platform !== undefined || uploads.some(({ isIdentified }) => isIdentified);
}

function classOfOne(items: Item[], input: string, clues: Clues): ClassLevel {
  if (isOneSubmission(items, clues)) {
    throw new UsageError(
      `${input} looks like one student's work. Use "war grade", or name the folder above it.`,
    );
  }
  const wrapper = items.length === 1 && items[0].isFolder ? items[0] : undefined;
  const isWrapped =
    wrapper !== undefined &&
    [path.parse(input).name, 'submissions'].includes(wrapper.name) &&
    !isOneSubmission(wrapper.children(), clues);
  return { uploads: [], rest: isWrapped ? wrapper.children() : items };
}

function isOneSubmission(items: Item[], { partFiles }: Clues): boolean {
  const folders = items.filter(({ isFolder }) => isFolder);
  if (folders.length > 0 && folders.every(({ name }) => isVersionName(name))) return true;
  const parts = partFiles.map(plainName);
  const isPart = (item: Item): boolean => parts.includes(plainName(item.name));
  if (!items.some((item) => isPart(item) || item.name === 'src')) return false;
  // A part's file that has strayed among the students does not make them one.
  const students = items.filter((item) => isZip(item.name) || item.children().some(isPart));
  return students.filter((item) => !/^(src|tests?)$/.test(item.name)).length < 2;
}

async function inside(item: Item): Promise<Item[]> {
  try {
    if (!isZip(item.name) || item.isFolder) return item.children();
    if (item.size > LIMITS.zipBytes) return [];
    const { zipItems } = await import('./zip-items');
    return (await zipItems(await item.read())).items;
  } catch {
    // The zip then counts as one student's, whose row will say what is wrong with it.
    return [];
  }
}
