// Reads the calls out of a session's messages, so that they can be shown as code and compared.
import type { Entry, Message, Value } from '../sandbox/remote/message';
import { truncate } from '../support/words';

export interface Call {
  /** An example is `parser.parse("1 + 2")`. */
  code: string;
  /** Later calls use the result under this name, if they can use it. */
  name?: string;
  /** The call uses this function or property. */
  member: string;
  /** This is the index, among its session's messages, of the one that made the call. */
  sentAt: number;
  /** An argument is undefined here unless it is plain data. */
  args: unknown[];
  /** This is the answer as code, such as `3` or `an exception (Error: no input)`. */
  answer?: string;
  /** This is the answer itself, if it is plain data. */
  value?: unknown;
  threw?: boolean;
}

const MAX_DEPTH = 6;
const MAX_TEXT = 400;
const SHORTEST_REPEAT = 24;
const LONGEST_PATTERN = 16;

function parsed(text: string): Message {
  try {
    const message = JSON.parse(text);
    return Array.isArray(message.values) ? message : { values: [] };
  } catch {
    // Code that replaces built-ins can garble its own answers.
    return { values: [] };
  }
}

const pairs = <T>(flat: T[]): [T, T][] =>
  flat.flatMap((key, index) => (index % 2 === 0 ? [[key, flat[index + 1]] as [T, T]] : []));

/** A long array is written with its repeats folded, in a form that still runs. */
function listOf(items: string[]): string {
  const pieces: string[] = [];
  for (let start = 0; start < items.length;) {
    let best = { width: 1, times: 1 };
    for (let width = 1; width <= LONGEST_PATTERN && items.length >= SHORTEST_REPEAT; width++) {
      let end = start + width;
      while (end < items.length && items[end] === items[end - width]) end++;
      const times = Math.floor((end - start) / width);
      if (times > 2 && times * width >= SHORTEST_REPEAT && times * width > best.times * best.width)
        best = { width, times };
    }
    const pattern = items.slice(start, start + best.width).join(', ');
    const filled = best.width > 1 ? `[${pattern}]).flat()` : `${pattern})`;
    pieces.push(best.times > 1 ? `...Array(${best.times}).fill(${filled}` : pattern);
    start += best.width * best.times;
  }
  return `[${pieces.join(', ')}]`;
}

/** Collects the objects that a session's messages have brought so far. */
class Objects {
  private readonly entries = new Map<string, Entry>();
  readonly names = new Map<string, string>();

  /** With `isLoose`, values that a test is unlikely to tell apart are written alike. */
  constructor(private readonly isLoose = false) {}

  add({ objects }: Message): void {
    for (const entry of Array.isArray(objects) ? objects : []) this.entries.set(entry[0], entry);
  }

  entryOf(value: Value | undefined): Entry | undefined {
    return Array.isArray(value) && value[0] === 'ref' ? this.entries.get(value[1]) : undefined;
  }

  dataOf(value: Value, depth = 0): unknown {
    if (!Array.isArray(value)) return value;
    if (value[0] === 'number') return Number(value[1]);
    const [, kind, contents] = this.entryOf(value) ?? [];
    if (depth > MAX_DEPTH || (kind !== 'Array' && kind !== 'Object')) return undefined;
    const items = (contents as Value[]).map((item) => this.dataOf(item, depth + 1));
    return kind === 'Array' ? items : Object.fromEntries(pairs(items));
  }

  codeOf(value: Value, depth = 0): string {
    if (typeof value === 'number') return `${value}`;
    if (!Array.isArray(value)) return JSON.stringify(value) ?? 'undefined';
    const [tag, text = ''] = value;
    if (tag === 'bigint') return `${text}n`;
    if (tag === 'symbol') return `Symbol.${text}`;
    if (tag === 'named') return text.replace(/^.*:/, '');
    if (tag !== 'ref') return tag === 'number' ? text : 'undefined';
    const entry = this.entryOf(value);
    if (!entry) return `#${text}`;
    const [, kind, contents, prototype] = entry;
    // A namespace or an object can do the work of a class that has only static methods.
    const isFunction = kind === 'function' && !this.isLoose;
    if (!contents) return this.names.get(text) ?? (isFunction ? 'a function' : 'an object');
    if (depth > MAX_DEPTH) return '…';
    const items = (contents as Value[]).map((item) => this.codeOf(item, depth + 1));
    const isNamed = Array.isArray(prototype) && prototype[0] === 'named';
    const [className, parameters] = isNamed ? this.codeOf(prototype).split('.prototype') : [kind];
    if (kind === 'Array') return listOf(items);
    if (kind === 'Map')
      return `new Map(${listOf(pairs(items).map((pair) => `[${pair.join(', ')}]`))})`;
    if (kind === 'Error') return this.isLoose ? 'an error' : `${className}: ${contents[0]}`;
    if (kind === 'Date') return `new Date(${JSON.stringify(new Date(Number(contents[0])))})`;
    if (kind === 'RegExp') return `/${contents[0]}/${contents[1]}`;
    if (kind !== 'Object') return `new ${kind}(${listOf(items)})`;
    const keys = pairs(contents as Value[]).map(([key]) => key);
    if (keys.length > 0 && parameters === `(${keys.join(', ')})`)
      return `new ${className}(${pairs(items)
        .map(([, item]) => item)
        .join(', ')})`;
    const fields = pairs(items).map(([key, item]) => `${key.replace(/^"(\w+)"$/, '$1')}: ${item}`);
    if (this.isLoose) fields.sort();
    const written = fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
    return className === 'Object' ? written : `${className} ${written}`;
  }
}

/** Reduces an answer to its value, so that neither the order of keys nor an error's words count. */
export function normalizedAnswer(answer: string): string {
  const message = parsed(answer);
  if (message.stopped) return 'stopped';
  if (message.threw) return 'throws';
  const objects = new Objects(true);
  objects.add(message);
  return [message.op, ...message.values.map((value) => objects.codeOf(value))].join(' ');
}

const KEYWORD =
  /^(var|let|const|if|for|while|do|case|class|function|new|null|true|false|return|switch|void)$/;
const NAME = /^[A-Za-z_$][\w$]*$/;

/** A default export has no name of its own, so it is called after its file. */
const nameOfDefault = (file: string): string =>
  file.replace(/^.*\/|\.ts$/g, '').replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Promises and matchers make these calls, which a student would not find in the test. */
const NOT_THE_TESTS_OWN =
  /^(\w+\.)*then\(|^a function\(|^an object[.[]|^\w+\.prototype\b|^[A-Z]\w*\.name$/;

const isTheTestsOwn = ({ code }: Call): boolean => code !== '' && !NOT_THE_TESTS_OWN.test(code);

/** `read` is the path of a property that is read, such as `queue.size`. */
type Begun = Call & { op: string; read?: string };

/** Lists the calls that the test made, and the properties that it read, in order. */
export function callsIn(sent: readonly string[], answers: readonly string[]): Call[] {
  const objects = new Objects();
  const calls: Call[] = [];
  const waiting: Begun[] = [];
  /** The test has read this method since its last call, so it may have expected a value there. */
  let uncalled: Begun | undefined;
  /**
   * A matcher has gone through these objects field by field, and those reads are not the test's
   * own.
   */
  const inspected = new Set<string>();
  const counts = new Map<string, number>();

  function begin({ op, values }: Message, sentAt: number): Begun {
    const [target, second, ...rest] = values;
    const owner = objects.codeOf(target);
    if (op === 'keys' || op === 'prototype') inspected.add(owner);
    const key = typeof second === 'string' ? second : objects.codeOf(second);
    const path = NAME.test(key) ? `${owner}.${key}` : `${owner}[${key}]`;
    const args = op === 'call' || op === 'new' || op === 'set' ? rest : [];
    const listed = truncate(args.map((each) => objects.codeOf(each)).join(', '), MAX_TEXT);
    const written: Record<string, string> = {
      export: key === 'default' ? nameOfDefault(`${target}`) : key,
      get: inspected.has(owner) || key === 'then' ? '' : path,
      set: `${path} = ${listed}`,
      call: `${owner}(${listed})`,
      new: `new ${owner}(${listed})`,
    };
    const member = op === 'call' || op === 'new' ? owner.replace(/^.*\./, '') : key;
    const data = args.map((each) => objects.dataOf(each));
    if (op === 'call' || op === 'new') uncalled = undefined;
    const read = op === 'get' && key !== 'constructor' ? path : undefined;
    return { op: op!, read, code: written[op!] ?? '', member, sentAt, args: data };
  }

  function end(call: Begun, { values: [value], threw, stopped }: Message): void {
    const [id, kind, contents] = objects.entryOf(value) ?? [];
    const isLookUp = call.op === 'get' || call.op === 'export';
    if (id && !contents && !objects.names.has(id)) {
      const lowered = call.member.replace(/^[A-Z]+(?![a-z])|^./, (start) => start.toLowerCase());
      const isTaken = lowered === call.member || KEYWORD.test(lowered);
      const base = call.op !== 'new' ? 'result' : isTaken ? 'object' : lowered;
      const count = counts.set(base, (counts.get(base) ?? 0) + Number(!isLookUp)).get(base)!;
      if (!isLookUp) call.name = count > 1 ? `${base}${count}` : base;
      objects.names.set(id, call.name ?? call.read ?? (call.code || call.member));
    } else if (id && kind === 'function' && isLookUp) {
      // Objects of one class share their methods, so a method is named after its latest use.
      objects.names.set(id, call.read ?? (call.code || call.member));
    }
    if (kind === 'function' && call.read && call.code && !threw) uncalled ??= call;
    if (isLookUp && id && !contents && !threw) call.code = '';
    const shown = truncate(objects.codeOf(value), MAX_TEXT);
    call.answer = stopped ? undefined : threw ? `an exception (${shown})` : shown;
    Object.assign(call, { value: objects.dataOf(value), threw });
  }

  for (const [index, text] of sent.entries()) {
    const [request, answer] = [parsed(text), parsed(answers[index] ?? '')];
    objects.add(request);
    if (request.op) {
      waiting.push(begin(request, index));
      calls.push(waiting.at(-1)!);
    }
    objects.add(answer);
    const call = answer.op || index >= answers.length ? undefined : waiting.pop();
    if (call) end(call, answer);
  }
  return endingAt(uncalled, calls.filter(isTheTestsOwn));
}

/** A method that is read and never called is shown, if all that follows is a matcher's look at it. */
function endingAt(method: Begun | undefined, calls: Call[]): Call[] {
  const last = method && { ...method, code: method.read! };
  if (!last || !isTheTestsOwn(last)) return calls;
  const later = calls.filter(({ sentAt }) => sentAt > last.sentAt);
  if (!later.every(({ code }) => /\bconstructor\b/.test(code))) return calls;
  return [...calls.filter((call) => !later.includes(call)), last];
}

const CALLS_SHOWN = { first: 4, last: 8 };

/** Writes lines of code that make these calls. The middle of a long series is left out. */
export function showCalls(all: Call[]): string {
  // A hook or another `describe` block can first make objects that this test never uses.
  const words = new Set(all.flatMap(({ code }) => code.match(/[\w$]+/g) ?? []));
  const isUsed = (call: Call): boolean => !call.name || words.has(call.name) || call === all.at(-1);
  const calls = all.slice(all.findIndex(isUsed));
  const runs: { line: string; times: number }[] = [];
  for (const [index, { code, name }] of calls.entries()) {
    const isLast = index === calls.length - 1;
    const line = isLast ? code : `${name ? `const ${name} = ` : ''}${code};`;
    if (runs.at(-1)?.line === line) runs.at(-1)!.times++;
    else runs.push({ line, times: 1 });
  }
  const lines = runs.map(({ line, times }) => (times > 1 ? `${line} // ${times} times` : line));
  const hidden = runs
    .slice(CALLS_SHOWN.first, -CALLS_SHOWN.last)
    .reduce((sum, { times }) => sum + times, 0);
  if (lines.length > CALLS_SHOWN.first + CALLS_SHOWN.last + 1)
    lines.splice(
      CALLS_SHOWN.first,
      lines.length - CALLS_SHOWN.first - CALLS_SHOWN.last,
      `// … ${hidden} more calls`,
    );
  return lines.join('\n');
}
