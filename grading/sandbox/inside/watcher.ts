// Takes the notes for watched code, which calls it at each statement, declaration, comparison and return.
import type { Change, Item, Notes } from '../notes';
import { containersIn } from './containers';

const MAX_PATH = 1500;
const MAX_LOOKS = 8000;

function inWords(value: unknown): Item {
  if (Number.isFinite(value)) return value as number;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 20));
  if (Array.isArray(value)) return 'an array';
  return value && typeof value === 'object' ? 'an object' : String(value).slice(0, 20);
}

export class Watcher {
  private readonly lefts: unknown[] = [];
  /** Each function reads a variable, as the latest run of its declaration made it. */
  private readonly variables = new Map<string, () => unknown>();
  private readonly lastSeen = new Map<string, string>();
  /**
   * These statements have begun and not ended. `from` is the length of the log at the start of
   * each.
   */
  private readonly running: { site: number; from: number }[] = [];
  private site = 0;
  private looks = 0;
  private comparisons = 0;
  private mayHaveChanged = false;

  constructor(private readonly notes: Notes) {}

  /** This is called as a statement begins. With `hasEnd`, `after` is called when it ends. */
  at(site: number, hasEnd = false): void {
    const { notes } = this;
    this.count(site);
    if (notes.path && notes.path.length < MAX_PATH) notes.path.push(site);
    if (this.mayHaveChanged) this.look();
    [this.site, this.mayHaveChanged] = [site, true];
    if (hasEnd && this.isLogging) this.running.push({ site, from: notes.log!.length });
  }

  after(site: number): void {
    if (!this.isLogging) return;
    this.site = site;
    this.look();
    this.mayHaveChanged = false;
    const depth = this.running.findLastIndex((each) => each.site === site);
    const [statement] = depth < 0 ? [] : this.running.splice(depth);
    for (const event of this.notes.log!.slice(statement?.from ?? Infinity))
      if (event.site !== site) (event as Change).caller ??= site;
  }

  declare(key: string, read: () => unknown): void {
    if (this.isLogging) this.variables.set(key, read);
  }

  /** This is called at a return. With `passesOn`, the value may have been decided by another return. */
  back<T>(site: number, passesOn: boolean, value: T): T {
    const isPlain =
      typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean';
    const known = isPlain ? value : null;
    if (!passesOn || this.notes.returned?.value !== known)
      this.notes.returned = { site, value: known };
    this.site = site;
    this.look();
    return value;
  }

  left<T>(value: T): T {
    this.lefts.push(value);
    return value;
  }

  right<T>(site: number, right: T): T {
    const { notes } = this;
    const left = this.lefts.pop();
    this.count(site);
    const isFollowed = (value: unknown): boolean =>
      (typeof value === 'number' || typeof value === 'string') && +value >= notes.least!;
    const areBothFollowed = isFollowed(left) && isFollowed(right);
    if (areBothFollowed && !(notes.met ??= []).includes(site)) notes.met.push(site);
    const isWanted = notes.sites?.includes(site);
    if (this.isLogging && (areBothFollowed || isWanted)) {
      this.look();
      const shown = (value: unknown): Item => (isFollowed(value) ? Number(value) : inWords(value));
      notes.log!.push({ site, compared: [shown(left), shown(right)] });
      if (++this.comparisons >= (notes.maxComparisons ?? Infinity)) notes.isLogFull = true;
    }
    return right;
  }

  private count(site: number): void {
    const ran = (this.notes.ran ??= {});
    ran[site] = (ran[site] ?? 0) + 1;
  }

  private get isLogging(): boolean {
    return !!this.notes.log && !this.notes.isLogFull;
  }

  /** Logs whatever has changed since the last look. */
  private look(): void {
    if (!this.isLogging) return;
    const { notes, lastSeen, site } = this;
    if (++this.looks > MAX_LOOKS) notes.isLogFull = true;
    const note = (key: string, value: Change['value'] | undefined): void => {
      // A variable that holds nothing is of interest only once it has held something.
      if (value === undefined && !lastSeen.get(key)?.startsWith('[')) return;
      const text = typeof value === 'number' ? `${value}` : `[${value ?? ''}`;
      if (lastSeen.get(key) === text) return;
      lastSeen.set(key, text);
      notes.log!.push({ site, key, value: value ?? [] });
    };
    this.variables.forEach((read, key) => {
      try {
        containersIn(read(), key, notes.least ?? Infinity, note);
      } catch {
        // `this` cannot be read before a constructor has called `super`.
      }
    });
  }
}
