import { existsSync } from 'node:fs';
import { transformSync } from 'esbuild';
import type { StaffAssignment } from '../authoring/staff-assignment';
import type { Settings } from '../results/settings';
import { passagesOf } from './passages';
import { fromRoot } from '../support/paths';
import { readTexts, textsOf, type Tree } from '../support/tree';

export interface Secrets {
  /** Source text by path. */
  sources: Record<string, string>;
  hiddenIds: string[];
  seed: number;
}

/** They owe nothing to the assignment, and their packages hold many a number that could be a seed. */
const BUNDLES = /^grader\/grading\/sandbox\/built\/[\w-]+\.txt$/;
const QUOTED_ID = /(?<=['"`])[\w-]+(?=['"`:])/g;

export function secretsOf(assignment: StaffAssignment, settings: Settings): Secrets {
  const within = (folder: string, files: Record<string, string>): [string, string][] =>
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  const stored = ['solution', 'tests/secret']
    .filter((folder) => existsSync(fromRoot(folder)))
    .flatMap((folder) => within(folder, readTexts(fromRoot(folder))));
  // Under a course's own rules, the solution is not the one that is stored.
  const inForce = within("this term's solution", assignment.solutionFor(settings));
  const hiddenIds = assignment
    .suiteFor(settings)
    .tests.filter(({ visibility }) => visibility === 'hidden')
    .map(({ id }) => id);
  const sources = Object.fromEntries([...inForce, ...stored]);
  return { sources, hiddenIds, seed: assignment.seedFor(settings) };
}

const withoutComments = (text: string): string => text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
const withoutImports = (text: string): string => text.replace(/^import [^;]*;/gm, '');

/** A text as it stands, without its comments, and with whatever it has encoded or escaped. */
function readings(text: string): string[] {
  const encoded = text.match(/[A-Za-z0-9+/]{120,}/g) ?? [];
  const decoded = encoded.map((run) => Buffer.from(run, 'base64').toString());
  const all = [text, ...decoded]
    .map((each) => each.replace(/\\[nrt]/g, '\n'))
    .flatMap((each) => [each, withoutComments(each)]);
  return [...new Set(all)];
}

function mentions(text: string, seed: number): boolean {
  const digits = `${Math.abs(seed)}`;
  // A short number turns up everywhere, so it counts only where it is called a seed.
  const pattern =
    digits.length < 8 ? `seed\\W{0,4}${digits}\\b` : `${digits}|${Math.abs(seed).toString(16)}`;
  return new RegExp(pattern, 'i').test(text.replace(/(?<=\d)_(?=\d)/g, ''));
}

/** Every reason why these files must not go to students. */
export function findLeaks(tree: Tree, { sources, hiddenIds, seed }: Secrets): string[] {
  const origin = new Map<number, string>();
  for (const [name, source] of Object.entries(sources).filter(([each]) => each.endsWith('.ts'))) {
    const compiled = transformSync(source, { loader: 'ts' }).code;
    for (const form of [source, compiled]) {
      for (const passage of passagesOf(withoutImports(withoutComments(form))))
        origin.set(passage, name);
    }
  }
  const scanned = Object.entries(textsOf(tree)).filter(([name]) => !BUNDLES.test(name));
  return scanned.flatMap(([name, text]) => {
    const all = readings(text);
    const copied = all.flatMap(passagesOf).find((passage) => origin.has(passage));
    const quoted = new Set(all.flatMap((each) => each.match(QUOTED_ID) ?? []));
    const hiddenId = hiddenIds.find((id) => quoted.has(id));
    const faults = [
      /(^|\/)(solution|secret)\//.test(name) && 'is in a secret folder',
      (/\.map$/.test(name) || /sourceMappingURL=data:/.test(text)) && 'holds a source map',
      (text.startsWith('PK\x03\x04') || /\.(t?gz|tar|7z|rar)$/.test(name)) &&
        'is an archive, which cannot be scanned',
      copied && `holds code from ${origin.get(copied)}`,
      hiddenId && `names the hidden test ${hiddenId}`,
      all.some((each) => mentions(each, seed)) && 'holds the grading seed',
    ];
    return faults.flatMap((fault) => (fault ? [`${name} ${fault}.`] : []));
  });
}
