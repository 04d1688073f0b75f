// What watched code is asked to note of its own run, and what it notes. A site is a numbered place in its text.

/** An item is a followed number. Anything else in a container is put in words, such as `undefined`. */
export type Item = number | string;

/** A variable, or a field of one, has come to hold these items or this small number. */
export interface Change {
  site: number;
  /** The statement that called the function in which `site` stands. */
  caller?: number;
  /** The scope of the variable, a colon, and a path such as `queue.items`. */
  key: string;
  value: Item[] | number;
}

export interface Meeting {
  site: number;
  compared: [Item, Item];
}

export interface Notes {
  /** Numbers of at least this are followed, so the caller can raise its input to tell it from counts. */
  least?: number;
  /** Asks for `seen`, which has every comparison at one of these sites. */
  sites?: number[];
  /** A pair that is compared again at once is noted once. `repeats` counts its returns to that site. */
  seen?: { site: number; values: Item[]; repeats: number }[];
  /** Every site where two followed numbers were compared. */
  met?: number[];
  /** How often each statement and comparison ran. */
  ran?: Record<number, number>;
  /** The return that decided the last value to be returned. */
  returned?: { site: number; value: unknown };
  /** Given an empty list, the code fills it with its first statements in the order in which they ran. */
  path?: number[];
  /** Given an empty list, the code fills it with its first changes and comparisons of followed numbers. */
  log?: (Change | Meeting)[];
  /** The log ends with this many comparisons. */
  mostMeetings?: number;
  /** The log stops before the end of the run. */
  isLogFull?: boolean;
}

export const isMeeting = (event: Change | Meeting): event is Meeting => 'compared' in event;
