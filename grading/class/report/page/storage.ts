// Keeps a marker's work in the browser, under the class's id, so that a newer report finds it too.
import type { Marking } from '../../decisions/fields';
import { $ } from './dom';

export const marking: Marking = JSON.parse($('#marking-data').textContent);
export type Student = Marking['students'][number];
export const students = new Map(marking.students.map((student) => [student.id, student]));

const PREFIX = `war-marking ${marking.classId} `;
const cache = new Map<string, unknown>();
let hasFailed = false;

export function load<T>(key: string): T | undefined {
  if (!cache.has(key))
    cache.set(
      key,
      attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null')),
    );
  return (cache.get(key) as T | null) ?? undefined;
}

export function store(key: string, value: unknown): void {
  cache.set(key, value);
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

/** Tells whether work outlasts this page. A browser's storage can be full or turned off. */
export function isStorageWorking(): boolean {
  return !hasFailed;
}

/** Calls back when another tab has changed this class's work. */
export function onChangeElsewhere(refresh: () => void): void {
  window.addEventListener('storage', ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    cache.delete(key.slice(PREFIX.length));
    refresh();
  });
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    hasFailed = true;
    return undefined;
  }
}
