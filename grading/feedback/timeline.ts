// This reads the log of a watched run: what each container held at any moment, and which line
// changed it.
import { type Change, isComparison, type Item, type ComparisonEvent } from '../sandbox/notes';
import { groupBy } from '../support/group-by';

/** This is one way to read a list of items out of a program's variables. */
export interface View {
  key: string;
  isReversed?: boolean;
  /** This is the key of an index before which the items are no longer in use. */
  start?: string;
  /**
   * This is the key of a count of the items in use, which then wrap round the end as in a ring
   * buffer.
   */
  count?: string;
}

/** This says what a view holds from a change on. A time is a position in the log. */
export interface State {
  time: number;
  items: Item[];
  change: Change;
}

type Timed<Event> = Event & { time: number };

const pathOf = (key: string): string => key.slice(key.indexOf(':') + 1);
const ownerOf = (key: string): string => key.replace(/[^.:]*$/, '');

/**
 * This gives the student's own names for these, without a start or an end that all of them share,
 * such as `game.`.
 */
export function namesOf(keys: string[]): string[] {
  let paths = keys.map((key) =>
    pathOf(key)
      .replaceAll('$$', '#')
      .replace(/^this\./, ''),
  );
  for (const part of [/^\w+\./, /\.[\w#]+$/]) {
    const shortened = paths.map((path) => path.replace(part, ''));
    const isShared = new Set(paths.map((path) => part.exec(path)?.[0])).size === 1;
    if (paths.length > 1 && isShared) paths = shortened;
  }
  return paths;
}

export class Timeline {
  readonly changes: Timed<Change>[] = [];
  readonly comparisons: Timed<ComparisonEvent>[] = [];
  readonly end: number;
  private readonly byKey: Map<string, Timed<Change>[]>;

  constructor(log: (Change | ComparisonEvent)[]) {
    for (const [time, event] of log.entries()) {
      if (isComparison(event)) this.comparisons.push({ ...event, time });
      else this.changes.push({ ...event, time });
    }
    this.end = log.length;
    this.byKey = groupBy(this.changes, ({ key }) => key);
  }

  get containers(): string[] {
    return this.keysWhere(
      (value) => Array.isArray(value) && value.some((item) => typeof item === 'number'),
    );
  }

  /** This gives the small numbers that change, such as counts and indexes. */
  get counters(): string[] {
    return this.keysWhere((value) => typeof value === 'number').filter(
      (key) => this.byKey.get(key)!.length > 1,
    );
  }

  /** This gives every way in which a container could be read, the plainest first. */
  views(): View[] {
    const { containers, counters } = this;
    const beside = (key: string): string[] =>
      counters.filter((each) => ownerOf(each) === ownerOf(key));
    return [
      ...containers.map((key) => ({ key })),
      ...containers.map((key) => ({ key, isReversed: true })),
      ...containers.flatMap((key) => beside(key).map((start) => ({ key, start }))),
      ...containers
        .filter((key) => key.includes('.'))
        .flatMap((key) =>
          beside(key).flatMap((start) =>
            beside(key)
              .filter((count) => count !== start)
              .map((count) => ({ key, start, count })),
          ),
        ),
    ];
  }

  /** This gives the last change of a variable before a time. */
  lastChange(key: string, before: number): Timed<Change> | undefined {
    return this.byKey.get(key)?.findLast(({ time }) => time < before);
  }

  statesOf({ key, isReversed, start, count }: View): State[] {
    const changes = [key, start, count].flatMap((each) => this.byKey.get(each!) ?? []);
    const values = new Map<string | undefined, Change['value']>();
    const states: State[] = [];
    for (const change of changes.sort((one, other) => one.time - other.time)) {
      const all = values.set(change.key, change.value).get(key);
      if (!Array.isArray(all)) continue;
      const [first, length] = [start, count].map((each) => Number(values.get(each) ?? 0) || 0);
      const items = count
        ? Array.from(
            { length: Math.min(length, all.length) },
            (_, index) => all[(first + index) % all.length],
          )
        : all.slice(first);
      if (isReversed) items.reverse();
      if (states.at(-1)?.items.join() !== items.join())
        states.push({ time: change.time, items, change });
    }
    return states;
  }

  private keysWhere(holds: (value: Change['value']) => boolean): string[] {
    return [...this.byKey]
      .filter(([, changes]) => changes.some(({ value }) => holds(value)))
      .map(([key]) => key);
  }
}
