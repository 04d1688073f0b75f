// A right change can lower the score while other bugs remain, so each run is compared with the last.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '../results/result';

const PROGRESS_FILE = '.last-run.json';

/** The key is the id of a part. */
type Runs = Record<string, { progress: number; score: number } | undefined>;

function read(file: string): Runs {
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8')) };
  } catch {
    // The first run has no file yet, and a damaged one is replaced.
    return {};
  }
}

/** Remembers this run in the folder, and says so if its first difference comes later than the last one's. */
export function noteProgress({ parts, leads }: Result, folder: string): string | undefined {
  const file = path.join(folder, PROGRESS_FILE);
  const before = read(file);
  const now = { ...before };
  let news: string | undefined;
  for (const { id, file: name, score } of parts) {
    const [lead, last] = [leads.find(({ part }) => part === id), before[id]];
    if (!lead) now[id] = undefined;
    // Code that does not run is compared once it runs again.
    if (lead?.progress === undefined) continue;
    now[id] = { progress: lead.progress, score };
    if (!last || !(lead.progress > last.progress)) continue;
    const fell = ` Its score fell from ${last.score} to ${score}, which a right change can cause if one bug hid another.`;
    news ??= `Progress: ${name} now goes wrong later than before.${score < last.score ? fell : ''}`;
  }
  try {
    if (JSON.stringify(now) !== JSON.stringify(before)) writeFileSync(file, JSON.stringify(now));
  } catch {
    // In a folder that cannot be written to, the feedback merely lacks this sentence.
  }
  return news;
}
