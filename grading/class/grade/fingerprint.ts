// The basis of a result is all that it depends on. Everything counts, except a short list that is
// known to be harmless.
import fs from 'node:fs';
import path from 'node:path';
import { dependencies } from '../../../package.json';
import { POLICY_KEYS } from '../../results/policy';
import type { Settings } from '../../results/settings';
import type { Submission } from '../../submission/submission';
import { fromRoot } from '../../support/paths';
import { hashOf } from '../../support/hash';

const ASSIGNMENT_FOLDERS = ['starter', 'solution', 'tests'];
const HARMLESS_SOURCE =
  /^grading\/(class|dev|samples|handout|home|platforms|check)$|^grading\/.*\.test\.ts$|\/(README\.md|node_modules|\.[^/]*)$/;
const HARMLESS_SETTINGS = ['gradeColumn', 'handMarked', 'course', 'showHidden'];

/** This maps the key of each setting to its JSON. */
type SettingValues = Record<string, string>;

export interface Basis {
  /** `files` and `source` are hashes. */
  files: string;
  source: string;
  /** These settings affect the tests. Each is hashed, so that the seed is not revealed. */
  settings: SettingValues;
  /** These settings only turn outcomes into points. */
  policy: SettingValues;
}

export function basisFinder(
  settings: Settings,
  assignment: string,
  harness = fromRoot(),
): (submission: Submission) => Basis {
  const stated = Object.entries(settings)
    .filter(([key, value]) => value !== undefined && !HARMLESS_SETTINGS.includes(key))
    .map(([key, value]) => [key, JSON.stringify(sorted(value))])
    .sort();
  const isPolicy = ([key]: string[]): boolean => POLICY_KEYS.some((each) => each === key);
  const sources = [
    ...ASSIGNMENT_FOLDERS.map((folder) => hashesIn(assignment, folder)),
    hashesIn(harness, 'grading'),
  ];
  const shared = {
    source: hashOf(JSON.stringify([dependencies, sources])),
    settings: Object.fromEntries(
      stated.filter((each) => !isPolicy(each)).map(([key, json]) => [key, hashOf(json)]),
    ),
    policy: Object.fromEntries(stated.filter(isPolicy)),
  };
  return ({ files }) => ({ files: hashOf(JSON.stringify(sorted(files))), ...shared });
}

/** Hashes the `rules` setting in the same way as `Basis.settings`. */
export function hashOfRules({ rules }: Settings): string | undefined {
  return rules && hashOf(JSON.stringify(sorted(rules)));
}

/** The fingerprint changes whenever running the tests again could give other outcomes. */
export function fingerprintOf({ files, source, settings }: Basis): string {
  return hashOf(JSON.stringify([files, source, settings]));
}

/** Lists the reasons why a result on one basis may differ from a result on another. */
export function reasonsBetween(from: Basis, to: Basis): string[] {
  const changed = (before: SettingValues, after: SettingValues): string[] =>
    Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const policy = (key: string): string =>
    `${key}: ${from.policy[key] ?? 'not set'} → ${to.policy[key] ?? 'not set'}`.replaceAll('"', '');
  return [
    ...(from.files === to.files ? [] : ['new files']),
    ...(from.source === to.source ? [] : ['the tests or the grader changed']),
    ...changed(from.settings, to.settings).map((key) => `${key} changed`),
    ...changed(from.policy, to.policy).map(policy),
  ];
}

/** This throws for a missing folder, so that a folder that has moved is never left out of the hash. */
function hashesIn(root: string, place: string): string[] {
  if (HARMLESS_SOURCE.test(place)) return [];
  const file = path.join(root, place);
  if (!fs.statSync(file).isDirectory()) return [place, hashOf(fs.readFileSync(file))];
  return fs
    .readdirSync(file)
    .sort()
    .flatMap((name) => hashesIn(root, `${place}/${name}`));
}

/** The order of an object's keys, or of a list of ids, means nothing. */
function sorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return value.every((each) => typeof each === 'string') ? value.toSorted() : value.map(sorted);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, each]) => [key, sorted(each)]));
}
