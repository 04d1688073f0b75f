import { gzipSync } from 'node:zlib';

/** This markup is safe to put in a page. */
export class Html {
  constructor(readonly text: string) {}
}

export type Value = Html | string | number | false | null | undefined | Value[];

/**
 * This matches control, direction and zero-width characters, except the joiners that some scripts
 * need.
 */
const UNSEEN = /(?![\t\n]|(?<=[^\0-\x7f])[\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu;

/**
 * This template tag escapes every value and makes its hidden characters visible, unless the value
 * is itself `Html`.
 */
export function markup(strings: TemplateStringsArray, ...values: Value[]): Html {
  return new Html(strings.reduce((text, next, i) => text + render(values[i - 1]) + next));
}

function render(value: Value): string {
  if (value instanceof Html) return value.text;
  if (Array.isArray(value)) return value.map(render).join('');
  if (value === false || value === null || value === undefined) return '';
  const text = String(value).replaceAll('\r\n', '\n');
  const visible = /[^ -~\n\t]/.test(text) ? text.replace(UNSEEN, nameOf) : text;
  return visible.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function nameOf(character: string): string {
  return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`;
}

/** Compresses a page, so that thousands of pages fit in a file that opens quickly. */
export function pack(html: Html): string {
  return gzipSync(html.text).toString('base64');
}
