// A test and the code that it tests are in different processes, and take turns to send these
// messages.

export type Value =
  | null
  | boolean
  | number
  | string
  | [tag: 'undefined']
  /** `named` is a built-in or a provided class, and `ref` is the id of an `Entry`. */
  | [tag: 'number' | 'bigint' | 'symbol' | 'named' | 'ref', text: string];

/** Plain data is copied. Anything else stays where it is, and the other side gets a handle. */
export type Entry =
  | [id: string, kind: 'function' | 'handle']
  | [id: string, kind: 'symbol', description: [string]]
  | [id: string, kind: string, contents: Value[], prototype?: Value, isFrozen?: boolean];

export interface Message {
  /** A request names an operation, and its values are the operands. A reply has one value. */
  op?: string;
  values: Value[];
  /**
   * These objects cross for the first time, or are copied ones that have changed since they last
   * did.
   */
  objects?: Entry[];
  /** The reply's value was thrown. */
  threw?: true;
  /** The grader stopped the code, for this reason. */
  stopped?: string;
  /** This is the time on the test's clock, once that has moved. */
  now?: number;
  /** This is the date at which the test's clock started, if the test has set one. */
  start?: number;
  /** The code may have promise callbacks to run. */
  isAsync?: true;
  /** The code's next timer is due at this time. */
  timerDue?: number;
  /** This is when the last of its pending timers is due. */
  lastTimerDue?: number;
}

export const stopMessage = (why: string): string =>
  toJson({ values: [null], stopped: why } satisfies Message);

/** This reads a message without parsing it, since messages are always written in one way. */
export const isStop = (message: string): boolean =>
  message.startsWith('{"values":[null],"stopped"');

/** A look-up asks for an export or a property, and calls nothing. */
export const isLookUp = (message: string): boolean => /^\{"op":"(export|get)"/.test(message);

/** The test sends the odd-numbered messages, and an object's id starts with its message's number. */
export const changesAnArgument = (answer: string): boolean => /\["\d*[13579]\.\d+","/.test(answer);

const { stringify } = JSON;

/** Writes JSON, and ignores any `toJSON` that the student's code has put on a prototype. */
export function toJson(value: object): string {
  if (!('toJSON' in [])) return stringify(value);
  return stringify(value, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}
