// Tells when two calls are the same, in whichever test or session they are made. A call is known by
// what it calls, by its arguments, and by all the earlier calls on the objects that it uses.
import type { Entry, Message, Value } from '../sandbox/remote/message';
import { hashOf } from '../support/hash';
import { memoize } from '../support/memoize';
import type { FileRun } from './file-run';

const MAX_DEPTH = 12;

/** A handle is an object or function of the code's. An export or a method has no `state`. */
interface Handle {
  name: string;
  state?: { history: string };
}

export interface KeyedCall {
  key: string;
  /**
   * The shape is the same for calls that differ only in the numbers in their lists, while those
   * keep their order.
   */
  shape: string;
  /** This is the length of the longest list of numbers in the call. */
  longestList: number;
}

export interface KeyedResult {
  /** Equal results have the same text. */
  text: string;
  /** It is data or an exception, and not just another object or function to use. */
  isData: boolean;
}

const digest = (text: string): string => hashOf(text).slice(0, 16);

function ranksOf(numbers: number[]): number[] {
  const ranks = new Map([...new Set(numbers)].sort((a, b) => a - b).map((each, at) => [each, at]));
  return numbers.map((each) => ranks.get(each)!);
}

/** This follows one session. It has to be given each request, and then its answer. */
export class CallKeys {
  readonly entries = new Map<string, Entry>();
  private readonly handles = new Map<string, Handle>();
  private last: { op?: string; key: string; member: unknown; owner?: Handle } = {
    key: '',
    member: '',
  };
  private longestList = 0;

  request(text: string): KeyedCall {
    const { op, values } = this.read(text);
    const used = values.map((value) => this.handleOf(value));
    // A function is the same whether or not it is called as a member of its class or module.
    const operands = values.filter((_, at) => op !== 'call' || at !== 1 || used[1]?.state);
    this.longestList = 0;
    const [key, shape] = [false, true].map((isRanked) =>
      digest(`${op} ${operands.map((value) => this.textOf(value, isRanked))}`),
    );
    if (/^(call|new|set|delete)$/.test(op!))
      for (const handle of used) if (handle?.state) handle.state.history = key;
    this.last = { op, key, member: values[1], owner: used.find((handle) => handle?.state) };
    return { key, shape, longestList: this.longestList };
  }

  answer(text: string): KeyedResult {
    const { op: callback, values, threw } = this.read(text);
    const [id, kind, contents] = this.entryOf(values[0]) ?? [];
    if (callback || !id || contents)
      return { text: `${callback} ${threw} ${this.textOf(values[0], false)}`, isData: !callback };

    const { op, key, member, owner } = this.last;
    const isMethod = kind === 'function' && (op === 'get' || op === 'export');
    // Objects of one class share their methods.
    const name = isMethod && owner ? `.${member}` : key;
    this.handles.set(id, {
      name,
      state: isMethod ? undefined : (owner?.state ?? { history: key }),
    });
    return { text: kind!, isData: false };
  }

  entryOf(value: Value | undefined): Entry | undefined {
    return Array.isArray(value) && value[0] === 'ref' ? this.entries.get(value[1]) : undefined;
  }

  private handleOf(value: Value): Handle | undefined {
    return Array.isArray(value) && value[0] === 'ref' ? this.handles.get(value[1]) : undefined;
  }

  private read(text: string): Message {
    try {
      const message: Message = JSON.parse(text);
      for (const entry of message.objects ?? []) this.entries.set(entry[0], entry);
      return { ...message, values: [...message.values] };
    } catch {
      // Code that replaces built-ins can garble its messages.
      return { values: [] };
    }
  }

  private textOf(value: Value, isRanked: boolean, path: Entry[] = []): string {
    const [entry, handle] = [this.entryOf(value), this.handleOf(value)];
    if (handle) return `${handle.name}(${handle.state?.history ?? ''})`;
    if (!entry) return JSON.stringify(value);
    const [, kind, contents] = entry;
    if (!Array.isArray(contents) || path.includes(entry) || path.length > MAX_DEPTH) return kind;
    const items = contents as Value[];
    if (kind !== 'Array' || !items.every((item) => typeof item === 'number'))
      return `${kind}[${items.map((item) => this.textOf(item, isRanked, [...path, entry]))}]`;
    this.longestList = Math.max(this.longestList, items.length);
    return `[${isRanked ? ranksOf(items) : items}]`;
  }
}

/** Each session gets its `CallKeys` when it is first asked for. */
export function keysBySession(): (session: number) => CallKeys {
  const all = new Map<number, CallKeys>();
  return (session) => all.get(session) ?? all.set(session, new CallKeys()).get(session)!;
}

export type KeyedExchange = KeyedCall & KeyedResult & { test: number };

/** Look-ups and constructors are left out, since they give no result to check. */
export const keyedCallsIn = memoize(({ exchanges }: FileRun): KeyedExchange[] => {
  const keysOf = keysBySession();
  return exchanges
    .map(({ session, message, answer, test }) => {
      const keys = keysOf(session);
      return { ...keys.request(message), ...keys.answer(answer.message), test };
    })
    .filter(({ isData }) => isData);
});
