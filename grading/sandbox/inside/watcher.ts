// Takes the notes for watched code, which calls it at each statement, declaration, comparison and return.
import type { Change, ComparisonEvent, Item, Notes } from '../notes';
import { containersIn } from './containers';
import { stopWith } from './guard';

/** A run whose path is not bounded is looked at this often at most. */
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
  private pairs = 0;
  private lastPair: ComparisonEvent | undefined;
  private imports = 0;
  private mayHaveChanged = false;

  constructor(private readonly notes: Notes) {}

  /** What runs as a file is imported is no part of a call, so only its variables are noted. */
  whileImporting(run: () => void): void {
    this.imports++;
    try {
      run();
    } finally {
      this.imports--;
    }
  }

  /** This is called as a statement begins. With `hasEnd`, `after` is called when it ends. */
  at(site: number, hasEnd = false): void {
    const { notes } = this;
    if (this.imports > 0) return;
    this.count(site);
    if (notes.path && notes.path.push(site) > notes.maxStatements!) this.endRun();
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
    if (this.notes.log) this.variables.set(key, read);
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
    if (this.imports > 0) return right;
    this.count(site);
    const isFollowed = (value: unknown): boolean =>
      (typeof value === 'number' || typeof value === 'string') && +value >= notes.least!;
    const areBothFollowed = isFollowed(left) && isFollowed(right);
    if (areBothFollowed && !(notes.met ??= []).includes(site)) notes.met.push(site);
    const isWanted = notes.sites?.includes(site);
    if (this.isLogging && (areBothFollowed || isWanted)) {
      this.look();
      const shown = (value: unknown): Item => (isFollowed(value) ? Number(value) : inWords(value));
      this.logPair({ site, compared: [shown(left), shown(right)] });
    }
    return right;
  }

  /** A pair that is compared again at another site counts once, as in `if (a > b) … else if (a < b)`. */
  private logPair(pair: ComparisonEvent): void {
    const { notes, lastPair } = this;
    notes.log!.push(pair);
    const isAgain = pair.compared.every((item) => lastPair?.compared.includes(item));
    if (isAgain && pair.site !== lastPair!.site) return;
    this.lastPair = pair;
    if (++this.pairs > notes.maxComparisons!) this.endRun();
  }

  private endRun(): never {
    this.notes.isLogFull = true;
    return stopWith({ kind: 'steps', message: '', stack: '' });
  }

  private count(site: number): void {
    const ran = (this.notes.ran ??= {});
    ran[site] = (ran[site] ?? 0) + 1;
  }

  private get isLogging(): boolean {
    return !!this.notes.log && !this.notes.isLogFull && this.imports === 0;
  }

  /** Logs whatever has changed since the last look. */
  private look(): void {
    const { notes, lastSeen, site } = this;
    if (!this.isLogging || notes.least === undefined) return;
    if (!notes.path && ++this.looks > MAX_LOOKS) notes.isLogFull = true;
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
        containersIn(read(), key, notes.least!, note);
      } catch {
        // `this` cannot be read before a constructor has called `super`.
      }
    });
  }
}
