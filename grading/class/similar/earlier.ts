// Reads the work of earlier terms, from the folders that --compare names.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { findSubmission } from '../../submission/find-submission';
import { UsageError } from '../../support/errors';
import { openDownload } from '../download/download';
import { gradedFilesIn } from '../folder/graded-files';
import { filesOf } from '../grade/read-upload';

export interface Earlier {
  /** The name joins the folder's name and the student's id, as in "2025/student01". */
  name: string;
  files: Record<string, string>;
}

/** Each folder is a download, the output of `war class`, or one program. Nothing is written. */
export async function readEarlier(folders: string[], partFiles: string[]): Promise<Earlier[]> {
  const places = [...new Set(folders.map((folder) => path.resolve(folder)))];
  const earlier: Earlier[] = [];
  for (const place of places) {
    const isOutput = fs.existsSync(path.join(place, 'state.json'));
    const found = isOutput ? fromOutput(place) : await fromDownload(place, partFiles);
    const works = found.filter(({ files }) => partFiles.some((file) => Object.hasOwn(files, file)));
    if (works.length === 0) {
      throw new UsageError(
        `${place} holds no ${partFiles.join(' or ')} to compare with. ` +
          'Give --compare a folder of submissions, or the --out folder of an earlier class.',
      );
    }
    const isAmbiguous = places.some(
      (p) => p !== place && path.basename(p) === path.basename(place),
    );
    const term = place.split(path.sep).slice(isAmbiguous ? -2 : -1);
    for (const { name, files } of works) {
      earlier.push({ name: [...term, name].filter(Boolean).join('/'), files });
    }
  }
  return earlier;
}

async function fromDownload(place: string, partFiles: string[]): Promise<Earlier[]> {
  let download;
  try {
    download = await openDownload(place, { partFiles, knownIds: new Set(), skip: [] });
  } catch (error) {
    const found = await findSubmission(place, partFiles);
    if (found.status === 'found') return [{ name: '', files: found.submission.files }];
    throw error instanceof UsageError ? new UsageError(`--compare: ${error.message}`) : error;
  }
  const works: Earlier[] = [];
  for (const upload of download.uploads) {
    const name = upload.submitters.map(({ id }) => id).join(' + ') || upload.label;
    works.push({ name, files: await filesOf(upload, partFiles) });
  }
  download.close();
  return works;
}

function fromOutput(place: string): Earlier[] {
  const kept = (gradedFilesIn(place) ?? []).map(({ id, files }) => ({ name: id, files }));
  return kept.length > 0 ? kept : fromReport(path.join(place, 'report.html'));
}

/** A version 1 folder without kept/ has the students' code nowhere but in the panels of its report. */
function fromReport(file: string): Earlier[] {
  const unescape = (html: string): string =>
    html.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  try {
    const json = /id="details">(.*?)<\/script>/s.exec(fs.readFileSync(file, 'utf8'))?.[1] ?? '[]';
    return (JSON.parse(json) as [string, string][]).map(([name, packed]) => {
      const panel = gunzipSync(Buffer.from(packed, 'base64')).toString();
      const shown = panel.matchAll(/<summary>([^<]*)<\/summary><pre class="code">(.*?)<\/pre>/gs);
      const files = Array.from(shown, ([, path, code]) => [unescape(path), unescape(code)]);
      return { name, files: Object.fromEntries(files) };
    });
  } catch {
    return [];
  }
}
