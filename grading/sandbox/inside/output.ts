import { stop } from './guard';
import { spiedGlobals } from './repeatable';
import { describe } from './values';

/** This much of what the code prints is kept, to be shown to the student. */
const MAX_KEPT = { characters: 2000, writes: 40 };
/** Code that prints more than this in one session is printing without end. */
const MAX_PRINTED = { characters: 200_000_000, writes: 2_000_000 };

let kept = '';
let [writes, characters] = [0, 0];

export function restartOutput(): void {
  [kept, writes, characters] = ['', 0, 0];
}

export function print(values: unknown[], ending = '\n'): void {
  for (const value of values) characters += typeof value === 'string' ? value.length : 0;
  if (++writes > MAX_PRINTED.writes || characters > MAX_PRINTED.characters) stop('output');
  if (writes > MAX_KEPT.writes || kept.length >= MAX_KEPT.characters) return;
  try {
    kept += format(...values).slice(0, MAX_KEPT.characters) + ending;
  } catch {
    kept += '(something that cannot be shown)\n';
  }
}

export function takeOutput(): string | undefined {
  const text = kept;
  kept = '';
  return text || undefined;
}

/** Joins values as `console.log` does, filling in `%s` and the other placeholders. */
export function format(...values: unknown[]): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : describe(value));
  if (typeof values[0] !== 'string') return values.map(show).join(' ');
  const first = (values.shift() as string).replace(/%[sdifjoO]/g, (placeholder) =>
    values.length > 0 ? show(values.shift()) : placeholder,
  );
  return [first, ...values.map(show)].join(' ');
}

export function createConsole(): object {
  const printing = ['log', 'info', 'warn', 'error', 'debug', 'trace', 'dir', 'table', 'group'];
  const methodFor =
    (name: string) =>
    (...values: unknown[]): void => {
      const spy = spiedGlobals.size > 0 && spiedGlobals.get(`console.${name}`);
      if (spy) spy(...values);
      else print(values);
    };
  // V8's own console has every other method, and prints nothing.
  return Object.assign(
    console,
    Object.fromEntries(printing.map((name) => [name, methodFor(name)])),
    { assert: (holds: unknown, ...values: unknown[]) => void (holds || print(values)) },
  );
}
