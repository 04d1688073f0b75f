// Watched code is a student's code with calls added that take notes of its run. These types say
// what it is asked to note, and what it notes. A site is a numbered place in its text.

/**
 * An item is a followed number (see `Notes.least`). Anything else in a container is put in words,
 * such as `undefined`.
 */
export type Item = number | string;

/** A variable, or a field of one, has come to hold these items or this small number. */
export interface Change {
  site: number;
  /** This statement called the function that `site` is in. */
  caller?: number;
  /** The key is the scope of the variable, a colon, and a path such as `queue.items`. */
  key: string;
  value: Item[] | number;
}

export interface ComparisonEvent {
  site: number;
  compared: [Item, Item];
}

export interface Notes {
  /**
   * Numbers of at least this size are followed through the run. A caller can use large inputs, so
   * that counters are left out.
   */
  least?: number;
  /** Every comparison at one of these sites is logged, whatever its values. */
  sites?: number[];
  /** These are the sites where two followed numbers were compared. */
  met?: number[];
  /** This counts how often each statement and comparison ran. */
  ran?: Record<number, number>;
  /** This return statement decided the last value to be returned. */
  returned?: { site: number; value: unknown };
  /** Given an empty list, the code fills it with its statements in the order in which they ran. */
  path?: number[];
  /** Given an empty list, the code fills it with its first changes and comparisons of followed numbers. */
  log?: (Change | ComparisonEvent)[];
  /** The run is stopped once it has compared more pairs than this, or its path has more statements. */
  maxComparisons?: number;
  maxStatements?: number;
  /** The log stopped before the end of the run. */
  isLogFull?: boolean;
}

export const isComparison = (event: Change | ComparisonEvent): event is ComparisonEvent =>
  'compared' in event;
